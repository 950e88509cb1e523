"""Axis values are whole millionths, so that sums and saves are exact."""

from __future__ import annotations

from typing import Final

UNIT: Final = 1_000_000
LARGEST: Final = 1e9
"""No axis reaches past this, so millionths stay exact in a double."""
_WIDEST_MOVE: Final = 2e9


def to_units(number: float) -> int:
    """Convert a finite number. One too large for any axis counts as the widest possible move."""
    if number > _WIDEST_MOVE:
        number = _WIDEST_MOVE
    elif number < -_WIDEST_MOVE:
        number = -_WIDEST_MOVE
    return scale(UNIT, number)


def to_float(units: int) -> float:
    return float(units) / 1e6


def scale(units: int, factor: float) -> int:
    """Multiply, rounding halves away from zero so that gains and losses mirror each other."""
    exact = units * factor
    return int(exact + 0.5) if exact >= 0.0 else -int(0.5 - exact)
