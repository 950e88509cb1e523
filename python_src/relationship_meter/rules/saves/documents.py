"""A whole save as plain data, of a world or of one relationship.

Loading has two steps. Reading checks everything and builds new states, touching nothing in play.
Installing them cannot fail. So a save is never half loaded.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, Final, TypeVar

from ..base import inputs, numerals, shapes
from ..base.errors import RelationshipError, show
from ..base.shapes import optional, required
from ..definitions.settings import Settings
from ..model.clock import ClockState
from ..model.state import State
from ..model.tables import Tables, tables_for
from ..runtime.link import PROVISIONAL, Link
from ..runtime.registry import Registry
from . import rulebook, states
from .errors import SaveError

FORMAT: Final = 2
MAX_RELATIONSHIPS: Final = 1_000_000

_MARK: Final = "relationship_meter"
_HEAD: Final = (_MARK, "format", "written_at", "day")
_WORLD_KEYS: Final = (*_HEAD, "clock", "in_conversation", *rulebook.KEYS, "relationships")
PLACE_KEYS: Final = ("id", "target", "rules", "opening_tier", "provisional")
"""What a relationship has in a world's save, beside its state."""
_ENTRY_KEYS: Final = dict.fromkeys((*PLACE_KEYS, *states.KEYS))
_USUAL_TARGET: Final = "player"
_WRONG_KIND: Final = {
    "world": "This is the save of a whole world. Give it to the world's load_state.",
    "meter": "This is the save of one relationship. Give it to a meter's load_state.",
}

_T = TypeVar("_T")
_Ids = tuple[str, str]


class SavedWorld:
    """A world that has been read and checked. It can be installed once."""

    def __init__(self, day: int, clock: ClockState, in_conversation: bool, version: int) -> None:
        self.version: int = version
        self.day: int = day
        self.clock: ClockState = clock
        self.in_conversation: bool = in_conversation
        # By character and target.
        self.states: dict[_Ids, State] = {}
        self.opening_tiers: dict[_Ids, str] = {}
        self.provisional: set[_Ids] = set()


def save_world(world: Registry) -> dict[str, Any]:
    links = [link for link in world.everyone if link.character_id]
    _check_count(len(links))
    book = rulebook.Rulebook()
    entries = [_write_entry(link, book) for link in links]
    clock: dict[str, object] = {"progress": numerals.write_real(world.clock.progress)}
    if world.clock.reading is not None:
        clock["reading"] = numerals.write_whole(world.clock.reading)
    return {
        **_write_head("world", world.today),
        "clock": clock,
        "in_conversation": world.opening_tiers is not None,
        **book.write(),
        "relationships": entries,
    }


def read_world(data: object) -> SavedWorld:
    return _read_document(data, "world", _read_world)


def save_meter(state: State) -> dict[str, Any]:
    return {**_write_head("meter", state.day), **states.write(state, state.day)}


def read_meter(data: object, settings: Settings) -> State:
    def read(document: dict[str, Any]) -> State:
        shapes.section(document, (*_HEAD, *states.KEYS))
        day = required(document, "day", numerals.count)
        return states.read(document, settings, tables_for(settings), day, int(document["format"]))

    return _read_document(data, "meter", read)


def _check_count(relationships: int) -> None:
    if relationships > MAX_RELATIONSHIPS:
        raise SaveError(
            f"There are {relationships:,} relationships, and a save holds {MAX_RELATIONSHIPS:,}. "
            "Remove the characters that are no longer needed.",
            "too_large",
        )


def _write_head(kind: str, day: int) -> dict[str, Any]:
    return {_MARK: kind, "format": FORMAT, "day": numerals.write_whole(day)}


