"""Numbers that come back exactly, whatever a game stores them in.

Godot's JSON keeps 15 digits and drops tiny numbers, and its ConfigFile and text resources shorten
any double that a 32-bit float can hold. A number that either would change is written as a string.
A short number never needs that, so "3" for 3 is still a wrong type.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from . import inputs
from .shapes import by_name, refuse
from .units import UNIT, to_units

_FIFTEEN_DIGITS: Final = 10**15
_SMALL: Final = 10**9
"""Most numbers in a save are whole and nearer to 0 than this, and so need no other check."""
_ALWAYS_SAFE_LENGTH: Final = 7
_SIXTY_FOURTH: Final = UNIT // 64
"""Of all whole millionths, only multiples of this are exact in binary."""
_LARGEST_COUNT: Final = 2**62


def write_whole(number: int) -> int | str:
    return number if -_FIFTEEN_DIGITS < number < _FIFTEEN_DIGITS else str(number)


def write_amount(units: int) -> int | float | str:
    """Millionths, as the number that users see."""
    if not -_FIFTEEN_DIGITS < units < _FIFTEEN_DIGITS:
        return decimal(units)
    if units % UNIT == 0:
        return units // UNIT
    if units % _SIXTY_FOURTH == 0 and len(decimal(units)) > _ALWAYS_SAFE_LENGTH:
        return decimal(units)
    return units / UNIT


def write_amounts(amounts: dict[str, int]) -> dict[str, object]:
    return {name: write_amount(units) for name, units in amounts.items()}


def write_real(number: float) -> int | float | str:
    if not number:
        return 0
    units = to_units(number)
    return write_amount(units) if units / UNIT == number else repr(number)


def decimal(units: int) -> str:
    whole, fraction = divmod(abs(units), UNIT)
    return f"{'-' if units < 0 else ''}{whole}.{fraction:06}".rstrip("0").rstrip(".")


def parse_decimal(text: str) -> int | None:
    whole, point, fraction = text.partition(".")
    if _is_digits(whole.removeprefix("-"), 30) and (not point or _is_digits(fraction, 6)):
        return int(whole + fraction.ljust(6, "0"))
    return None


def whole(value: object) -> int:
    if type(value) is int and -_SMALL < value < _SMALL:
        return value
    if isinstance(value, str) and _is_long(value) and _is_digits(value.removeprefix("-"), 19):
        if abs(int(value)) > _LARGEST_COUNT:
            raise refuse(value, f"Use a number within {_LARGEST_COUNT} of 0.")
        return int(value)
    return inputs.whole(value, "")


def count(value: object) -> int:
    if type(value) is int and 0 <= value < _FIFTEEN_DIGITS:
        return value
    number = whole(value)
    if number < 0:
        raise refuse(value, "Use a whole number, 0 or more.")
    return number


def amount(value: object) -> int:
    if type(value) is int and -_SMALL < value < _SMALL:
        return value * UNIT
    units = parse_decimal(value) if isinstance(value, str) and _is_long(value) else None
    return to_units(inputs.number(value, "")) if units is None else units


def unsigned_amount(value: object) -> int:
    units = amount(value)
    if units < 0:
        raise refuse(value, "Use a number, 0 or more.")
    return units


def real(value: object) -> float:
    if type(value) is int and -_SMALL < value < _SMALL:
        return float(value)
    if isinstance(value, str) and _is_long(value) and _is_real(value):
        return inputs.number(float(value), "")
    return round(inputs.number(value, ""), 6)


def real_up_to(most: float) -> Callable[[object], float]:
    def read(value: object) -> float:
        number = real(value)
        if not 0.0 <= number <= most:
            raise refuse(value, f"Use a number from 0 to {most:g}.")
        return number

    return read


def _is_long(text: str) -> bool:
    return len(text) > _ALWAYS_SAFE_LENGTH or "e" in text


# Not by `re`, which is slow to import, and every mechanic imports this module.
def _is_digits(text: str, most: int) -> bool:
    return len(text) <= most and text.isascii() and text.isdigit()


def _is_real(text: str) -> bool:
    digits, mark, exponent = text.removeprefix("-").partition("e")
    if mark and not _is_digits(exponent[1:] if exponent[:1] in "+-" else exponent, 3):
        return False
    whole, point, fraction = digits.partition(".")
    return _is_digits(whole, 30) and (not point or _is_digits(fraction, 30))


amounts: Final = by_name(amount)
unsigned_amounts: Final = by_name(unsigned_amount)
