"""Reads a whole sheet: who is in it, and what each row takes from the others."""

from __future__ import annotations

from functools import cached_property
from operator import attrgetter
from typing import Final, NamedTuple

from ..base.errors import show
from ..definitions.settings import Settings
from .birthdays import SeasonalDay
from .columns import FIELDS, ID, ID_HEADINGS, ITEM, TARGET, Column, read_headings
from .findings import Finding, Findings, UnreadableError
from .near_names import NearNames
from .profiles import Profiles, ReadFile
from .records import INHERITED, STARTS, RecordMaker
from .rows import UNREAD, Cell, RowReader, join
from .skipped import doubt_what_is_skipped, skipped_columns
from .table import MAX_TITLE_ROWS, Table, decode, find_table

EVERYONE: Final = "*"
MAX_ANCESTORS: Final = 8
_SUMMARIES: Final = ("total", "totals", "grand total", "sum", "average")

_Cells = dict[str, Cell]


class Character(NamedTuple):
    row: int
    id: str
    target_id: str
    """Empty but for a row that is about one pair."""
    settings: Settings
    birthday: SeasonalDay | None


class Sheet(Findings):
    """What a file declares. Where it has problems, that is nobody."""

    def __init__(self) -> None:
        super().__init__()
        self.table: Table | None = None
        self.all_columns: list[Column] = []
        self.skipped_columns: list[Column] = []
        # The first column of each field.
        self.columns: dict[str, Column] = {}
        self.characters: list[Character] = []


def read_sheet(content: bytes, path: str, read_file: ReadFile, days_per_year: int) -> Sheet:
    sheet = Sheet()
    last: list[Finding] = []
    try:
        sheet.table = table = _find_table(decode(content))
        sheet.all_columns = columns = read_headings(table, sheet)
        sheet.columns = {each.field: each for each in reversed(columns) if each.field}
        sheet.skipped_columns = skipped_columns(table, columns)
        for doubt in doubt_what_is_skipped(table, columns):
            sheet.warn(doubt)
        reader = RowReader(table, columns, Profiles(path, read_file), sheet)
        cast = _Cast(sheet, RecordMaker(sheet.columns, sheet, days_per_year))
        for row in table.rows:
            cast.add(row.number, reader.read(row))
        _refuse_summary(table, sheet)
        characters = cast.characters()
        sheet.characters = [] if sheet.problems else characters
    except UnreadableError as error:
        last.append(error.finding)
    by_place = attrgetter("row", "column")
    sheet.problems = sorted(sheet.problems, key=by_place) + last
    sheet.warnings.sort(key=by_place)
    return sheet


def _find_table(text: str) -> Table:
    table = find_table(text, ID_HEADINGS, {*FIELDS, *ID_HEADINGS})
    if table is None:
        raise UnreadableError(
            f"None of its first {MAX_TITLE_ROWS} rows has the heading 'id' or 'name'. Put a row of "
            "headings above the characters, and save it as CSV, with commas, semicolons or tabs."
        )
    return table


def _refuse_summary(table: Table, sheet: Sheet) -> None:
    column = sheet.columns[ID]
    for row in table.rows[-1:]:
        if row.cell(column.number).casefold().rstrip(":") in _SUMMARIES:
            message = "This looks like a row of totals. Delete it, or move the character up."
            sheet.refuse(column.finding(row.number, message))


