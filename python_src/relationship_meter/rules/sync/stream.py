"""The steps for one target: what its players have been sent, and how the world differs from it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..base import numerals, shapes
from ..definitions.settings import Settings
from ..runtime import leanings, lookup, precedence
from ..runtime.character import UNSTORED
from ..runtime.registry import Registry
from ..runtime.signals import Listener
from ..saves import states
from ..saves.rulebook import Rulebook
from . import PROTOCOL, events, patches
from .commons import CommonsWriter
from .events import Event
from .secrets import without_secrets


class Stream:
    def __init__(self, world: Registry, target_id: str) -> None:
        self.target_id = target_id
        # Since the last step: the characters that may differ, and the signals.
        self.dirty: dict[str, None] = {}
        self.events: list[Event] = []
        self._world = world
        self._revision = world.revision
        self._writer = CommonsWriter(world)
        # As last sent. A character with no state towards the target has only rules.
        self._commons: dict[str, Any] = {}
        self._rules: dict[str, Settings] = {}
        self._states: dict[str, dict[str, Any]] = {}
        # Attitudes and sway move a pair that is not stored, and signal only if it is listened to.
        self._listeners: dict[str, Listener] = {}

    def close(self) -> None:
        while self._listeners:
            self._listeners.popitem()[1].disconnect()

    def is_behind(self) -> bool:
        return self._revision != self._world.revision or bool(self.dirty or self.events)

    def join(self) -> dict[str, Any]:
        """The step that starts from nothing. Whatever `advance` had to say is dropped."""
        self.close()
        self._commons, self._rules, self._states, self.events = {}, {}, {}, []
        self._writer, self.dirty = CommonsWriter(self._world), dict.fromkeys(self._world.characters)
        return {"join": PROTOCOL, "target": self.target_id, **self.advance()}

    def advance(self) -> dict[str, Any]:
        """The step from the last one to now. It is empty if nothing differs."""
        world = self._world
        for name in self.dirty:
            self._writer.note_character(name)
        now = self._writer.write()
        step: dict[str, Any] = {}
        if now != self._commons:
            step["world"], self._commons = patches.between(self._commons, now), now
        step |= self._changed_rules(self.dirty)
        # Days skip a relationship that is at rest, but its count of idle days goes on.
        has_days = "day" in step.get("world", ()) or any(not each[0] for each in self.events)
        names = self.dirty | dict.fromkeys(self._states) if has_days else self.dirty
        step["states"] = self._changed_states(names)
        step["signals"] = [row for event in self.events for row in self._rows(event)]
        step = shapes.without_defaults(step)
        if "day" in step.get("world", ()):
            step["progress"] = numerals.write_real(world.play.clock.progress)
        self.dirty, self.events, self._revision = {}, [], world.revision
        return step

    def _changed_rules(self, names: Iterable[str]) -> dict[str, Any]:
        book = Rulebook()
        numbers: dict[str, int | None] = {}
        for name in names:
            character, rules = self._world.existing(name), None
            if character is not None:
                link = character.pairs.get(self.target_id)
                rules = without_secrets(precedence.in_force(character, self.target_id, link))
            if rules == self._rules.get(name):
                continue
            if rules is None:
                del self._rules[name]
                numbers[name] = None
            else:
                self._rules[name], numbers[name] = rules, book.number(rules)
            self._listen(name, rules is not None and leanings.has_any(rules))
        return {"book": book.write(), "rules": numbers} if numbers else {}

    def _listen(self, name: str, is_needed: bool) -> None:
        if name in self._listeners and not is_needed:
            self._listeners.pop(name).disconnect()
        elif is_needed and name not in self._listeners:
            link = lookup.find(self._world, name, self.target_id)
            assert link is not None
            self._listeners[name] = self._world.listen(link, lambda _signal, _arguments: None)

    def _changed_states(self, names: Iterable[str]) -> dict[str, Any]:
        changed: dict[str, Any] = {}
        for name in names:
            link, was = self._world.indexed(name, self.target_id), self._states.get(name)
            if link and name in self._rules and (link.stage < UNSTORED or link.state.leanings):
                self._world.catch_up(link)
                now = self._states[name] = states.write(link.state, self._world.play.day)
                if link.stage >= UNSTORED:
                    now["unstored"] = True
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
