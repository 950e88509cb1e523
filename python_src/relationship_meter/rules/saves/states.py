"""One relationship's state in a save. All goes by name, so that it fits any later profile."""

from __future__ import annotations

from typing import Any, Final

from ..base import numerals, shapes
from ..base.numerals import count, write_whole
from ..base.shapes import flag, optional, required, words
from ..definitions.settings import Settings
from ..mechanics import rule_switch
from ..model.state import Portable, State
from ..model.tables import Tables
from . import history, pieces

KEYS: Final = (
    *("tier", "earlier_tiers", "values", "trends", "day", "gained_today", "open_gates"),
    *("milestones", "ceiling", "has_met", "contacted_today", "idle_days", "away"),
    *("returned_after", "tallies", "mood", "rift", "impressions", "next_memory_id", "memories"),
    "history",
)


def write(state: State, today: int) -> dict[str, Any]:
    packed = rule_switch.pack(state)
    data: dict[str, Any] = {"tier": packed.tiers[0], "values": pieces.write_amounts(packed.values)}
    if state.day != today:
        data["day"] = write_whole(state.day)
    rest = {
        "earlier_tiers": list(packed.tiers[1:]),
        "trends": packed.trends,
        "gained_today": pieces.write_amounts(packed.gained),
        "open_gates": list(packed.open_gates),
        "milestones": list(state.reached),
        "ceiling": state.ceiling,
        "has_met": state.has_met,
        "contacted_today": state.contacted,
        "idle_days": write_whole(state.idle_days),
        "away": state.away,
        "returned_after": write_whole(state.returned_after),
        "tallies": state.tallies and pieces.write_tallies(state.tallies),
        "mood": packed.mood and pieces.write_mood(packed.mood),
        "rift": packed.rift and pieces.write_rift(packed.rift),
        "impressions": state.impressions and dict(state.impressions),
        "next_memory_id": state.next_memory_id > 1 and write_whole(state.next_memory_id),
        "memories": [pieces.write_memory(each) for each in state.memories or ()],
        "history": state.history and history.write(state.history),
    }
    return data | shapes.without_defaults(rest)


def read(data: dict[str, Any], settings: Settings, tables: Tables, today: int) -> State:
    """A new state under these rules, which need not be those that it was saved under."""
    state = State(settings, tables, optional(data, "day", count, today))
    _read_contact(data, state)
    state.reached = optional(data, "milestones", _read_name_set, ())
    state.ceiling = optional(data, "ceiling", words, "")
    state.tallies = optional(data, "tallies", pieces.read_tallies, None)
    state.impressions = optional(data, "impressions", _read_impressions, None)
    state.history = optional(data, "history", history.read, None)
    state.memories = optional(data, "memories", pieces.read_memories, None)
    state.next_memory_id = optional(data, "next_memory_id", pieces.read_memory_id, 1)
    for memory in state.memories or ():
        state.next_memory_id = max(state.next_memory_id, memory.id + 1)
    rule_switch.unpack(state, tables, _read_portable(data, state.day))
    return state


def _read_portable(data: dict[str, Any], day: int) -> Portable:
    packed = Portable(day)
    packed.values = required(data, "values", _read_amounts)
    packed.trends = optional(data, "trends", _read_trends, {})
    packed.gained = optional(data, "gained_today", pieces.read_unsigned_amounts, {})
    earlier: list[str] = optional(data, "earlier_tiers", _read_names, [])
    packed.tiers = (required(data, "tier", shapes.name), *earlier)
    packed.open_gates = optional(data, "open_gates", _read_name_set, ())
    packed.mood = optional(data, "mood", pieces.read_mood, None)
    packed.rift = optional(data, "rift", pieces.read_rift, None)
    return packed


def _read_contact(data: dict[str, Any], state: State) -> None:
    state.has_met = optional(data, "has_met", flag, False)
    state.contacted = optional(data, "contacted_today", flag, False)
    state.idle_days = optional(data, "idle_days", count, 0)
    state.away = optional(data, "away", flag, False)
    state.returned_after = optional(data, "returned_after", count, 0)


def _read_trend(value: object) -> int:
    sign = numerals.whole(value)
    if not -1 <= sign <= 1:
        raise shapes.refuse(value, "Use -1, 0 or 1.")
    return sign


def _read_name_set(value: object) -> tuple[str, ...]:
    return tuple(sorted(set(_read_names(value))))


_read_amounts: Final = shapes.by_name(numerals.amount)
_read_trends: Final = shapes.by_name(_read_trend)
_read_impressions: Final = shapes.by_name(words)
_read_names: Final = shapes.list_of(shapes.name)
