"""A field that does nothing, and the words for it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..base.record import Record

Idle = tuple[str, str]
"""Where the field is, and why it does nothing, with the fix."""

_LISTED = 5


def if_set(record: Record, where: str, fields: Iterable[str], why: str) -> Iterator[Idle]:
    """Each of these fields that has left its default."""
    for field in fields:
        if getattr(record, field) != getattr(type(record), field):
            yield where + field, why


def messages(findings: Iterable[Idle]) -> list[str]:
    """One for each cause, however many fields it leaves idle."""
    by_cause: dict[str, list[str]] = {}
    for where, why in findings:
        by_cause.setdefault(why, []).append(where)
    return [f"{_subject(places)} nothing: {why}" for why, places in by_cause.items()]


def _subject(places: list[str]) -> str:
    if len(places) == 1:
        return f"{places[0]} does"
    if len(places) > _LISTED:
        return f"{places[0]} and {len(places) - 1} more fields do"
    return f"{', '.join(places[:-1])} and {places[-1]} do"
