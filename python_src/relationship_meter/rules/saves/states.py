"""One relationship's state in a save. All goes by name, so that it fits any later profile."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ..base import numerals, shapes
from ..base.errors import RelationshipError
from ..base.numerals import count, write_amounts, write_whole
from ..base.shapes import flag, optional, required
from ..definitions.settings import Settings
from ..mechanics import catalogue, rule_switch, status, tiers
from ..model.layer import ATTITUDE, SWAY, Beneath, Layer
from ..model.ledger import Ledger
from ..model.mechanic import MECHANICS, Mechanic
from ..model.receipt import Receipt
from ..model.state import Portable, State
from ..model.tables import Tables
from . import history

if TYPE_CHECKING:
    from ..definitions.renames import Renames

KEYS: Final = (
    *("tier", "earlier_tiers", "values", "trends", "day", "gained_today", "open_gates"),
    *("milestones", "has_met", "contacted_today", "contact_day", "idle_days", "history"),
    *("untaken_milestones", "starts", "reasons"),
    *("leanings", "earned_tier", "earned_gates", "held_between"),
    *catalogue.KEYS,
)


def write(state: State, today: int) -> dict[str, Any]:
    packed = rule_switch.pack(state)
    data: dict[str, Any] = {"tier": packed.tiers[0], "values": write_amounts(packed.values)}
    if state.day != today:
        data["day"] = write_whole(state.day)
    is_contacted = state.contact_day == state.day
    if state.has_met and state.contact_day != _usual_contact_day(state, is_contacted):
        data["contact_day"] = write_whole(state.contact_day)
    rest: dict[str, Any] = {
        "earlier_tiers": list(packed.tiers[1:]),
        "trends": packed.trends,
        "gained_today": write_amounts(packed.gained),
        "open_gates": list(packed.open_gates),
        "milestones": list(state.reached),
        "untaken_milestones": list(state.untaken),
        "has_met": state.has_met,
        "contacted_today": is_contacted,
        "idle_days": write_whole(state.idle_days),
    }
    for mechanic in packed.mechanics:
        rest |= mechanic.write()
    if state.beneath:
        rest |= _write_layers(state)
    rest["history"] = history.write(state.history())
    starts = state.starts() if state.ledger is None else state.ledger.starts
    rest["starts"] = write_amounts(shapes.without_defaults(starts))
    if state.ledger is not None:
        rest["reasons"] = _write_reasons(state.ledger)
    return data | shapes.without_defaults(rest)


def read(
    data: dict[str, Any],
    settings: Settings,
    tables: Tables,
    today: int,
    version: int,
    renames: Renames | None = None,
) -> State:
    """A new state under these rules, which need not be those that it was saved under."""
    state = State(settings, tables, optional(data, "day", count, today))
    state.idle_days = optional(data, "idle_days", count, 0)
    is_contacted = optional(data, "contacted_today", flag, False)
    if optional(data, "has_met", flag, False) or is_contacted:
        usual = _usual_contact_day(state, is_contacted)
        state.contact_day = optional(data, "contact_day", numerals.whole, usual)
    state.reached = optional(data, "milestones", _read_name_set, ())
    receipts: list[Receipt] = optional(data, "history", history.read, [])
    state.set_history(receipts)
    untaken = optional(data, "untaken_milestones", shapes.names, None)
    if untaken:
        state.untaken = tuple([name for name in dict.fromkeys(untaken) if name in state.reached])
    packed = _read_portable(data, state.day)
    state.mechanics = packed.mechanics
    ledger = Ledger(dict.fromkeys(packed.values, 0))
    if "starts" in data:
        ledger.starts |= required(data, "starts", numerals.amounts)
    if version < 3:
        from . import migration

        migration.bring_up_to_date(state, packed, ledger, data, version)
    elif "reasons" in data:
        _add_reasons(ledger, required(data, "reasons", _read_reasons))
    if "leanings" in data:
        state.leanings = tuple(required(data, "leanings", _read_leanings))
    held = _read_held(data)
    if renames is not None:
        from . import renaming

        held = renaming.rename_state(renames, state, packed, ledger, held)
    if held:
        _hold_beneath(state, held)
    rule_switch.unpack(state, status.tables_in_force(tables, packed.mechanics), packed)
    if ledger.reasons or ledger.starts != state.starts():
        ledger.starts = state.starts() | ledger.starts
        state.ledger = ledger
    return state


def _usual_contact_day(state: State, is_contacted: bool) -> int:
    """It differs only where days have passed that did not fade."""
    return state.day if is_contacted else state.day - state.idle_days - 1


def _write_reasons(ledger: Ledger) -> dict[str, object]:
    written: dict[str, object] = {}
    for axis, amounts in ledger.reasons.items():
        by_kind: dict[str, dict[str, object]] = {}
        for reason, amount in amounts.items():
            by_kind.setdefault(reason[0], {})[reason[1]] = numerals.write_amount(amount)
        written[axis] = by_kind
    return written


def _add_reasons(ledger: Ledger, saved: dict[str, dict[str, dict[str, int]]]) -> None:
    for axis, by_kind in saved.items():
        ledger.reasons[axis] = {
            (kind, text): amount
            for kind, texts in by_kind.items()
            for text, amount in texts.items()
        }


def _write_layers(state: State) -> dict[str, Any]:
    rows = [[each.tier, *each.open_gates] for each in state.beneath]
    return {
        "leanings": [
            [each.kind, each.reason, each.axis, numerals.write_amount(each.amount)]
            for each in state.leanings
        ],
        "earned_tier": rows[0][0],
        "earned_gates": rows[0][1:],
        "held_between": rows[1:] if any(row != rows[0] for row in rows) else [],
    }


def _read_held(data: dict[str, Any]) -> list[list[str]]:
    """Beneath each layer in turn: the tier, and then the open gates."""
    gates: list[str] = optional(data, "earned_gates", shapes.names, [])
    between: list[list[str]] = optional(data, "held_between", _read_held_rows, [])
    if "earned_tier" not in data:
        return []
    return [[required(data, "earned_tier", shapes.name), *gates], *between]


def _read_held_row(value: object) -> list[str]:
    row = shapes.names(value)
    if not row:
        raise RelationshipError(" is empty. Use [a tier, and any open gates].")
    return row


def _hold_beneath(state: State, held: list[list[str]]) -> None:
    beneath: list[Beneath] = []
    for index, layer in enumerate(tiers.layers_of(state)):
        row = held[min(index, len(held) - 1)]
        beneath.append(Beneath(layer.identity(), row[0], tuple(sorted(set(row[1:])))))
    state.beneath = tuple(beneath)


def _read_leaning(value: object) -> Layer:
    row = shapes.sequence(value)
    if len(row) != 4 or row[0] not in (ATTITUDE, SWAY):
        raise shapes.refuse(value, "Use ['attitude' or 'sway', a tag or a faction, axis, amount].")
    reason, axis = shapes.at(row, 1, shapes.words), shapes.at(row, 2, shapes.name)
    return Layer(row[0], reason, axis, shapes.at(row, 3, numerals.amount))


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
_read_reasons: Final = shapes.by_name(shapes.by_name(numerals.amounts))
_read_leanings: Final = shapes.list_of(_read_leaning)
_read_held_rows: Final = shapes.list_of(_read_held_row)
