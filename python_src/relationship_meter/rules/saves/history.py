"""Receipts in a save. They are most of its bulk, so each is a short row, not a dictionary."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final

from ..base import numerals, shapes
from ..base.errors import RelationshipError
from ..base.shapes import at, optional, words
from ..model.receipt import KINDS, Receipt, totals
from ..model.state import HISTORY_LENGTH

_EXTRAS: Final = ("new_tier", "reaction", "notes", "kind", "source")
_CACHED_LINES: Final = 2048


def write(history: list[Receipt]) -> list[list[Any]]:
    return [_write_receipt(receipt) for receipt in history]


def read(value: object) -> list[Receipt]:
    return _read_receipts(value)[-HISTORY_LENGTH:]


def _write_receipt(receipt: Receipt) -> list[Any]:
    lines = list(map(_write_line, receipt.entries))
    row: list[Any] = [numerals.write_whole(receipt.day), receipt.reason, receipt.old_tier, lines]
    new_tier = "" if receipt.new_tier == receipt.old_tier else receipt.new_tier
    kind = "" if receipt.kind == "deed" else receipt.kind
    if new_tier or kind or receipt.reaction or receipt.notes:
        extras = {"new_tier": new_tier, "reaction": receipt.reaction, "notes": list(receipt.notes)}
        extras |= {"kind": kind, "source": receipt.source_id}
        row.append(shapes.without_defaults(extras))
    return row


def _read_receipt(value: object) -> Receipt:
    row = shapes.sequence(value)
    if not 4 <= len(row) <= 5:
        raise RelationshipError(
            f" has {len(row)} entries. Use [day, reason, tier, lines], and perhaps a dictionary."
        )
    receipt = Receipt("deed", at(row, 1, words), at(row, 0, numerals.whole), at(row, 2, words))
    for axis, cause, amount in at(row, 3, _read_lines):
        receipt.add(axis, cause, amount)
    is_plain = receipt.more is None
    receipt.has_moved = receipt.base_amount != 0 if is_plain else any(totals(receipt).values())
    if len(row) == 5:
        at(row, 4, lambda extras: _read_extras(extras, receipt))
    return receipt


def _read_extras(value: object, receipt: Receipt) -> None:
    data = shapes.section(value, _EXTRAS)
    notes: list[str] = optional(data, "notes", _read_notes, [])
    receipt.notes, receipt.reaction = tuple(notes), optional(data, "reaction", words, "")
    receipt.new_tier = optional(data, "new_tier", words, "") or receipt.old_tier
    receipt.kind = optional(data, "kind", _read_kind, "deed")
    receipt.source_id = optional(data, "source", shapes.name, "")


def _read_kind(value: object) -> str:
    if value not in KINDS:
        raise shapes.refuse(value, f"Use one of {', '.join(KINDS)}.")
    return words(value)


def _write_line(entry: tuple[str, str, int]) -> object:
    """A hook's name may hold spaces, and its line is then a list."""
    if " " in entry[1]:
        return [entry[0], entry[1], numerals.write_amount(entry[2])]
    return _line_as_text(entry)


@lru_cache(maxsize=_CACHED_LINES)
def _line_as_text(entry: tuple[str, str, int]) -> str:
    return f"{entry[0]} {entry[1]} {numerals.decimal(entry[2])}"


def _read_line(value: object) -> tuple[str, str, int]:
    if isinstance(value, list) and len(value) == 3:
        return at(value, 0, shapes.name), at(value, 1, shapes.name), at(value, 2, numerals.amount)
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
