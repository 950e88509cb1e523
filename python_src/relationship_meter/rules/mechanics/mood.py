"""Mood: pleasure, arousal and dominance, pushed by deeds and drifting back to calm."""

from __future__ import annotations

import math
from typing import Final

from ..model.state import Mood, State
from ..model.tables import AxisRule

EXCHANGES_PER_DAY: Final = 10
TIMELINE_LENGTH: Final = 10
_NEUTRAL_LENGTH: Final = 0.1
_NAMES: Final = (
    ("exuberant", "dependent", "relaxed", "docile"),
    ("hostile", "anxious", "disdainful", "bored"),
)


def vector(state: State) -> tuple[float, float, float]:
    return (0.0, 0.0, 0.0) if state.mood is None else state.mood.vector()


def name(state: State) -> str:
    return "neutral" if state.mood is None else name_of(state.mood)


def name_of(mood: Mood) -> str:
    pleasure, arousal, dominance = mood.vector()
    if math.sqrt(pleasure * pleasure + arousal * arousal + dominance * dominance) < _NEUTRAL_LENGTH:
        return "neutral"
    return _NAMES[1 if pleasure < 0 else 0][(2 if arousal < 0 else 0) + (1 if dominance < 0 else 0)]


def drift(state: State, exchanges: int) -> None:
    mood = state.mood
    if mood is None:
        return
    half_life = 2.0 + 8.0 * state.personality().emotionality
    kept: float = 0.5 ** (exchanges / half_life)
    mood.pleasure *= kept
    mood.arousal *= kept
    mood.dominance *= kept


def push(state: State, pleasure: float, arousal: float, dominance: float) -> None:
    if not state.tables.has_mood:
        return
    mood = _made(state)
    mood.pleasure = _clamp(mood.pleasure + pleasure)
    mood.arousal = _clamp(mood.arousal + arousal)
    mood.dominance = _clamp(mood.dominance + dominance)


def feel(state: State, axis: AxisRule, amount: int) -> None:
    """The push of a gift or unnamed deed, which brings none of its own."""
    if state.tables.has_mood:
        share = amount / (axis.maximum - axis.minimum)
        push(state, share * state.tables.profile.mood_sensitivity, 0.0, 0.0)


def mark_timeline(state: State) -> None:
    mood = _made(state)
    mood.timeline = (*mood.timeline[1 - TIMELINE_LENGTH :], vector(state))


def _made(state: State) -> Mood:
    if state.mood is None:
        state.mood = Mood()
    return state.mood


def _clamp(value: float) -> float:
    return min(max(value, -1.0), 1.0)
