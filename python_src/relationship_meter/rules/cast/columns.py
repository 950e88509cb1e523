"""Which columns a sheet can have, and which of them it has. The records' fields decide."""

from __future__ import annotations

from typing import Final, NamedTuple

from ..base.errors import show
from ..base.record import Record
from ..definitions.personality import Personality
from ..definitions.settings import Settings
from .findings import Finding, Findings
from .table import Table, fold_heading

ID: Final = "id"
TARGET: Final = "target_id"
START: Final = "start"
ID_HEADINGS: Final = (ID, "characterid", "name")
"""The first of these that a sheet has holds its ids."""

OWNERS: Final[dict[str, type[Record]]] = {
    field: record
    for record in (Settings, Personality)
    for field in record.FIELDS
    if field != "personality"  # It is not named: its fields are columns.
}
FIELDS: Final = {fold_heading(field): field for field in (TARGET, START, *OWNERS)}
"""Each field by its folded heading."""

_NEARNESS: Final = 0.78
_SHORTEST_STEM: Final = 5


class Column(NamedTuple):
    number: int
    heading: str

    def finding(self, row: int, message: str) -> Finding:
        return Finding(message, row, self.number, self.heading)


def read_headings(table: Table, findings: Findings) -> dict[str, Column]:
    """The columns that are read, by field."""
    row = table.headings
    folded = [fold_heading(heading) for heading in row.cells]
    fields = {**FIELDS, next(name for name in ID_HEADINGS if name in folded): ID}
    columns: dict[str, Column] = {}
    for number, (heading, name) in enumerate(zip(row.cells, folded, strict=True), 1):
        column, field = Column(number, " ".join(heading.split())), fields.get(name)
        if field in columns:
            message = "An earlier column has this heading too. Merge them, or rename one."
            findings.refuse(column.finding(row.number, message))
        elif field:
            columns[field] = column
        elif advice := _advice_on_skipped(name):
            findings.warn(column.finding(row.number, f"This column is skipped. {advice}"))
    return columns


def _advice_on_skipped(name: str) -> str:
    import difflib  # It is slow to import, and many sheets skip nothing.

    if name in Settings.FIELDS:
        return f"Give each field of a {name} its own column, or call this one 'notes'."
    near = difflib.get_close_matches(name, FIELDS, n=1, cutoff=_NEARNESS) or [
        each for each in FIELDS if _share_a_stem(name, each)
    ]
    return f"Did you mean {show(FIELDS[near[0]])}?" if near else ""


def _share_a_stem(name: str, known: str) -> bool:
    """As 'loved gifts' does with 'loved', and 'honesty' with 'honesty_humility'."""
    shorter, longer = sorted((name, known), key=len)
    is_an_end = longer.startswith(shorter) or longer.endswith(shorter)
    return is_an_end and len(shorter) >= _SHORTEST_STEM
