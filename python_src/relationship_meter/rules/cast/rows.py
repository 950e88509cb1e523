"""One row's cells as values, each by the kind of its field."""

from __future__ import annotations

from functools import cache
from typing import Any, Final, NamedTuple

from ..base import inputs
from ..base.errors import RelationshipError, show
from ..definitions.profile import Profile
from . import birthdays, cells
from .columns import ITEM, OWNERS, REACTION, START, Column, holds_several
from .findings import Finding, Findings
from .profiles import Profiles
from .table import Row, Table

_PROSE: Final = ("secrets",)


class Cell(NamedTuple):
    value: Any
    """None for a dash, and UNREAD for text that was refused. A list is the keys of a dictionary."""
    row: int
    first_row: int = 0
    """Where a character has several rows and this is a later one, the first of them."""


UNREAD: Final = object()


def join(into: dict[str, Cell], field: str, cell: Cell) -> str:
    """Add a cell to what a character has for this field so far. Returns why it cannot be added."""
    value = cell.value
    first = into.get(field)
    if first is None or value is UNREAD or (first.value is None and holds_several(field)):
        into[field] = cell._replace(value=dict(value)) if isinstance(value, dict) else cell
    elif first.value is UNREAD:
        pass
    elif holds_several(field):
        for name, amount in (value or {}).items():
            if first.value.setdefault(name, amount) != amount:
                return f"{show(name)} has another number in an earlier cell. Keep one."
    elif first.value != value:
        return f"Row {first.row} says otherwise of this character. Empty one of the two cells."
    return ""


class RowReader:
    def __init__(
        self, table: Table, columns: list[Column], profiles: Profiles, findings: Findings
    ) -> None:
        self._table = table
        self._columns = [column for column in columns if column.field]
        self._profiles = profiles
        self._findings = findings
        # Columns repeat themselves, and a refusal can be slow to word.
        self._known: dict[tuple[str, str], tuple[object, str]] = {}

    def read(self, row: Row) -> dict[str, Cell]:
        """The filled cells, by field."""
        self._check_width(row)
        found: dict[str, Cell] = {}
        for column in self._columns:
            if text := row.cell(column.number):
                field = column.field
                if (field, text) not in self._known:
                    self._known[field, text] = self._try(field, text)
                value, problem = self._known[field, text]
                if problem := join(found, field, Cell(value, row.number)) or problem:
                    self._findings.refuse(column.finding(row.number, problem))
        if ITEM in found or REACTION in found:
            self._file_gift(row.number, found)
        return found

    def _file_gift(self, row: int, found: dict[str, Cell]) -> None:
        """Move the row's items to the taste that its reaction names."""
        items, taste = (found.pop(field, Cell(None, row)).value for field in (ITEM, REACTION))
        if UNREAD in (items, taste) or not (items or taste):
            return
        if items and taste:
            join(found, taste, Cell(items, row))
            return
        empty, filled = (REACTION, ITEM) if items else (ITEM, REACTION)
        column = next(each for each in self._columns if each.field == empty)
        message = f"It is empty. Write the {empty}, or delete the {filled} of this row."
        self._findings.refuse(column.finding(row, message))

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
        if field == ITEM:
            return dict.fromkeys(cells.names(text))
        if field == REACTION:
            return cells.taste(text)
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
            return dict.fromkeys(cells.sentences(text) if field in _PROSE else cells.names(text))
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
