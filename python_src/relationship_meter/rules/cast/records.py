"""A row's values as settings. The records do the checking, and this finds the cell to blame."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final, TypeVar

from ..base.errors import RelationshipError
from ..base.record import Record
from ..definitions import presets
from ..definitions.personality import TASTES, Personality
from ..definitions.profile import Profile
from ..definitions.settings import Settings
from .birthdays import SeasonalDay
from .columns import ID, OWNERS, START, Column, kind_of
from .findings import Findings
from .rows import UNREAD, Cell

INHERITED: Final = (
    *TASTES,
    *(field for field in Personality.FIELDS if kind_of(field) == "amounts"),
)
"""What a personality has from the one that it inherits."""
STARTS: Final = (START, "starting_value", "starting_values")
"""A row that has one of these takes none of them from the defaults."""

_Record = TypeVar("_Record", bound=Record)
_Parts = dict[str, dict[str, Any]]
"""For each cell, by its field, what it adds to a record."""


class RecordMaker:
    def __init__(self, columns: dict[str, Column], findings: Findings, days_per_year: int) -> None:
        self._columns = columns
        self._findings = findings
        self._days_per_year = days_per_year
        self._personalities: dict[tuple[object, ...], Personality] = {}

    def make(
        self, cells: dict[str, Cell], parent: Personality | None
    ) -> tuple[Settings, dict[str, Cell]]:
        """The settings of the cells that are good, and those cells."""
        cells = dict(cells)
        if "profile" in cells and cells["profile"].value is UNREAD:
            # These would be judged by the wrong profile.
            cells |= dict.fromkeys(("mode", *STARTS), cells["profile"])
        personality = self._personality(cells, parent)
        parts = _parts(cells, Settings)
        profile = parts.get("profile", {}).get("profile")
        if "mode" in parts and profile:
            modes = (mode.name for mode in profile.modes)
            parts["mode"] = {"mode": _as_spelt(cells["mode"].value, modes)}
        if START in cells and cells[START].value is not UNREAD:
            self._add_start(cells, parts, profile)
        return self._build(Settings, {"personality": personality}, parts, cells), cells

    def _personality(
        self, cells: dict[str, Cell], parent: Personality | None
    ) -> Personality | None:
        parts = _parts(cells, Personality)
        parts.pop("inherits", None)
        if not (parts or parent):
            return None
        # A character's pairs have the very same cells.
        key = (parent, *((field, cells[field].row) for field in parts))
        if key not in self._personalities:
            if "birthday" in parts:
                self._place_birthday(cells, parts)
            if parent:
                parts["inherits"] = {"inherits": parent}
            self._personalities[key] = self._build(Personality, {}, parts, cells)
        return self._personalities[key]

    def _place_birthday(self, cells: dict[str, Cell], parts: _Parts) -> None:
        day, row, _ = cells["birthday"]
        if isinstance(day, SeasonalDay):
            try:
                parts["birthday"] = {"birthday": day.of_year(self._days_per_year)}
            except RelationshipError as error:
                del parts["birthday"]
                self._refuse(cells, "birthday", str(error))
        elif day > self._days_per_year:
            message = (
                f"Day {day} never comes in a year of {self._days_per_year} days. "
                "Write an earlier day, or set days_per_year before the sheet is read."
            )
            self._findings.warn(self._columns["birthday"].finding(row, message))

    def _add_start(self, cells: dict[str, Cell], parts: _Parts, profile: Profile | None) -> None:
        rules = profile or presets.classic()
        main = rules.main_axis or rules.axes[0].name
        others = parts.get("starting_values", {}).get("starting_values", {})
        if "starting_value" in parts or main in others:
            self._refuse(cells, START, "Another cell of this row sets the start too. Keep one.")
        elif profile is None:
            parts[START] = {"starting_value": cells[START].value}
        else:
            parts[START] = {"starting_values": {**others, main: cells[START].value}}

    def _build(
        self, record: type[_Record], fields: dict[str, Any], parts: _Parts, cells: dict[str, Cell]
    ) -> _Record:
        try:
            return record(**fields, **{k: v for part in parts.values() for k, v in part.items()})
        except RelationshipError:
            pass
        # Some cells are good only beside a later one, so go round until no more can be added.
        waiting = dict.fromkeys(sorted(parts, key=lambda field: field != "profile"), "")
        count = len(waiting) + 1
        while len(waiting) < count:
            count = len(waiting)
            for field in list(waiting):
                try:
                    record(**fields | parts[field])
                except RelationshipError as error:
                    waiting[field] = str(error).removeprefix(f"{record.__name__}.")
                else:
                    fields = fields | parts[field]
                    del waiting[field]
        for field, problem in waiting.items():
            self._refuse(cells, field, problem)
        return record(**fields)

    def _refuse(self, cells: dict[str, Cell], field: str, problem: str) -> None:
        """The cell is dropped, so that the rows which take from this one do not repeat it."""
        row, cell = cells[ID].row, cells.pop(field)
        if cell.first_row == row:
            row = cell.row
        elif cell.row != row:
            problem += f" It comes from row {cell.row}: write - here to go without."
        self._findings.refuse(self._columns.get(field, self._columns[ID]).finding(row, problem))


def _parts(cells: dict[str, Cell], record: type[Record]) -> _Parts:
    return {
        field: {field: list(cell.value) if kind_of(field) == "list" else cell.value}
        for field, cell in cells.items()
        if OWNERS.get(field) is record and cell.value is not UNREAD
    }


def _as_spelt(name: str, known: Iterable[str]) -> str:
    """Spreadsheets put a capital on what is typed."""
    alike = [each for each in known if each.casefold() == name.casefold()]
    return alike[0] if len(alike) == 1 else name
