"""The steps for some targets: what their players were sent, and how the world differs from it."""

from __future__ import annotations

from typing import Any

from ..base import numerals, shapes
from ..definitions.settings import Settings
from ..model.state import State
from ..runtime import leanings, lookup, precedence
from ..runtime.character import UNSTORED
from ..runtime.registry import Registry
from ..runtime.signals import Listener
from ..saves import history, states
from ..saves.rulebook import Rulebook
from . import PROTOCOL, events, patches, privacy
from .commons import CommonsWriter
from .events import Event


class Stream:
    def __init__(self, world: Registry, targets: tuple[str, ...]) -> None:
        self.targets = targets
        # The signals since the last step.
        self.events: list[Event] = []
        self._world = world
        self._revision = world.revision
        self._writer = CommonsWriter(world)
        self._commons: dict[str, Any] = {}
        self._towards = {each: _PairsWriter(world, each) for each in targets}

    def close(self) -> None:
        for pairs in self._towards.values():
            pairs.close()

    def note_pair(self, character_id: str, target_id: str) -> None:
        self._towards[target_id].dirty[character_id] = None

    def note_character(self, character_id: str) -> None:
        for pairs in self._towards.values():
            pairs.dirty[character_id] = None

    def is_behind(self) -> bool:
        if self._revision != self._world.revision or self.events:
            return True
        return any(pairs.dirty for pairs in self._towards.values())

    def join(self) -> dict[str, Any]:
        """The step that starts from nothing. Whatever `advance` had to say is dropped."""
        self.close()
        self._commons, self.events, self._writer = {}, [], CommonsWriter(self._world)
        self._towards = {each: _PairsWriter(self._world, each) for each in self.targets}
        for name in self._world.characters:
            self.note_character(name)
        return {"join": PROTOCOL, "targets": self.targets, **self.advance()}

    def advance(self) -> dict[str, Any]:
        """The step from the last one to now. It is empty if nothing differs."""
        world, all_pairs, book = self._world, self._towards.values(), Rulebook()
        for name in self._towards[self.targets[0]].dirty:
            self._writer.note_character(name)
        now = self._writer.write()
        step: dict[str, Any] = {}
        if now != self._commons:
            step["world"], self._commons = patches.between(self._commons, now), now
        rules = [pairs.changed_rules(book) for pairs in all_pairs]
        if any(rules):
            step["book"], step["rules"] = book.write(), rules
        # Days skip a relationship that is at rest, but its count of idle days goes on.
        has_days = "day" in step.get("world", ()) or any(not each[0] for each in self.events)
        changed = [pairs.changed_states(has_days) for pairs in all_pairs]
        if any(changed):
            step["states"] = changed
        step["signals"] = [row for event in self.events for row in self._rows(event)]
        step = shapes.without_defaults(step)
        if "day" in step.get("world", ()):
            step["progress"] = numerals.write_real(world.play.clock.progress)
        for pairs in all_pairs:
            pairs.dirty = {}
        self.events, self._revision = [], world.revision
        return step

    def _rows(self, event: Event) -> list[list[object]]:
        """None for a character that is gone, which its clients see for themselves."""
        if event.character_id and event.character_id not in self._towards[event.target_id].rules:
            return []
        link = self._world.stored(event.character_id, event.target_id)
        place = self.targets.index(event.target_id)
        return [events.write(event, place, link.state if link else None)]


class _PairsWriter:
    """Every character's relationship towards one target."""

    def __init__(self, world: Registry, target_id: str) -> None:
        self._world, self._target_id = world, target_id
        # The characters that may differ from what was last sent.
        self.dirty: dict[str, None] = {}
        # As last sent. A character with no state towards the target has only rules.
        self.rules: dict[str, Settings] = {}
        self._states: dict[str, dict[str, Any]] = {}
        self._target_tags: frozenset[str] = frozenset()
        # Attitudes and sway move a pair that is not stored, and signal only if it is listened to.
        self._listeners: dict[str, Listener] = {}

    def close(self) -> None:
        while self._listeners:
            self._listeners.popitem()[1].disconnect()

    def changed_rules(self, book: Rulebook) -> dict[str, int | None]:
        if self._target_id in self.dirty:
            self._note_target_tags()
        numbers: dict[str, int | None] = {}
        for name in self.dirty:
            rules = self._public_rules(name)
            if rules == self.rules.get(name):
                continue
            if rules is None:
                del self.rules[name]
                numbers[name] = None
            else:
                self.rules[name], numbers[name] = rules, book.number(rules)
        return numbers

    def changed_states(self, has_days: bool) -> dict[str, Any]:
        changed: dict[str, Any] = {}
        for name in self.dirty | dict.fromkeys(self._states) if has_days else self.dirty:
            link, was = self._world.indexed(name, self._target_id), self._states.get(name)
            if link and name in self.rules and (link.stage < UNSTORED or link.state.leanings):
                self._world.catch_up(link)
                now = self._states[name] = _public_state(link.state, self._world.play.day)
                if link.stage >= UNSTORED:
                    now["unstored"] = True
                if now != was:
                    changed[name] = patches.between(was, now)
            elif self._states.pop(name, None) and name in self.rules:
                changed[name] = None
        return changed

    def _note_target_tags(self) -> None:
        target = self._world.existing(self._target_id)
        tags = privacy.tags_of(target.settings() if target else None)
        if tags != self._target_tags:
            self._target_tags = tags
            self.dirty |= dict.fromkeys(self._listeners)

    def _public_rules(self, name: str) -> Settings | None:
        character, target_id = self._world.existing(name), self._target_id
        if character is None:
            self._listen(name, False)
            return None
        rules = precedence.in_force(character, target_id, character.pairs.get(target_id))
        self._listen(name, leanings.has_any(rules))
        return privacy.public_rules(rules, self._target_tags)

    def _listen(self, name: str, is_needed: bool) -> None:
        if name in self._listeners and not is_needed:
            self._listeners.pop(name).disconnect()
        elif is_needed and name not in self._listeners:
            link = lookup.find(self._world, name, self._target_id)
            assert link is not None
            self._listeners[name] = self._world.listen(link, lambda _signal, _arguments: None)


def _public_state(state: State, today: int) -> dict[str, Any]:
    data = states.write(state, today)
    for place, receipt in enumerate(state.history()):
        public = privacy.public_receipt(receipt)
        if public is not receipt:
            data["history"][place] = history.write([public])[0]
    return data