class _Cast:
    def __init__(self, sheet: Sheet, maker: RecordMaker) -> None:
        self._sheet = sheet
        self._maker = maker
        self._rows: dict[str, _Cells] = {}
        self._pairs: dict[tuple[str, str], _Cells] = {}
        self._made: dict[str, tuple[Settings, _Cells]] = {}

    def add(self, number: int, cells: _Cells) -> None:
        name, target = (cells[key].value if key in cells else None for key in (ID, TARGET))
        if not cells or UNREAD in (name, target):
            return
        if name is None:
            self._refuse(number, ID, "It is empty. Give the character an id, or delete the row.")
        elif target and EVERYONE in (name, target):
            self._refuse(number, TARGET, f"A pair is of two ids. {EVERYONE} cannot be one of them.")
        else:
            first = (
                self._pairs.setdefault((name, target), cells)
                if target
                else self._rows.setdefault(name, cells)
            )
            if first is not cells and ITEM in self._sheet.columns:
                self._merge(first, number, cells)
            elif first is not cells:
                who = show(name) + (f" towards {show(target)}" if target else "")
                self._refuse(number, ID, f"{who} is in row {first[ID].row} too. Keep one row.")

    def _merge(self, first: _Cells, number: int, cells: _Cells) -> None:
        """A sheet with a row for each gift has several rows for a character."""
        for field, cell in cells.items():
            if problem := join(first, field, cell._replace(first_row=first[ID].row)):
                self._refuse(number, field, problem)

    def characters(self) -> list[Character]:
        """Pairs come last, so that each stands over its character's own row."""
        if EVERYONE in self._rows:
            self._make(EVERYONE, ())
        own = [(name, "", *self._make(name, ())) for name in self._rows if name != EVERYONE]
        pairs = [(*ids, *self._make_pair(ids[0], cells)) for ids, cells in self._pairs.items()]
        if not (own or pairs or self._sheet.problems):
            raise UnreadableError("It has no characters. Add a row for each, under the headings.")
        return [
            Character(cells[ID].row, name, target, settings, _seasonal_birthday(cells))
            for name, target, settings, cells in own + pairs
        ]

    def _make(self, name: str, heirs: tuple[str, ...]) -> tuple[Settings, _Cells]:
        if name not in self._made:
            self._made[name] = self._over(self._defaults(name), self._rows[name], (*heirs, name))
        return self._made[name]

    def _make_pair(self, name: str, cells: _Cells) -> tuple[Settings, _Cells]:
        under = self._made[name][1] if name in self._rows else self._defaults(name)
        return self._over(under, cells, ())

    def _defaults(self, name: str) -> _Cells:
        """The tastes of the * row lie under everyone's own, and its other cells fill the gaps."""
        if name == EVERYONE or EVERYONE not in self._rows:
            return {}
        _, shared = self._make(EVERYONE, ())
        defaults = {field: cell for field, cell in shared.items() if field not in INHERITED}
        if len(defaults) < len(shared):
            defaults["inherits"] = Cell(EVERYONE, shared[ID].row)
        return defaults

    def _over(self, under: _Cells, own: _Cells, heirs: tuple[str, ...]) -> tuple[Settings, _Cells]:
        if not own.keys().isdisjoint(STARTS):
            under = {field: cell for field, cell in under.items() if field not in STARTS}
        cells = {field: cell for field, cell in (under | own).items() if cell.value is not None}
        parent = None
        if link := cells.get("inherits"):
            if problem := self._problem_of_inheriting(link.value, heirs):
                self._refuse(link.row, "inherits", problem)
                del cells["inherits"]
            elif link.value is not UNREAD:
                parent = self._make(link.value, heirs)[0].personality
        return self._maker.make(cells, parent)

    def _problem_of_inheriting(self, name: str, heirs: tuple[str, ...]) -> str:
        if name is UNREAD:
            return ""
        if heirs == (EVERYONE,):
            return f"The {EVERYONE} row lies under all others, so it inherits none. Empty the cell."
        if name not in self._rows:
            near = self._ids.nearest(name)
            hint = f" Did you mean {show(near)}?" if near else ""
            return f"Unknown row {show(name)}.{hint} Name the id of a row here."
        if name in heirs:
            return f"These inherit in a circle: {', '.join((*heirs, name))}. Empty one's cell."
        if len(heirs) + self._ancestors(name) > MAX_ANCESTORS:
            return f"More than {MAX_ANCESTORS} rows inherit in a line. Shorten it."
        return ""

    @cached_property
    def _ids(self) -> NearNames:
        return NearNames(self._rows, 0.6)

    def _ancestors(self, name: str) -> int:
        """Of a row that is made already. Any other counts its own when its turn comes."""
        link = self._made[name][1].get("inherits") if name in self._made else None
        return 1 + self._ancestors(link.value) if link and link.value != EVERYONE else 0

    def _refuse(self, row: int, field: str, message: str) -> None:
        self._sheet.refuse(self._sheet.columns[field].finding(row, message))


def _seasonal_birthday(cells: _Cells) -> SeasonalDay | None:
    birthday = cells["birthday"].value if "birthday" in cells else None
    return birthday if isinstance(birthday, SeasonalDay) else None
