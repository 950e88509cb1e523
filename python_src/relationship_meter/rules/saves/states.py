"""One relationship's state in a save. All goes by name, so that it fits any later profile."""

from __future__ import annotations

from typing import Any, Final

from ..base import numerals, shapes
from ..base.numerals import count, write_amounts, write_whole
from ..base.shapes import flag, optional, required
from ..definitions.settings import Settings
from ..mechanics import catalogue, rule_switch, status
from ..model.state import MECHANICS, Mechanic, Portable, State
from ..model.tables import Tables
from . import history

KEYS: Final = (
    *("tier", "earlier_tiers", "values", "trends", "day", "gained_today", "open_gates"),
    *("milestones", "has_met", "contacted_today", "idle_days", "history"),
    *("untaken_milestones", "starts", "reasons"),
    *catalogue.KEYS,
)


def write(state: State, today: int) -> dict[str, Any]:
    packed = rule_switch.pack(state)
    data: dict[str, Any] = {"tier": packed.tiers[0], "values": write_amounts(packed.values)}
    if state.day != today:
        data["day"] = write_whole(state.day)
    rest: dict[str, Any] = {
        "earlier_tiers": list(packed.tiers[1:]),
        "trends": packed.trends,
        "gained_today": write_amounts(packed.gained),
        "open_gates": list(packed.open_gates),
        "milestones": list(state.reached),
        "untaken_milestones": list(state.untaken),
        "has_met": state.has_met,
        "contacted_today": state.contacted,
        "idle_days": write_whole(state.idle_days),
    }
    for mechanic in packed.mechanics:
        rest |= mechanic.write()
    rest["history"] = state.history and history.write(state.history)
    starts = state.starts() if state.ledger is None else state.ledger.starts
    rest["starts"] = write_amounts(shapes.without_defaults(starts))
    if state.ledger is not None:
        rest["reasons"] = {axis: write_amounts(n) for axis, n in state.ledger.reasons().items()}
    return data | shapes.without_defaults(rest)


def read(
    data: dict[str, Any], settings: Settings, tables: Tables, today: int, version: int
) -> State:
    """A new state under these rules, which need not be those that it was saved under."""
    state = State(settings, tables, optional(data, "day", count, today))
    state.has_met = optional(data, "has_met", flag, False)
    state.contacted = optional(data, "contacted_today", flag, False)
    state.idle_days = optional(data, "idle_days", count, 0)
    state.reached = optional(data, "milestones", _read_name_set, ())
    state.history = optional(data, "history", history.read, None)
    state.has_idle_receipt = False in [each.has_moved for each in state.history or ()]
    untaken = optional(data, "untaken_milestones", shapes.names, None)
    if untaken:
        state.untaken = tuple([name for name in dict.fromkeys(untaken) if name in state.reached])
    packed = _read_portable(data, state.day)
    starts = dict.fromkeys(packed.values, 0)
    if version > 1:
        saved: dict[str, int] = optional(data, "starts", numerals.amounts, {})
        starts |= saved
        reasons = optional(data, "reasons", _read_reasons, None)
    else:
        reasons = _guess_reasons(state, packed)
    rule_switch.unpack(state, status.tables_in_force(tables, packed.mechanics), packed)
    rule_switch.note_starts(state, starts)
    if reasons:
        state.need_ledger().reasons().update(reasons)
    return state


def _guess_reasons(state: State, packed: Portable) -> dict[str, dict[str, int]]:
    """Format 1 kept no reasons but its receipts'."""
    unexplained = packed.values.copy()
    for receipt in state.history or ():
        for axis, _, amount in receipt.entries:
            unexplained[axis] = unexplained.get(axis, 0) - amount
    return {axis: {"earlier": amount} for axis, amount in unexplained.items() if amount}


def _read_portable(data: dict[str, Any], day: int) -> Portable:
    packed = Portable(day)
    packed.values = required(data, "values", numerals.amounts)
    packed.trends = optional(data, "trends", _read_trends, {})
    packed.gained = optional(data, "gained_today", numerals.unsigned_amounts, {})
    earlier: list[str] = optional(data, "earlier_tiers", shapes.names, [])
    packed.tiers = (required(data, "tier", shapes.name), *earlier)
    packed.open_gates = optional(data, "open_gates", _read_name_set, ())
    packed.mechanics = _read_mechanics(data)
    return packed


def _read_mechanics(data: dict[str, Any]) -> tuple[Mechanic, ...]:
    lacks = data.keys().isdisjoint
    mechanics = [kind() for kind in MECHANICS if not lacks(kind.KEYS)]
    for mechanic in mechanics:
        mechanic.read(data)
    return tuple(mechanics)


def _read_trend(value: object) -> int:
    sign = numerals.whole(value)
    if not -1 <= sign <= 1:
        raise shapes.refuse(value, "Use -1, 0 or 1.")
    return sign


def _read_name_set(value: object) -> tuple[str, ...]:
    return tuple(sorted(set(shapes.names(value))))


_read_trends: Final = shapes.by_name(_read_trend)
_read_reasons: Final = shapes.by_name(shapes.by_name(numerals.amount))
