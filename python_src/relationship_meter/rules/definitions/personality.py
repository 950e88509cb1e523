"""A personality: what makes one character differ from others under the same profile."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

from ..base import inputs
from ..base.errors import RelationshipError
from ..base.record import NO_AMOUNTS, Record

TRAITS = (
    "honesty_humility",
    "emotionality",
    "extraversion",
    "agreeableness",
    "conscientiousness",
    "openness",
)
TASTES = ("neutral", "liked", "loved", "disliked", "hated")
"""The fields that list items and tags. For an entry in two of them, the later one wins."""
MAX_LINEAGE = 16
# Spreadsheets and word processors put these in for what was typed.
_AS_TYPED = str.maketrans("\u2018\u2019\u201c\u201d\u2011\u2013\u2014\xa0\u202f", "''\"\"---  ")


def fold(name: str) -> str:
    """Letter case, outer spaces and typography do not matter in item ids and tags."""
    return (name if name.isascii() else name.translate(_AS_TYPED)).strip().casefold()


class Personality(Record):
    """One character's traits, tastes, birthday and secrets. A trait of 0.5 has no effect.

    Attributes:
        honesty_humility: 0 to 1. Higher makes lies, evasion and betrayal cost more.
        emotionality: 0 to 1. Higher holds a mood for longer.
        extraversion: 0 to 1. Higher makes talk and laughter count for more.
        agreeableness: 0 to 1. Higher shortens the repair of a rift.
        conscientiousness: 0 to 1. Higher makes promises and consistency count for more.
        openness: 0 to 1. Higher makes shared interests and confidences count for more.
        loved: Item ids or tags of the gifts that the character loves.
        liked: Item ids or tags of the gifts that the character likes.
        disliked: Item ids or tags of the gifts that the character dislikes.
        hated: Item ids or tags of the gifts that the character hates.
        neutral: Item ids or tags that it does not mind, whatever their tags or inherits say.
        values: How much it approves of a choice with each tag, such as mercy 6 and greed -4.
        attitudes: How it feels about anyone who has each of these character_tags, such as noble
            -10. The amount lies on top of the main axis.
        inherits: A personality whose tastes, values and attitudes count where this one has none.
        birthday: A day of the year, from 1. 0 is none.
        secrets: What a language model is told only once the profile's secrets gate is open.
    """

    honesty_humility: float = 0.5
    emotionality: float = 0.5
    extraversion: float = 0.5
    agreeableness: float = 0.5
    conscientiousness: float = 0.5
    openness: float = 0.5
    loved: Sequence[str] = ()
    liked: Sequence[str] = ()
    disliked: Sequence[str] = ()
    hated: Sequence[str] = ()
    neutral: Sequence[str] = ()
    values: Mapping[str, float] = NO_AMOUNTS
    attitudes: Mapping[str, float] = NO_AMOUNTS
    inherits: Personality | None = None
    birthday: int = 0
    secrets: Sequence[str] = ()

    def _check(self) -> None:
        for trait in TRAITS:
            inputs.fraction(getattr(self, trait), f"Personality.{trait}")
        inputs.whole(self.birthday, "Personality.birthday", 0)
        if len(self.lineage) > MAX_LINEAGE:
            raise RelationshipError(
                f"Personality.inherits makes a chain of more than {MAX_LINEAGE}. Merge some."
            )

    @property
    def lineage(self) -> list[Personality]:
        """Internal: itself, then those that it inherits from."""
        return [self, *(self.inherits.lineage if self.inherits else ())]

    @cached_property
    def reactions(self) -> dict[str, str]:
        """Internal: its own reaction to each folded item or tag."""
        listed = {fold(entry): taste for taste in TASTES for entry in getattr(self, taste)}
        listed.pop("", None)
        return listed

    @cached_property
    def all_values(self) -> dict[str, float]:
        """Internal: its values by folded tag, with those that it inherits."""
        own = {fold(tag): amount for tag, amount in self.values.items()}
        return {**self.inherits.all_values, **own} if self.inherits else own

    @cached_property
    def all_attitudes(self) -> dict[str, float]:
        """Internal: its attitudes by folded tag, with those that it inherits."""
        own = {fold(tag): amount for tag, amount in self.attitudes.items()}
        return {**self.inherits.all_attitudes, **own} if self.inherits else own


AVERAGE = Personality()
