"""A personality: what makes one character differ from others under the same profile."""

from __future__ import annotations

from collections.abc import Sequence

from ..base import inputs
from ..base.record import Record

TRAITS = (
    "honesty_humility",
    "emotionality",
    "extraversion",
    "agreeableness",
    "conscientiousness",
    "openness",
)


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
    birthday: int = 0
    secrets: Sequence[str] = ()

    def _check(self) -> None:
        for trait in TRAITS:
            inputs.fraction(getattr(self, trait), f"Personality.{trait}")
        inputs.whole(self.birthday, "Personality.birthday", 0)


AVERAGE = Personality()