def _write_entry(link: Link, book: rulebook.Rulebook) -> dict[str, Any]:
    entry: dict[str, Any] = {"id": link.character_id}
    if link.target_id != _USUAL_TARGET:
        entry["target"] = link.target_id
    entry["rules"] = book.number(link.state.settings)
    if link.context.opening_tiers and link in link.context.opening_tiers:
        entry["opening_tier"] = link.context.opening_tiers[link]
    if link.stage == PROVISIONAL:
        entry["provisional"] = True
    return entry | states.write(link.state, link.context.today)


def _read_document(value: object, kind: str, read: Callable[[dict[str, Any]], _T]) -> _T:
    try:
        data = shapes.dictionary(value)
        _check_head(data, kind)
        return read(data)
    except SaveError:
        raise
    except RelationshipError as error:
        message = str(error)
        raise SaveError(message[1:] if message.startswith(".") else f"The save{message}") from None


def _check_head(data: dict[str, Any], kind: str) -> None:
    if _MARK not in data:
        raise RelationshipError(
            f" has no key {_MARK!r}, so it is not a save of Relationship Meter. "
            "Use what save_state or save_file gave."
        )
    # First, since a newer format may differ in any other way.
    version = required(data, "format", lambda value: inputs.whole(value, "", 1))
    if version > FORMAT:
        raise SaveError(
            f"format is {version}, which is newer than this release reads ({FORMAT}). "
            "Update the game, or Relationship Meter.",
            "newer",
        )
    found = required(data, _MARK, shapes.words)
    if found != kind:
        fix = _WRONG_KIND.get(found, f"Use {kind!r}.")
        raise shapes.inside(f".{_MARK}", shapes.refuse(found, fix))
    optional(data, "written_at", shapes.words, "")


def _read_world(data: dict[str, Any]) -> SavedWorld:
    shapes.section(data, _WORLD_KEYS)
    entries = required(data, "relationships", lambda each: shapes.sequence(each, sys.maxsize))
    _check_count(len(entries))
    saved = SavedWorld(
        required(data, "day", _read_day),
        required(data, "clock", _read_clock),
        optional(data, "in_conversation", shapes.flag, False),
        int(data["format"]),
    )
    rules = [(each, tables_for(each)) for each in rulebook.read(data, MAX_RELATIONSHIPS)]
    read_rules = rulebook.entry_of(rules, "rules")
    for index, entry in enumerate(entries):
        try:
            _read_entry(entry, saved, read_rules)
        except RelationshipError as error:
            name = entry.get("id") if isinstance(entry, dict) else None
            who = f"({show(name)})" if isinstance(name, str) else ""
            raise shapes.inside(f".relationships[{index}]{who}", error) from None
    return saved


def _read_entry(
    value: object, saved: SavedWorld, read_rules: Callable[[Any], tuple[Settings, Tables]]
) -> None:
    data = shapes.section(value, _ENTRY_KEYS)
    ids = required(data, "id", shapes.name), optional(data, "target", shapes.name, _USUAL_TARGET)
    if ids in saved.states:
        raise RelationshipError(" has the id and target of an earlier one. Keep one of the two.")
    settings, tables = required(data, "rules", read_rules)
    saved.states[ids] = states.read(data, settings, tables, saved.day, saved.version)
    if optional(data, "provisional", shapes.flag, False):
        saved.provisional.add(ids)
    if "opening_tier" in data:
        saved.opening_tiers[ids] = required(data, "opening_tier", shapes.name)


def _read_day(value: object) -> int:
    return inputs.whole(numerals.count(value), "")


def _read_clock(value: object) -> ClockState:
    data = shapes.section(value, ("progress", "reading"))
    clock = ClockState()
    clock.progress = required(data, "progress", _read_progress)
    clock.reading = optional(data, "reading", numerals.whole, None)
    clock.is_from_save = clock.reading is not None
    return clock


def _read_progress(value: object) -> float:
    progress = numerals.real(value)
    if not 0.0 <= progress < 1.0:
        raise shapes.refuse(value, "Use a number from 0 to below 1.")
    return progress
