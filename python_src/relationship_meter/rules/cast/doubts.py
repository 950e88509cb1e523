"""What a sheet may declare, but its writer probably did not mean."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Final

from ..advice import advise
from ..base.errors import show
from .columns import TARGET
from .findings import Finding
from .sheet import Character, Sheet

_MOST_COMPARED: Final = 50
"""Each is compared with every id of the sheet."""


def misspelt_ids(sheet: Sheet) -> Iterator[Finding]:
    """An id need not be in this sheet, so only one that is nearly there is doubted."""
    ids = {each.id for each in sheet.characters}
    strangers: dict[str, tuple[str, int]] = {}
    for each in sheet.characters:
        for field, name in _others(each):
            if name and name not in ids and name != "player":
                strangers.setdefault(name, (field, each.row))
    if not strangers:
        return
    import difflib

    by_folded = {name.casefold(): name for name in (*ids, "player")}
    for name, (field, row) in islice(strangers.items(), _MOST_COMPARED):
        near = difflib.get_close_matches(name.casefold(), by_folded, n=1, cutoff=0.8)
        if near and not _are_of_a_series(name, by_folded[near[0]]):
            message = f"{show(name)} has no row. Did you mean {show(by_folded[near[0]])}?"
            yield sheet.columns[field].finding(row, message)


def idle_cells(sheet: Sheet) -> list[Finding]:
    """What `add_character` would warn of, each at the first row that it concerns."""
    rows: dict[str, int] = {}
    for each in sheet.characters:
        for message in advise(each.settings, each.id):
            rows.setdefault(message, each.row)
    return [Finding(message, row) for message, row in rows.items()]


def _others(character: Character) -> list[tuple[str, str]]:
    settings = character.settings
    factions = [("factions", name) for name in settings.factions]
    return [(TARGET, character.target_id), ("faction", settings.faction), *factions]


def _are_of_a_series(one: str, other: str) -> bool:
    return one != other and one.rstrip("0123456789") == other.rstrip("0123456789")
