"""Mood: pleasure, arousal and dominance, pushed by deeds and drifting back to calm."""

from __future__ import annotations

import math
from typing import Any, Final, TypeAlias

from ..base import numerals, shapes
from ..base.errors import RelationshipError
from ..base.hints import mypyc_attr
from ..model.mechanic import Mechanic
from ..model.signal import Signal
from ..model.state import State
from ..model.tables import AxisRule, Tables

Vector: TypeAlias = tuple[float, float, float]

EXCHANGES_PER_DAY: Final = 10
TIMELINE_LENGTH: Final = 10
_CALM: Final = 1e-12
"""A mood this faint is over, so that days need not visit it for ever."""
_NEUTRAL_LENGTH: Final = 0.1
_NAMES: Final = (
    ("exuberant", "dependent", "relaxed", "docile"),
    ("hostile", "anxious", "disdainful", "bored"),
)
# `word` calls pleasure or arousal faint below the first, and pleasure strong from the second.
_FAINT: Final = 0.1
_STRONG: Final = 0.4
_MILD_WORDS: Final = {
    "exuberant": "cheerful",
    "dependent": "eager",
    "relaxed": "content",
    "docile": "gentle",
    "hostile": "annoyed",
    "anxious": "uneasy",
    "disdainful": "aloof",
    "bored": "glum",
}


@mypyc_attr(acyclic=True, free_list_len=1)
class Mood(Mechanic):
    __slots__ = ("arousal", "dominance", "pleasure", "timeline")
    KEYS = ("mood",)
    SIGNALS = (
        Signal("mood_changed", "The mood has a new name: see `get_mood_name`.", mood_name=str),
        Signal(
            "mood_moved",
            "`get_mood` or `get_mood_timeline` has changed, whether or not the mood's name has.",
        ),
    )

    def __init__(self) -> None:
        self.pleasure: float = 0.0
        self.arousal: float = 0.0
        self.dominance: float = 0.0
        # The mood after each of the last exchanges, oldest first.
        self.timeline: tuple[Vector, ...] = ()

    def vector(self) -> Vector:
        return self.pleasure, self.arousal, self.dominance

    def name(self) -> str:
        pleasure, arousal, dominance = self.vector()
        length_squared = pleasure * pleasure + arousal * arousal + dominance * dominance
        if math.sqrt(length_squared) < _NEUTRAL_LENGTH:
            return "neutral"
        column = (2 if arousal < 0 else 0) + (1 if dominance < 0 else 0)
        return _NAMES[1 if pleasure < 0 else 0][column]

    def word(self, in_rift: bool) -> str:
        """The mood as a person would put it. `name` goes by signs alone, however faint they are."""
        if in_rift and self.pleasure > -_FAINT:
            return "unsettled"
        if abs(self.pleasure) >= _STRONG:
            return self.name()
        if abs(self.pleasure) >= _FAINT:
            return _MILD_WORDS.get(self.name(), "neutral")
        if abs(self.arousal) >= _FAINT:
            return "alert" if self.arousal > 0 else "quiet"
        return "neutral"

    def copy(self) -> Mood:
        twin = Mood()
        twin.pleasure, twin.arousal, twin.dominance = self.vector()
        twin.timeline = self.timeline
        return twin

    def write(self) -> dict[str, Any]:
        timeline = [_write_vector(each) for each in self.timeline]
        return {"mood": {"now": _write_vector(self.vector()), "timeline": timeline}}

    def read(self, data: dict[str, Any]) -> None:
        shapes.required(data, "mood", self._read)

    def _read(self, value: object) -> None:
        data = shapes.section(value, ("now", "timeline"))
        self.pleasure, self.arousal, self.dominance = shapes.required(data, "now", _read_vector)
        self.timeline = tuple(shapes.required(data, "timeline", _read_vectors)[-TIMELINE_LENGTH:])

    def fits(self, tables: Tables) -> bool:
        return tables.has_mood

    def is_compared(self) -> bool:
        return True

    def announce(self, before: Any, state: State) -> None:
        old: Mood = before
        if self.name() != old.name():
            state.tell("mood_changed", self.name())
        if self.vector() != old.vector() or self.timeline != old.timeline:
            state.tell("mood_moved")

    def before_exchange(self, state: State) -> None:
        self._drift(state, 1)

    def pass_days(self, state: State, days: int) -> None:
        self._drift(state, days * EXCHANGES_PER_DAY)
        if abs(self.pleasure) + abs(self.arousal) + abs(self.dominance) < _CALM:
            self.pleasure = self.arousal = self.dominance = 0.0

    def needs_days(self) -> bool:
        return self.vector() != (0.0, 0.0, 0.0)

    def is_lasting(self, state: State) -> bool:
        return self.name() != "neutral"

    def _drift(self, state: State, exchanges: int) -> None:
        half_life = 2.0 + 8.0 * state.personality().emotionality
        kept: float = 0.5 ** (exchanges / half_life)
        self.pleasure *= kept
        self.arousal *= kept
        self.dominance *= kept


def now(state: State) -> Mood:
    """The mood, or a calm one if there is none yet. The caller must not edit it."""
    return state.find(Mood) or Mood()


def push(state: State, pleasure: float, arousal: float, dominance: float) -> None:
    if not state.tables.has_mood:
        return
    mood = state.need(Mood)
    mood.pleasure = _clamp(mood.pleasure + pleasure)
    mood.arousal = _clamp(mood.arousal + arousal)
    mood.dominance = _clamp(mood.dominance + dominance)


def feel(state: State, axis: AxisRule, amount: int, factor: float = 1.0) -> None:
    """The push of a gift or unnamed deed, which brings none of its own."""
    if state.tables.has_mood:
        share = amount * factor / (axis.maximum - axis.minimum)
        push(state, share * state.tables.profile.mood_sensitivity, 0.0, 0.0)


def mark_timeline(state: State) -> None:
    mood = state.need(Mood)
    mood.timeline = (*mood.timeline[1 - TIMELINE_LENGTH :], mood.vector())


def _clamp(value: float) -> float:
    return min(max(value, -1.0), 1.0)


def _write_vector(vector: Vector) -> list[object]:
    pleasure, arousal, dominance = vector
    write = numerals.write_real
    return [write(pleasure), write(arousal), write(dominance)]


def _read_vector(value: object) -> Vector:
    parts = _read_feelings(value)
    if len(parts) != 3:
        raise RelationshipError(f" has {len(parts)} entries. Use [pleasure, arousal, dominance].")
    return parts[0], parts[1], parts[2]


def _read_feeling(value: object) -> float:
    number = numerals.real(value)
    if not -1.0 <= number <= 1.0:
        raise shapes.refuse(value, "Use a number from -1 to 1.")
    return number


_read_feelings: Final = shapes.list_of(_read_feeling)
_read_vectors: Final = shapes.list_of(_read_vector)
