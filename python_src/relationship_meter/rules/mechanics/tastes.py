"""What a personality makes of an item, and of a deed's tags."""

from __future__ import annotations

from typing import Any, Final

from ..base import shapes
from ..base.units import to_units
from ..definitions.personality import Personality, fold
from ..model.mechanic import Mechanic
from ..model.state import State

_STRONGEST_FIRST: Final = ("hated", "disliked", "loved", "liked", "neutral")
MAX_KNOWN: Final = 1024


class KnownTastes(Mechanic):
    """How each item was received when this target last gave it."""

    __slots__ = ("by_item",)
    KEYS = ("known_tastes",)

    def __init__(self) -> None:
        # By the folded item: its name as it was first given, and the reaction. Oldest first.
        self.by_item: dict[str, tuple[str, str]] = {}

    def write(self) -> dict[str, Any]:
        """A list, since the order says which to forget first, and Godot's JSON sorts keys."""
        return {"known_tastes": [[item, reaction] for item, reaction in self.by_item.values()]}

    def read(self, data: dict[str, Any]) -> None:
        rows = shapes.required(data, "known_tastes", shapes.list_of(_read_row, MAX_KNOWN))
        self.by_item = {fold(row[0]): row for row in rows}


def known(state: State) -> dict[str, str]:
    tastes = state.find(KnownTastes)
    return {} if tastes is None else dict(tastes.by_item.values())


def learn(state: State, item: str, reaction: str) -> None:
    old, key = state.find(KnownTastes) or KnownTastes(), fold(item)
    name, was = old.by_item.get(key, (item, ""))
    if was != reaction:
        new = KnownTastes()
        new.by_item = {**old.by_item, key: (name, reaction)}
        if len(new.by_item) > MAX_KNOWN:
            del new.by_item[next(iter(new.by_item))]
        state.put(new)


def _read_row(value: object) -> tuple[str, str]:
    row = shapes.sequence(value)
    if len(row) != 2 or row[1] not in _STRONGEST_FIRST:
        raise shapes.refuse(value, f"Use [an item, one of {', '.join(_STRONGEST_FIRST)}].")
    return shapes.at(row, 0, shapes.name), shapes.at(row, 1, shapes.name)


def reaction_to(personality: Personality, item: str, tags: list[str]) -> str:
    """By own item, inherited item, own tag, inherited tag. Both are already folded."""
    lineage = [each.reactions for each in personality.lineage]
    for reactions in lineage:
        if item in reactions:
            return reactions[item]
    for reactions in lineage:
        found = [reactions[tag] for tag in tags if tag in reactions]
        for reaction in _STRONGEST_FIRST:
            if reaction in found:
                return reaction
    return "neutral"


def view_of(personality: Personality, tags: list[str]) -> int:
    """The sum of its values for these tags, each counted once."""
    values = personality.all_values
    return sum([to_units(values.get(tag, 0.0)) for tag in {fold(tag) for tag in tags}])
