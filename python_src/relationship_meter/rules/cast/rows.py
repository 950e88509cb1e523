"""One row's cells as values, each by the kind of its field."""

from __future__ import annotations

from functools import cache
from typing import Any, Final, NamedTuple

from ..base import inputs
from ..base.errors import RelationshipError, show
from ..definitions.profile import Profile
from . import birthdays, cells
from .columns import OWNERS, START, Column
from .findings import Finding, Findings
from .profiles import Profiles
from .table import Row, Table

_PROSE: Final = ("secrets",)


class Cell(NamedTuple):
    value: Any
    """None for a dash, and UNREAD for text that was refused."""
    row: int


UNREAD: Final = object()


class RowReader:
    def __init__(
        self, table: Table, columns: dict[str, Column], profiles: Profiles, findings: Findings
    ) -> None:
        self._table = table
        self._columns = columns
        self._profiles = profiles
        self._findings = findings
        # Columns repeat themselves, and a refusal can be slow to word.
        self._known: dict[tuple[str, str], tuple[object, str]] = {}

    def read(self, row: Row) -> dict[str, Cell]:
        """The filled cells, by field."""
        self._check_width(row)
        found = {}
        for field, column in self._columns.items():
            if text := row.cell(column.number):
                if (field, text) not in self._known:
                    self._known[field, text] = self._try(field, text)
                value, problem = self._known[field, text]
                found[field] = Cell(value, row.number)
                if problem:
                    self._findings.refuse(column.finding(row.number, problem))
        return found

    def _check_width(self, row: Row) -> None:
        if len(row.cells) > self._table.headings.width:
            message = (
                f"{show(row.cells[-1])} lies past the last heading. If a cell has a "
                f"{show(self._table.separator)} in it, put that cell in quotation marks. "
                "If this is a note, give its column a heading."
            )
            self._findings.refuse(Finding(message, row.number, len(row.cells)))

    def _try(self, field: str, text: str) -> tuple[object, str]:
        try:
            cells.refuse_formula_error(text)
            return (None if text in cells.NOTHING else self._value(field, text)), ""
        except RelationshipError as error:
            return UNREAD, str(error)

    def _value(self, field: str, text: str) -> object:
        if field == "birthday":
            return birthdays.read(text)
        if field == START:
            return cells.number(text, is_share=False, separator=self._table.separator)
        description = OWNERS[field].FIELDS[field] if field in OWNERS else None
        if description is None or description.kind == "str":
            return inputs.name(text, "It")
        if description.kind == "record":
            # Any other record is a row's, and is named by that row's id.
            return self._profiles.named(text) if description.record is Profile else text
        if description.kind == "bool":
            return cells.flag(text)
        if description.kind == "list":
            return cells.sentences(text) if field in _PROSE else cells.names(text)
        read = cells.amounts if description.kind == "amounts" else cells.number
        return read(text, is_share=_is_share(field), separator=self._table.separator)


@cache
def _is_share(field: str) -> bool:
    """Whether the field's record takes a half, and refuses more than the whole."""
    record = OWNERS[field]

    def takes(number: float) -> bool:
        is_amounts = record.FIELDS[field].kind == "amounts"
        try:
            record.from_dict({field: {"any": number} if is_amounts else number})
        except RelationshipError:
            return False
        return True

    return takes(0.5) and not takes(1.5)
