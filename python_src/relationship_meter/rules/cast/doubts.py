"""What a sheet may declare, but its writer probably did not mean."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from ..advice import advise
from ..base.errors import show
from .columns import ID, ITEM, TARGET
from .findings import Finding
from .near_names import NearNames, fold_id
from .sheet import Character, Sheet
from .table import fold_heading

_DIGITS: Final = "0123456789"


def misspelt_ids(sheet: Sheet) -> Iterator[Finding]:
    """An id need not be in this sheet, so only one that is nearly there is doubted."""
    own = [each for each in sheet.characters if not each.target_id]
    by_folded = {"player": "player"}
    for each in own:
        # An id that is typed on many rows, one for each gift, can pick up a stray mark on one.
        spelling = fold_heading(each.id) if ITEM in sheet.columns else each.id
        first = by_folded.setdefault(fold_id(spelling), each.id)
        if first != each.id:
            message = f"{show(each.id)} and {show(first)} are two characters. Spell them alike, "
            yield sheet.columns[ID].finding(each.row, message + "or rename one.")
    known = {"", "player", *(each.id for each in own)}
    strangers: dict[str, tuple[str, int]] = {}
    for each in sheet.characters:
        for field, name in _named(each):
            if name not in known:
                strangers.setdefault(name, (field, each.row))
    ids = NearNames(by_folded.values(), 0.8)
    for name, (field, row) in strangers.items():
        meant = ids.nearest(name)
        is_next_of_a_series = name.rstrip(_DIGITS) == meant.rstrip(_DIGITS)
        if meant and not is_next_of_a_series:
            message = f"{show(name)} has no row of its own. Did you mean {show(meant)}?"
            yield sheet.columns[field].finding(row, message)


def idle_cells(sheet: Sheet) -> list[Finding]:
    """What `add_character` would warn of, each at the first row that it concerns."""
    rows: dict[str, int] = {}
    for each in sheet.characters:
        for message in advise(each.settings, each.id):
            rows.setdefault(message, each.row)
    return [Finding(message, row) for message, row in rows.items()]


def _named(character: Character) -> list[tuple[str, str]]:
    settings = character.settings
    pair = [(ID, character.id), (TARGET, character.target_id)]
    return [*pair, ("faction", settings.faction), *(("factions", id) for id in settings.factions)]
