"""A whole save as plain data, of a world or of one relationship.

Loading has two steps. Reading checks everything and builds new states, touching nothing in play.
Installing them cannot fail. So a save is never half loaded.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final, TypeVar

from ..base import inputs, json_values, numerals, shapes
from ..base.errors import RelationshipError, show
from ..base.shapes import optional, required
from ..definitions.renames import Renames
from ..definitions.settings import Settings
from ..mechanics import rule_switch
from ..model.clock import ClockState
from ..model.state import State
from ..model.tables import tables_for
from ..runtime.character import NO_PLAY, NO_SETUP, PROVISIONAL, STORED, CharacterPlay, Link
from ..runtime.context import WorldPlay
from ..runtime.journal import Moment, SavedPair
from ..runtime.registry import Registry
from ..runtime.transaction import check_outside_hooks
from . import cast_entries, rulebook, states
from .errors import SaveError

FORMAT: Final = 3
MAX_RELATIONSHIPS: Final = 1_000_000

_MARK: Final = "relationship_meter"
_HEAD: Final = (_MARK, "format", "written_at", "day")
WORLD_KEYS: Final = (
    *(*_HEAD, "clock", "in_conversation", "data"),
    *(*rulebook.KEYS, "characters", "relationships"),
)
PLACE_KEYS: Final = ("id", "target", "rules", "own_rules", "opening_tier", "provisional")
"""What a relationship has in a world's save, beside its state."""
_ENTRY_KEYS: Final = dict.fromkeys((*PLACE_KEYS, *states.KEYS))
_USUAL_TARGET: Final = "player"
_WRONG_KIND: Final = {
    "world": "This is the save of a whole world. Give it to the world's load_state.",
    "meter": "This is the save of one relationship. Give it to a meter's load_state.",
}

_T = TypeVar("_T")


def save_world(registry: Registry) -> dict[str, Any]:
    book, play = rulebook.Rulebook(), registry.play
    entries = []
    for link in links_to_save(registry):
        registry.catch_up(link)
        entries.append(write_entry(as_saved(link), play, book))
    characters = {name: character.play for name, character in registry.characters.items()}
    return put_together(play, book, list(write_cast(characters, book)), entries)


def links_to_save(registry: Registry) -> list[Link]:
    check_outside_hooks(registry)
    links = [link for link in registry.all_stored() if link.character_id]
    _check_count(len(links))
    return links


def as_saved(link: Link) -> SavedPair:
    """The result holds the link's own state, and not a copy."""
    pair = SavedPair(link.character_id, link.target_id, link.state, link.stage)
    pair.own_rules = link.own_rules
    return pair


def write_entry(pair: SavedPair, play: WorldPlay, book: rulebook.Rulebook) -> dict[str, Any]:
    assert pair.state is not None
    entry: dict[str, Any] = {"id": pair.character_id}
    if pair.target_id != _USUAL_TARGET:
        entry["target"] = pair.target_id
    entry["rules"] = book.number(pair.state.settings)
    if pair.own_rules is not None:
        entry["own_rules"] = book.number(pair.own_rules)
    if play.opening_tiers and (pair.character_id, pair.target_id) in play.opening_tiers:
        entry["opening_tier"] = play.opening_tiers[pair.character_id, pair.target_id]
    if pair.stage == PROVISIONAL:
        entry["provisional"] = True
    return entry | states.write(pair.state, play.day)


def write_cast(
    characters: dict[str, CharacterPlay], book: rulebook.Rulebook
) -> Iterator[dict[str, Any]]:
    for name in sorted(characters):
        if characters[name] != NO_PLAY:
            yield cast_entries.write(name, characters[name], book)


def put_together(
    play: WorldPlay, book: rulebook.Rulebook, cast: Sequence[object], entries: Sequence[object]
) -> dict[str, Any]:
    return {**_write_world(play), **book.write(), "characters": cast, "relationships": entries}


def read_world(data: object, renames: Renames | None = None) -> Moment:
    return _read_document(data, "world", lambda each: _read_world(each, renames).finish())


def entry_checker(head: object) -> Callable[[object], None]:
    """Checks a world's save that has no relationships. The result then checks them one by one."""
    return _read_document(head, "world", lambda each: _read_world(each, None)).check_relationship


def save_meter(state: State, today: int) -> dict[str, Any]:
    """`days_ahead` counts the days that passed for this relationship alone."""
    ahead = {"days_ahead": numerals.write_whole(max(state.day - today, 0))}
    head = _write_head("meter", state.day) | shapes.without_defaults(ahead)
    return head | states.write(state, state.day)


