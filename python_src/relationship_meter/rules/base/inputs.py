"""Every check on what a caller passes in. Each returns a clean value or raises."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Final, TypeVar

from .errors import RelationshipError, show, unknown_name

MAX_NAME: Final = 256
MAX_TEXT: Final = 4096
MAX_ITEMS: Final = 4096
MAX_WHOLE: Final = 9_007_199_254_740_991
"""The largest whole number that survives JSON, which has only doubles."""
_HUGE: Final = 1.7976931348623157e308
"""The largest finite float."""

_T = TypeVar("_T")


def number(value: object, what: str) -> float:
    """A finite real number. A bool is refused, since it is nearly always a slip."""
    if isinstance(value, float):
        result = float(value)
        if -_HUGE <= result <= _HUGE:
            return result
    elif isinstance(value, int):
        if not isinstance(value, bool) and value.bit_length() < 1024:
            return float(value)
    else:
        import numbers  # For NumPy's scalars and fractions, which a game never passes.

        if isinstance(value, numbers.Real) and value < 1e308 and not value < -1e308:
            return float(value)
    raise RelationshipError(f"{what} is {show(value)}. Use a finite number.")


def fraction(value: object, what: str) -> float:
    result = number(value, what)
    if not 0.0 <= result <= 1.0:
        raise RelationshipError(f"{what} is {show(value)}. Use a number from 0 to 1.")
    return result


def whole(value: object, what: str, least: int = -MAX_WHOLE) -> int:
    """A whole number; 2.0 is whole."""
    result = number(value, what)
    if abs(result) > MAX_WHOLE:
        raise RelationshipError(f"{what} is {show(value)}. Use a number within {MAX_WHOLE} of 0.")
    if result != int(result) or result < least:
        floor = f", {least} or more" if least > -MAX_WHOLE else ""
        raise RelationshipError(f"{what} is {show(value)}. Use a whole number{floor}.")
    return int(result)


def days(value: object, today: int) -> int:
    """A count of days to pass, starting from `today`."""
    count = whole(value, "days", 0)
    if today + count > MAX_WHOLE:
        raise RelationshipError(f"days is {show(value)}, past the calendar's end. Use fewer.")
    return count


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise RelationshipError(f"{what} is {show(value)}. Use true or false.")
    return value


def text(value: object, what: str, limit: int = MAX_TEXT) -> str:
    """A string that can be saved and shown; it may be empty."""
    if not isinstance(value, str):
        raise RelationshipError(f"{what} is {show(value)}. Use a string.")
    length = len(value)
    if length > limit:
        raise RelationshipError(f"{what} has {length} characters. Use at most {limit}.")
    if not length or value.isprintable():
        return value
    if "\0" in value or not _encodes(value):
        raise RelationshipError(
            f"{what} is {show(value)}, which holds a NUL or a lone surrogate. Use valid text."
        )
    return _without_vertical_tabs(value, what, limit) if "\v" in value else value


def _without_vertical_tabs(value: str, what: str, limit: int) -> str:
    """Godot's JSON writes one in a way that it cannot read back, which would lose a whole save."""
    if limit <= MAX_NAME:
        raise RelationshipError(f"{what} is {show(value)}, which holds a vertical tab. Remove it.")
    return value.replace("\v", "\n")


def _encodes(value: str) -> bool:
    try:
        value.encode("utf-8")
    except UnicodeEncodeError:
        return False
    return True


def name(value: object, what: str, limit: int = MAX_NAME) -> str:
    """A string that is not blank."""
    result = text(value, what, limit)
    if not result.strip():
        raise RelationshipError(f"{what} is {show(value)}. Use a string that is not blank.")
    return result


def items(value: object, what: str) -> list[object]:
    """The members of a list, tuple or set."""
    if not isinstance(value, (list, tuple, set, frozenset)):
        raise RelationshipError(f"{what} is {show(value)}. Use a list, even for one entry.")
    _check_size(len(value), what)
    return sorted(value, key=show) if isinstance(value, (set, frozenset)) else list(value)


def names(value: object, what: str) -> list[str]:
    """A list of short strings."""
    return [text(each, f"An entry of {what}", MAX_NAME) for each in items(value, what)]


def mapping(value: object, what: str) -> dict[str, object]:
    """A dictionary whose keys are short strings."""
    if not isinstance(value, Mapping):
        raise RelationshipError(f"{what} is {show(value)}. Use a dictionary.")
    _check_size(len(value), what)
    return {text(key, f"A key of {what}", MAX_NAME): each for key, each in value.items()}


def amounts(value: object, what: str) -> dict[str, float]:
    """A dictionary from names to finite numbers."""
    return {key: number(each, f"{what}[{key!r}]") for key, each in mapping(value, what).items()}


def _check_size(size: int, what: str) -> None:
    if size > MAX_ITEMS:
        raise RelationshipError(f"{what} has {size} entries. Use at most {MAX_ITEMS}.")


def lookup(value: object, kind: str, known: dict[str, _T]) -> _T:
    """The entry of `known` that `value` names."""
    key = text(value, kind, MAX_NAME)
    if key not in known:
        raise RelationshipError(unknown_name(kind, key, known))
    return known[key]


def one_of(value: object, kind: str, known: Iterable[str]) -> str:
    return lookup(value, kind, {each: each for each in known})


def callback(value: object) -> Callable[..., object]:
    if not callable(value):
        raise RelationshipError(f"callback is {show(value)}. Use a function.")
    return value
