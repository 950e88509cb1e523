"""Reads a message on a client. It checks everything and builds new states, touching nothing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from ..base import inputs, numerals, shapes
from ..base.errors import RelationshipError, show
from ..base.shapes import optional, required
from ..definitions.settings import Settings
from ..mechanics import rule_switch
from ..model.state import State
from ..model.tables import tables_for
from ..runtime.character import Stance
from ..saves import rulebook, states, text
from ..saves.documents import FORMAT, MAX_RELATIONSHIPS
from . import PROTOCOL, events, patches
from .commons import Commons

_KEYS: Final = ("join", "targets", "world", "progress", "book", "rules", "states", "signals")
_STATE_KEYS: Final = dict.fromkeys((*states.KEYS, "unstored"))
_MOST_SIGNALS: Final = 100_000_000


class Pairs:
    """Every character's relationship towards one target, after one step."""

    def __init__(self, target_id: str, last: Pairs | None) -> None:
        self.target_id = target_id
        # By character. `documents` has those with state on the server.
        self.rules: dict[str, Settings] = last.rules.copy() if last else {}
        self.documents: dict[str, dict[str, Any]] = last.documents.copy() if last else {}
        self.states: dict[str, State] = last.states.copy() if last else {}
        self.changed: dict[str, None] = {}
        self.gone: list[str] = []

    def read_rules(self, value: object, book: list[Settings]) -> None:
        numbers, read_number = shapes.dictionary(value), rulebook.entry_of(book, "book")
        for name, number in numbers.items():
            if number is not None:
                self.rules[shapes.name(name)] = required(numbers, name, read_number)
                self.changed[name] = None
            elif self.rules.pop(name, None):
                self.documents.pop(name, None)
                del self.states[name]
                self.gone.append(name)

    def read_patches(self, value: object) -> None:
        for name, patch in shapes.dictionary(value).items():
            if name not in self.rules:
                raise shapes.refuse(name, "Use one of the server's characters.")
            was = self.documents.pop(name, None)
            if patch is not None:
                self.documents[name] = shapes.section(patches.applied(was, patch), _STATE_KEYS)
            self.changed[name] = None

    def build_states(self, day: int, last: Pairs | None) -> None:
        for name in self.changed:
            self.states[name] = self._state_of(name, day, last)

    def _state_of(self, name: str, day: int, last: Pairs | None) -> State:
        rules, data = self.rules[name], self.documents.get(name)
        if data is None:
            return rule_switch.start(rules, day)
        # The history is most of the reading, and a day seldom changes it.
        was = last.documents.get(name, {}) if last else {}
        is_history_kept = "history" in data and data["history"] is was.get("history")
        if is_history_kept:
            data = {key: part for key, part in data.items() if key != "history"}
        try:
            state = states.read(data, rules, tables_for(rules), day, FORMAT)
        except RelationshipError as error:
            raise shapes.inside(f".states[{show(name)}]", error) from None
        if last and is_history_kept:
            state.set_history(last.states[name].history())
        return state


class Step:
    """The server's world after one step, as this client gets it, and what is new in it."""

    def __init__(self, value: object, last: Step | None) -> None:
        data = shapes.dictionary(value)
        self.is_join = "join" in data
        if self.is_join:
            required(data, "join", _check_protocol)
            last = None
        elif last is None:
            raise RelationshipError(" follows a message that never came.")
        shapes.section(data, _KEYS)
        self.commons: Commons = _read_commons(data, last)
        self.progress = optional(data, "progress", numerals.real_up_to(1.0), None)
        before = last.towards if last else {}
        targets = list(before) if last else required(data, "targets", _read_targets)
        self.towards: dict[str, Pairs] = {each: Pairs(each, before.get(each)) for each in targets}
        # Towards the client's own target. Its rules also stand for each character as a whole.
        self.own: Pairs = self.towards[targets[0]]

        book: list[Settings] = optional(data, "book", _read_book, [])
        self._read_each(data, "rules", lambda pairs, part: pairs.read_rules(part, book))
        self._read_each(data, "states", Pairs.read_patches)
        for pairs in self.towards.values():
            if "rules" in data and pairs.rules.keys() != self.own.rules.keys():
                raise RelationshipError(".rules must have the same characters for every target.")
            pairs.changed |= self._changed_by_the_world(last)
            pairs.build_states(self.commons.day, before.get(pairs.target_id))
        all_states = [(each.target_id, each.states) for each in self.towards.values()]
        read_events = shapes.list_of(lambda row: events.read(row, all_states), _MOST_SIGNALS)
        self.events: list[events.Event] = optional(data, "signals", read_events, [])

    def standing(self, name: str) -> tuple[bool, dict[str, Stance]]:
        """Whether a character is retired, and its stances."""
        return self.commons.retired.get(name, False), self.commons.stances.get(name, {})

    def _read_each(
        self, data: dict[str, Any], key: str, read: Callable[[Pairs, object], None]
    ) -> None:
        def read_parts(value: object) -> None:
            parts = shapes.sequence(value)
            if len(parts) != len(self.towards):
                raise shapes.refuse(value, "Use one entry for each target.")
            for place, pairs in enumerate(self.towards.values()):
                shapes.at(parts, place, partial(read, pairs))

        optional(data, key, read_parts, None)

    def _changed_by_the_world(self, last: Step | None) -> dict[str, None]:
        cast = self.own.rules
        if last is None or last.commons.day != self.commons.day:
            return dict.fromkeys(cast)
        if last.commons is self.commons:
            return {}
        return {name: None for name in cast if self.standing(name) != last.standing(name)}


def read(message: str, last: Step | None, expected: int) -> tuple[int, list[Step]]:
    """The message's number, and its steps. After a lost message, those from the next join."""
    data = shapes.section(text.decode(message.encode(errors="replace")), ("n", "steps"))
    number = required(data, "n", numerals.count)
    given = required(data, "steps", shapes.list_of(shapes.dictionary))
    joins = [place for place, step in enumerate(given) if "join" in step]
    if number != expected and not joins:
        if last is None:
            return expected - 1, []  # It was on its way to the node before this one.
        raise RelationshipError(" follows a message that never came.")
    steps: list[Step] = []
    for place in range(0 if number == expected else joins[0], len(given)):
        try:
            last = Step(given[place], last)
        except RelationshipError as error:
            raise shapes.inside(f".steps[{place}]", error) from None
        steps.append(last)
    return number, steps


def _check_protocol(value: object) -> None:
    if inputs.whole(value, "") != PROTOCOL:
        raise shapes.refuse(value, "Run the same release of the game on the server and here.")


def _read_targets(value: object) -> list[str]:
    targets = shapes.names(value)
    if not targets:
        raise shapes.refuse(value, "Use at least the peer's own target.")
    shapes.check_unique(targets)
    return targets


def _read_commons(data: dict[str, Any], last: Step | None) -> Commons:
    if last and "world" not in data:
        return last.commons
    was = last.commons.written if last else None
    return required(data, "world", lambda patch: Commons(patches.applied(was, patch)))


def _read_book(value: object) -> list[Settings]:
    book = rulebook.SavedRules(
        shapes.section(value, rulebook.KEYS), MAX_RELATIONSHIPS, FORMAT
    ).settings
    # With a twin of a profile that is in use, each look-up would compare the two part by part.
    return [each.replace(profile=each.profile and tables_for(each).profile) for each in book]
