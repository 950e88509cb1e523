"""Reads a message on a client. It checks everything and builds new states, touching nothing."""

from __future__ import annotations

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

_KEYS: Final = ("join", "target", "world", "progress", "book", "rules", "states", "signals")
_STATE_KEYS: Final = dict.fromkeys((*states.KEYS, "unstored"))
_MOST_SIGNALS: Final = 100_000_000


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
        self.target_id: str = last.target_id if last else required(data, "target", shapes.name)
        self.commons: Commons = _read_commons(data, last)
        self.progress = optional(data, "progress", numerals.real_up_to(1 - 1e-12), None)
        # By character. `documents` has those with state on the server.
        self.rules: dict[str, Settings] = last.rules.copy() if last else {}
        self.documents: dict[str, dict[str, Any]] = last.documents.copy() if last else {}
        self.states: dict[str, State] = last.states.copy() if last else {}
        self.gone: list[str] = []

        changed = self._read_rules(data)
        if "states" in data:
            changed |= required(data, "states", self._read_patches)
        if last is None or last.commons.day != self.commons.day:
            changed = dict.fromkeys(self.rules)
        elif last.commons is not self.commons:
            changed |= {
                name: None for name in self.rules if self.standing(name) != last.standing(name)
            }
        self.changed: list[str] = list(changed)
        for name in changed:
            self.states[name] = self._state_of(name, last)
        read_events = shapes.list_of(
            lambda row: events.read(row, self.states, self.target_id), _MOST_SIGNALS
        )
        self.events: list[events.Event] = optional(data, "signals", read_events, [])

    def standing(self, name: str) -> tuple[bool, dict[str, Stance]]:
        """Whether a character is retired, and its stances."""
        return self.commons.retired.get(name, False), self.commons.stances.get(name, {})

    def _read_rules(self, data: dict[str, Any]) -> dict[str, None]:
        book: list[Settings] = optional(data, "book", _read_book, [])
        read_number = rulebook.entry_of(book, "book")
        numbers: dict[str, Any] = optional(data, "rules", shapes.dictionary, {})
        for name, number in numbers.items():
            if number is not None:
                self.rules[shapes.name(name)] = required(numbers, name, read_number)
            elif self.rules.pop(name, None):
                self.documents.pop(name, None)
                del self.states[name]
                self.gone.append(name)
        return {name: None for name in numbers if name in self.rules}

    def _read_patches(self, value: object) -> dict[str, None]:
        changes = shapes.dictionary(value)
        for name, patch in changes.items():
            if name not in self.rules:
                raise shapes.refuse(name, "Use one of the server's characters.")
            was = self.documents.pop(name, None)
            if patch is not None:
                self.documents[name] = shapes.section(patches.applied(was, patch), _STATE_KEYS)
        return dict.fromkeys(changes)

    def _state_of(self, name: str, last: Step | None) -> State:
        rules, day, data = self.rules[name], self.commons.day, self.documents.get(name)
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
