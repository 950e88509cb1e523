"""What a personality makes of an item, and of a deed's tags."""

from __future__ import annotations

from typing import Final

from ..base.units import to_units
from ..definitions.personality import Personality, fold

_STRONGEST_FIRST: Final = ("hated", "disliked", "loved", "liked", "neutral")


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
