"""Receipts in a save. They are most of its bulk, so each is a short row, not a dictionary."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final

from ..base import numerals, shapes
from ..base.errors import RelationshipError
from ..base.shapes import at, optional, words
from ..mechanics.exchange import HISTORY_LENGTH
from ..model.receipt import Receipt, totals

_EXTRAS: Final = ("new_tier", "reaction", "notes")
_CACHED_LINES: Final = 2048


def write(history: list[Receipt]) -> list[list[Any]]:
    return [_write_receipt(receipt) for receipt in history]


def read(value: object) -> list[Receipt]:
    return _read_receipts(value)[-HISTORY_LENGTH:]


def _write_receipt(receipt: Receipt) -> list[Any]:
    lines = list(map(_write_line, receipt.entries))
    row: list[Any] = [numerals.write_whole(receipt.day), receipt.reason, receipt.old_tier, lines]
    new_tier = "" if receipt.new_tier == receipt.old_tier else receipt.new_tier
    if new_tier or receipt.reaction or receipt.notes:
        extras = {"new_tier": new_tier, "reaction": receipt.reaction, "notes": list(receipt.notes)}
        row.append(shapes.without_defaults(extras))
    return row


def _read_receipt(value: object) -> Receipt:
    row = shapes.sequence(value)
    if not 4 <= len(row) <= 5:
        raise RelationshipError(
            f" has {len(row)} entries. Use [day, reason, tier, lines], and perhaps a dictionary."
        )
    receipt = Receipt(at(row, 1, words), at(row, 0, numerals.count), at(row, 2, words))
    for axis, cause, amount in at(row, 3, _read_lines):
        receipt.add(axis, cause, amount)
    is_plain = receipt.more is None
    receipt.has_moved = receipt.base_amount != 0 if is_plain else any(totals(receipt).values())
    if len(row) == 5:
        new_tier, receipt.reaction, receipt.notes = at(row, 4, _read_extras)
        receipt.new_tier = new_tier or receipt.old_tier
    return receipt


def _read_extras(value: object) -> tuple[str, str, tuple[str, ...]]:
    data = shapes.section(value, _EXTRAS)
    notes: list[str] = optional(data, "notes", _read_notes, [])
    return optional(data, "new_tier", words, ""), optional(data, "reaction", words, ""), (*notes,)


@lru_cache(maxsize=_CACHED_LINES)
def _write_line(entry: tuple[str, str, int]) -> str:
    return f"{entry[0]} {entry[1]} {numerals.decimal(entry[2])}"


def _read_line(value: object) -> tuple[str, str, int]:
    return _parse_line(value if isinstance(value, str) else words(value))


@lru_cache(maxsize=_CACHED_LINES)
def _parse_line(line: str) -> tuple[str, str, int]:
    # From the right, since only an axis's name can hold spaces.
    parts = words(line).rsplit(" ", 2)
    units = numerals.parse_decimal(parts[-1])
    if len(parts) < 3 or not parts[0] or units is None:
        raise shapes.refuse(line, "Use an axis, a cause and an amount, such as 'trust base 2.5'.")
    return parts[0], parts[1], units


_read_receipts: Final = shapes.list_of(_read_receipt)
_read_lines: Final = shapes.list_of(_read_line)
_read_notes: Final = shapes.list_of(words)
