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
    product = units * factor
    return int(product + 0.5) if product >= 0.0 else -int(0.5 - product)


def exact(factor: float) -> float:
    """A factor that was stored with six decimals, as the simple fraction that it stands for.

    Otherwise a share of one third would make 29.99997 of 90.
    """
    for parts in (3, 6, 7, 9, 12):
        nearest = round(factor * parts) / parts
        if round(nearest, 6) == factor:
            return nearest
    return factor
