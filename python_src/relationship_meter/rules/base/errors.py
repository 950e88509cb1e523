"""The one error that bad input raises, and the wording its messages share."""

from __future__ import annotations

from collections.abc import Iterable

_SHOWN_LENGTH = 60
_LISTED_NAMES = 12


class RelationshipError(ValueError):
    """Bad input. Nothing has changed; the message names the value and the fix."""


def show(value: object) -> str:
    """Describe any value briefly and printably, however large, cyclic or broken it is."""
    if isinstance(value, str):
        return repr(value[:_SHOWN_LENGTH]) + ("..." if len(value) > _SHOWN_LENGTH else "")
    if value is None:
        return "null"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if isinstance(value, (int, float)):
        return repr(value)
    return f"a value of type {type(value).__name__}"


def unknown_name(kind: str, name: str, known: Iterable[str], if_none: str = "") -> str:
    """Say that `name` is no known `kind`, and offer the nearest names that are."""
    import difflib  # Only this error path needs it, and it is slow to import.

    names = list(known)
    opening = f"Unknown {kind} {show(name)}."
    if not names:
        return f"{opening} {if_none or 'The profile has none; add one, or use another profile.'}"
    by_folded = {each.casefold(): each for each in names}
    nearest = difflib.get_close_matches(name.casefold(), by_folded, n=3)
    if nearest:
        return f"{opening} Did you mean {' or '.join(show(by_folded[n]) for n in nearest)}?"
    listed = ", ".join(show(each) for each in names[:_LISTED_NAMES])
    return f"{opening} Use one of {listed}{', ...' if len(names) > _LISTED_NAMES else '.'}"