def read_meter(data: object, settings: Settings, today: int, renames: Renames | None) -> State:
    """It takes the date of the game that it is loaded into."""

    def read(document: dict[str, Any]) -> State:
        shapes.section(document, (*_HEAD, "days_ahead", *states.KEYS))
        day, version = required(document, "day", numerals.count), int(document["format"])
        state = states.read(document, settings, tables_for(settings), day, version, renames)
        rule_switch.move_to_day(state, today + optional(document, "days_ahead", numerals.count, 0))
        return state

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


def _write_world(play: WorldPlay) -> dict[str, Any]:
    clock: dict[str, object] = {"progress": numerals.write_real(play.clock.progress)}
    if play.clock.reading is not None:
        clock["reading"] = numerals.write_whole(play.clock.reading)
    head = _write_head("world", play.day)
    head |= {"clock": clock, "in_conversation": play.opening_tiers is not None}
    return head | shapes.without_defaults({"data": json_values.write(play.data)})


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


def _read_world(data: dict[str, Any], renames: Renames | None) -> _WorldReader:
    shapes.section(data, WORLD_KEYS)
    entries = required(data, "relationships", lambda each: shapes.sequence(each, sys.maxsize))
    _check_count(len(entries))
    world = WorldPlay(required(data, "day", _read_day))
    world.clock = required(data, "clock", _read_clock)
    world.opening_tiers = {} if optional(data, "in_conversation", shapes.flag, False) else None
    world.data = optional(data, "data", json_values.read, {})
    reader = _WorldReader(data, Moment(world), renames)
    if "characters" in data:
        cast = required(data, "characters", lambda each: shapes.sequence(each, MAX_RELATIONSHIPS))
        _read_each("characters", cast, reader.read_character)
    _read_each("relationships", entries, reader.read_relationship)
    return reader


def _read_each(key: str, entries: Sequence[object], read: Callable[[object], object]) -> None:
    for index, entry in enumerate(entries):
        try:
            read(entry)
        except RelationshipError as error:
            name = entry.get("id") if isinstance(entry, dict) else None
            who = f"({show(name)})" if isinstance(name, str) else ""
            raise shapes.inside(f".{key}[{index}]{who}", error) from None


class _WorldReader:
    def __init__(self, data: dict[str, Any], moment: Moment, renames: Renames | None) -> None:
        self._moment, self._renames, self._version = moment, renames, int(data["format"])
        self._book = rulebook.SavedRules(data, MAX_RELATIONSHIPS, self._version)
        if renames is not None:
            self._book.settings = [renames.record(each) for each in self._book.settings]
        self._read_rules = rulebook.entry_of(self._book.settings, "rules")
        # Each id as it was saved, by what it is now.
        self._old_ids: dict[str, str] = {}

    def read_character(self, value: object) -> None:
        saved_id, play = cast_entries.read(value, self._book, self._renames)
        name = self._renamed(saved_id)
        if name in self._moment.characters:
            raise RelationshipError(" has the id of an earlier one. Keep one of the two.")
        self._moment.characters[name] = NO_SETUP, play

    def read_relationship(self, value: object) -> SavedPair:
        data, world = shapes.section(value, _ENTRY_KEYS), self._moment.world
        name = self._renamed(required(data, "id", shapes.name))
        target = self._renamed(optional(data, "target", shapes.name, _USUAL_TARGET))
        if (name, target) in self._moment.pairs:
            raise RelationshipError(
                " has the id and target of an earlier one. Keep one of the two."
            )
        rules = required(data, "rules", self._read_rules)
        state = states.read(data, rules, tables_for(rules), world.day, self._version, self._renames)
        stage = PROVISIONAL if optional(data, "provisional", shapes.flag, False) else STORED
        saved = self._moment.pairs[name, target] = SavedPair(name, target, state, stage)
        saved.own_rules = optional(data, "own_rules", self._read_rules, None)
        tier = optional(data, "opening_tier", shapes.name, "")
        if tier and world.opening_tiers is not None:
            renamed = self._renames.name("tiers", tier) if self._renames else tier
            world.opening_tiers[name, target] = renamed
        return saved

    def check_relationship(self, value: object) -> None:
        """It keeps no state, since freeing them all at the end would take a while."""
        _check_count(len(self._moment.pairs) + 1)
        self.read_relationship(value).state = None

    def finish(self) -> Moment:
        cast_entries.add_unlisted(self._moment)
        return self._moment

    def _renamed(self, saved_id: str) -> str:
        if self._renames is None:
            return saved_id
        name = self._renames.name("characters", saved_id)
        if self._old_ids.setdefault(name, saved_id) != saved_id:
            self._renames.names("characters", [self._old_ids[name], saved_id])
        return name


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
