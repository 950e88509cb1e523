"""A list of the game's items and their tags, against which a sheet's tastes can be checked."""

from __future__ import annotations

from typing import Final

from ..base.errors import show
from ..definitions.personality import TASTES, fold
from . import cells
from .columns import ITEM
from .findings import Finding, UnreadableError
from .near_names import NearNames
from .sheet import Sheet
from .table import Row, decode, find_table, fold_heading, read_rows

_ITEM_HEADINGS: Final = ("item", "itemid", "id", "items", "itemname", "name")
"""The first of these that the list has holds its items."""
_TAG_HEADINGS: Final = ("tag", "tags", "category", "categories")


def read_items(content: bytes) -> tuple[set[str], set[str]]:
    """The items and the tags, folded. A list with no headings has one item on each line."""
    text = decode(content)
    table = find_table(text, _ITEM_HEADINGS, _ITEM_HEADINGS + _TAG_HEADINGS)
    if table is None:
        return _plain_list(text), set()
    headings = [fold_heading(cell) for cell in table.headings.cells]
    item = next(headings.index(name) for name in _ITEM_HEADINGS if name in headings)
    items: set[str] = set()
    tags: set[str] = set()
    for row in table.rows:
        items.add(fold(row.cell(item + 1)))
        heading = ""
        for number, cell in enumerate(row.cells, 1):
            # More tags may follow under blank headings, each in a cell of its own.
            heading = headings[number - 1] if table.headings.cell(number) else heading
            if heading.rstrip("0123456789") in _TAG_HEADINGS:
                tags.update(map(fold, cells.names(cell)))
    return items - {""}, tags - set(cells.NOTHING)


def unmatched_tastes(sheet: Sheet, known: set[str]) -> list[Finding]:
    near_names = NearNames(sorted(known), 0.8)

    def message(taste: str) -> str:
        near = near_names.nearest(fold(taste))
        hint = f" Did you mean {show(near)}?" if near else ""
        return f"{show(taste)} is no item or tag of the list.{hint}"

    columns = [column for column in sheet.all_columns if column.field in (*TASTES, ITEM)]
    return [
        column.finding(row.number, message(taste))
        for row in (sheet.table.rows if sheet.table else ())
        for column in columns
        for taste in cells.names(row.cell(column.number))
        if fold(taste) not in known and taste not in cells.NOTHING
    ]


def _plain_list(text: str) -> set[str]:
    rows = list(read_rows(text, "\t"))
    if not rows or sum(map(_has_several_cells, rows)) > len(rows) / 2:
        raise UnreadableError(
            "It has no heading 'item'. Put the headings item and tags above its columns, "
            "or write one item on each line."
        )
    return {fold(row.cell(1)) for row in rows}


def _has_several_cells(row: Row) -> bool:
    return len(row.cells) > 1 or len(cells.names(row.cell(1))) > 1
