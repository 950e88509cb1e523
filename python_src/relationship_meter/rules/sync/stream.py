"""The steps for one target: what its players have been sent, and how the world differs from it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..base import numerals, shapes
from ..definitions.settings import Settings
from ..runtime.registry import Registry
from ..saves import states
from ..saves.rulebook import Rulebook
from . import PROTOCOL, commons, events, patches
from .events import Event
from .secrets import without_secrets


class Stream:
    def __init__(self, world: Registry, target_id: str) -> None:
        self.target_id = target_id
        # Since the last step: the characters that may differ, and the signals.
        self.suspects: dict[str, None] = {}
        self.events: list[Event] = []
        self._world = world
        self._revision = world.revision
        # As last sent. A character with no state towards the target has only rules.
        self._commons: dict[str, Any] = {}
        self._rules: dict[str, Settings] = {}
        self._states: dict[str, dict[str, Any]] = {}

    def is_behind(self) -> bool:
        return self._revision != self._world.revision or bool(self.suspects or self.events)

    def join(self) -> dict[str, Any]:
        """The step that starts from nothing. Whatever `advance` had to say is dropped."""
        self._commons, self._rules, self._states, self.events = {}, {}, {}, []
        self.suspects = dict.fromkeys(self._world.models)
        return {"join": PROTOCOL, "target": self.target_id, **self.advance()}

    def advance(self) -> dict[str, Any]:
        """The step from the last one to now. It is empty if nothing differs."""
        world, now = self._world, commons.write(self._world)
        step: dict[str, Any] = {}
        if now != self._commons:
            step["world"], self._commons = patches.between(self._commons, now), now
        step |= self._changed_rules(self.suspects)
        step["states"] = self._changed_states(self.suspects)
        step["signals"] = [row for event in self.events for row in self._rows(event)]
        step = shapes.without_defaults(step)
        if "day" in step.get("world", ()):
            step["progress"] = numerals.write_real(world.clock.progress)
        self.suspects, self.events, self._revision = {}, [], world.revision
        return step

    def _changed_rules(self, names: Iterable[str]) -> dict[str, Any]:
        book = Rulebook()
        numbers: dict[str, int | None] = {}
        for name in names:
            link, model = self._world.stored(name, self.target_id), self._world.models.get(name)
            if model is None:
                if self._rules.pop(name, None):
                    numbers[name] = None
                continue
            rules = without_secrets(link.state.settings if link else model.lent_settings())
            if rules != self._rules.get(name):
                self._rules[name], numbers[name] = rules, book.number(rules)
        return {"book": book.write(), "rules": numbers} if numbers else {}

    def _changed_states(self, names: Iterable[str]) -> dict[str, Any]:
        changed: dict[str, Any] = {}
        for name in names:
            link, was = self._world.stored(name, self.target_id), self._states.get(name)
            if link is not None:
                now = self._states[name] = states.write(link.state, self._world.today)
                if now != was:
                    changed[name] = patches.between(was, now)
            elif self._states.pop(name, None) and name in self._rules:
                changed[name] = None
        return changed

    def _rows(self, event: Event) -> list[list[object]]:
        """None for a character that is gone, which its clients see for themselves."""
        if event.character_id and event.character_id not in self._rules:
            return []
        link = self._world.stored(event.character_id, self.target_id)
        return [events.write(event, link.state if link else None)]
