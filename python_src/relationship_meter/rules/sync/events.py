"""A signal in a message: [character, target, signal, arguments...].

The target is a place in the peer's targets. A signal of the world has no character.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, NamedTuple

from ..base import inputs, numerals, shapes
from ..base.errors import RelationshipError
from ..base.shapes import at, flag, words
from ..model.receipt import Receipt
from ..model.signal import WorldSignal
from ..model.state import State
from ..runtime.signals import DECLARED, OF_THE_WORLD
from ..saves import history, rulebook
from . import privacy


class Event(NamedTuple):
    character_id: str
    target_id: str
    signal: str
    arguments: tuple[object, ...]


def _number(value: object) -> float:
    return inputs.number(value, "")


def _receipt(value: object) -> Receipt:
    return history.read([value])[0]


_READERS: Final[dict[type, Callable[[Any], object]]] = {
    str: words,
    float: _number,
    int: numerals.count,
    bool: flag,
    Receipt: _receipt,
}
ARGUMENTS: Final[dict[str, list[Callable[[Any], object]]]] = {
    each.name: [_READERS[kind] for kind in each.arguments.values()]
    for each in [*DECLARED, *OF_THE_WORLD]
}
"""Every signal that travels, with a reader for each of its arguments."""
_OF_NOBODY: Final = [each.name for each in OF_THE_WORLD if isinstance(each, WorldSignal)]
_OF_SOMEBODY: Final = [
    each.name for each in [*DECLARED, *OF_THE_WORLD] if not isinstance(each, WorldSignal)
]


def write(event: Event, target_place: int, state: State | None) -> list[object]:
    """A receipt that is in the state's history goes as its place there."""
    row: list[object] = [event.character_id, target_place, event.signal]
    for argument in event.arguments:
        if isinstance(argument, Receipt):
            own, held = argument.copy(), state.history() if state else []
            places = [place for place, each in enumerate(held) if _is_same(each, own)]
            row += places[-1:] or history.write([privacy.public_receipt(own)])
        else:
            row.append(argument)
    return row


def _is_same(one: Receipt, other: Receipt) -> bool:
    return one.reason == other.reason and one.entries == other.entries and one == other


def read(value: object, targets: Sequence[tuple[str, Mapping[str, State]]]) -> Event:
    """`targets` has each target, with the characters' states towards it."""
    row = shapes.sequence(value)
    if len(row) < 3:
        raise RelationshipError(" is too short. Use [character, target, signal, arguments...].")
    name, signal = at(row, 0, words), at(row, 2, words)
    target_id, states = at(row, 1, rulebook.entry_of(targets, "targets"))
    readers = ARGUMENTS.get(signal)
    if readers is None or len(readers) != len(row) - 3:
        raise shapes.refuse(signal, "Use a known signal, with its own arguments.")
    if not (name in states and signal in _OF_SOMEBODY if name else signal in _OF_NOBODY):
        raise shapes.refuse(name, "Use one of the server's characters.")
    arguments = []
    for place, reader in enumerate(readers, 3):
        held = states[name].history() if reader is _receipt else []
        is_held = type(row[place]) is int and 0 <= row[place] < len(held)
        argument = held[row[place]] if is_held else at(row, place, reader)
        arguments.append(
            argument.copy(name, target_id) if isinstance(argument, Receipt) else argument
        )
    return Event(name, target_id, signal, tuple(arguments))
