"""Which columns a sheet can have, and which of them it has. The records' fields decide."""

from __future__ import annotations

from typing import Final, NamedTuple

from ..base.record import Record
from ..definitions.personality import Personality
from ..definitions.settings import Settings
from .findings import Finding, Findings, column_letters
from .table import Table, fold_heading

ID: Final = "id"
TARGET: Final = "target_id"
START: Final = "start"
ITEM: Final = "item"
REACTION: Final = "reaction"
ID_HEADINGS: Final = (ID, "characterid", "name")
"""The first of these that a sheet has holds its ids."""
_ITEM_HEADINGS: Final = ("itemid", ITEM, "items", "itemname", "gift", "gifts", "tag")
_REACTION_HEADINGS: Final = (REACTION, "taste", "preference", "opinion", "response")
"""With one of these and one of the item headings, a sheet has a row for each gift."""

OWNERS: Final[dict[str, type[Record]]] = {
    field: record
    for record in (Settings, Personality)
    for field in record.FIELDS
    if field != "personality"  # It is not named: its fields are columns.
}
FIELDS: Final = {fold_heading(field): field for field in (TARGET, START, *OWNERS)}
"""Each field by its folded heading."""


class Column(NamedTuple):
    number: int
    heading: str
    """Where the sheet's is blank and the column is read, that of the column that it continues."""
    field: str = ""
    """Empty for a column that is skipped."""

    def finding(self, row: int, message: str) -> Finding:
        return Finding(message, row, self.number, self.heading)

    def __str__(self) -> str:
        return f"{column_letters(self.number)} ({self.heading or 'no heading'})"


def kind_of(field: str) -> str:
    """The kind of a record's field, and "" for a column that is no record's."""
    return OWNERS[field].FIELDS[field].kind if field in OWNERS else ""


def holds_several(field: str) -> bool:
    """Whether several cells can add to this field."""
    return field == ITEM or kind_of(field) in ("list", "amounts")


def read_headings(table: Table, findings: Findings) -> list[Column]:
    """The columns from the left, as far as any has a heading or a filled cell."""
    row = table.headings
    fields = _fields_by_heading([fold_heading(heading) for heading in row.cells])
    widest = max(len(each.cells) for each in [row, *table.rows])
    columns: list[Column] = []
    for number in range(1, min(widest, row.width) + 1):
        heading = " ".join(row.cell(number).split())
        column = Column(number, heading, _field_of(fold_heading(heading), fields))
        if not heading and columns and holds_several(columns[-1].field):
            column = columns[-1]._replace(number=number)
        elif _is_a_repeat(column, columns):
            message = "An earlier column has this heading too. Merge them, or rename one."
            findings.refuse(column.finding(row.number, message))
        columns.append(column)
    return columns


def _is_a_repeat(column: Column, earlier: list[Column]) -> bool:
    holds_one = bool(column.field) and not holds_several(column.field)
    return holds_one and column.field in [each.field for each in earlier]


def _fields_by_heading(folded: list[str]) -> dict[str, str]:
    def first_of(headings: tuple[str, ...]) -> str:
        return next((each for each in headings if each in present), "")

    present = {*folded, *map(_without_number, folded)}
    fields = {**FIELDS, next(each for each in ID_HEADINGS if each in folded): ID}
    item, reaction = first_of(_ITEM_HEADINGS), first_of(_REACTION_HEADINGS)
    if item and reaction and reaction in folded:
        fields |= {item: ITEM, reaction: REACTION}
    return fields


def _field_of(folded: str, fields: dict[str, str]) -> str:
    """'liked 2' is one more column of 'liked'. 'reaction 2' is taken too, so as to be refused."""
    stem = fields.get(_without_number(folded), "")
    return fields.get(folded, stem if holds_several(stem) or stem == REACTION else "")


def _without_number(folded: str) -> str:
    return folded.rstrip("0123456789")
