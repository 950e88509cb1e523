"""What a sheet holds and is not read, and which of that its writer may have meant to be."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

from ..base.errors import show
from ..definitions.settings import Settings
from . import cells
from .columns import FIELDS, ID, ID_HEADINGS, ITEM, Column
from .findings import Finding
from .table import Row, Table, fold_heading

_NEARNESS: Final = 0.78
_SHORTEST_STEM: Final = 5
_ENDS_IN_ID: Final = re.compile(r"(?:\b|_)(?i:u?id|key|slug)\W*$|[A-Za-z]Id$|[a-z]ID$")
_OTHER_ID_HEADINGS: Final = ("npc", "npcid", "charid", "character", "identifier", "internalname")


def skipped_columns(table: Table, columns: list[Column]) -> list[Column]:
    """Those that are not read, and have a heading or a filled cell."""
    return [
        column
        for column in columns
        if not column.field and (column.heading or any(_filled(table, column)))
    ]


def doubt_what_is_skipped(table: Table, columns: list[Column]) -> Iterator[Finding]:
    for column in skipped_columns(table, columns):
        if advice := _advice(table, columns, column):
            yield column.finding(table.headings.number, f"This column is skipped. {advice}")
    for row in [*table.title_rows, *table.rows]:
        if _looks_like_headings(row):
            yield Finding(
                f"This looks like headings too, but only those in row {table.headings.number} "
                "count, and nothing above them is read. Keep one table in a file.",
                row.number,
            )


def _looks_like_headings(row: Row) -> bool:
    if not any(cell.casefold().replace("_", "") in ID_HEADINGS for cell in row.cells):
        return False
    return any(name in FIELDS or name == ITEM for name in map(fold_heading, row.cells))


def _advice(table: Table, columns: list[Column], column: Column) -> str:
    name = fold_heading(column.heading)
    if not column.heading:
        left = [each for each in columns[: column.number] if each.heading]
        return "Give it a heading, such as 'notes'." if left and left[-1].field else ""
    ids = next(each for each in columns if each.field == ID)
    if fold_heading(ids.heading) == "name" and _could_hold_ids(column.heading):
        return (
            f"The ids are taken from {show(ids.heading)}. If {show(column.heading)} holds them, "
            f"call it 'id'. If not, call {show(ids.heading)} 'id'."
        )
    if name in Settings.FIELDS:
        return f"Give each field of a {name} its own column, or call this one 'notes'."
    tastes = {cells.taste_named(text) for text in _filled(table, column)}
    if "" not in tastes and tastes - {"neutral"}:
        return (
            "Its cells are tastes. List the items under 'loved', 'liked' and so on, or write "
            "a row for each gift, under 'item' and 'reaction'."
        )
    near = _nearest_field(name)
    return f"Did you mean {show(near)}?" if near else ""


def _filled(table: Table, column: Column) -> Iterator[str]:
    texts = (row.cell(column.number) for row in table.rows)
    return (text for text in texts if text and text not in cells.NOTHING)


def _could_hold_ids(heading: str) -> bool:
    return fold_heading(heading) in _OTHER_ID_HEADINGS or bool(_ENDS_IN_ID.search(heading))


def _nearest_field(name: str) -> str:
    import difflib  # It is slow to import, and many sheets skip nothing.

    name = name.rstrip("0123456789")
    near = difflib.get_close_matches(name, FIELDS, n=1, cutoff=_NEARNESS) or [
        each for each in FIELDS if _share_a_stem(name, each)
    ]
    return FIELDS[near[0]] if near else ""


def _share_a_stem(name: str, known: str) -> bool:
    """As 'loved gifts' does with 'loved', and 'honesty' with 'honesty_humility'."""
    shorter, longer = sorted((name, known), key=len)
    is_an_end = longer.startswith(shorter) or longer.endswith(shorter)
    return is_an_end and len(shorter) >= _SHORTEST_STEM
