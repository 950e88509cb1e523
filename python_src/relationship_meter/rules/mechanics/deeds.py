"""Named deeds, and verdicts: any mix of named deeds and axis changes as one exchange."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from ..base import inputs
from ..base.errors import RelationshipError
from ..base.hints import mypyc_attr
from ..base.units import to_units
from ..definitions.parts import Deed
from ..model.receipt import Receipt, add_note
from ..model.state import State
from ..model.tables import AxisAmount, DeedRule, Tables, losses_first
from . import conversion, exchange, memories, mood, pipeline, repair, rifts, tallies
from .exchange import Offer
from .options import USUAL, Options
from .rifts import Rift

_NOTED_DETAILS: Final = 8


@mypyc_attr(acyclic=True, free_list_len=1)
class Act:
    """One named deed, with its details checked and read."""

    def __init__(self, tables: Tables, name: object, details: object) -> None:
        self.rule: DeedRule = inputs.lookup(name, "deed", tables.deed_by_name)
        self.details: object = details
        self.cancelled: bool = False
        self.has_bonus: bool = False
        self.memory_id: int = 0
        self.unknown_details: tuple[str, ...] = ()
        if details is not None:
            self._read(inputs.mapping(details, "details"), self.rule.deed)

    def _read(self, given: dict[str, object], deed: Deed) -> None:
        self.cancelled = not _take_flag(given, deed.unless_false, True)
        self.has_bonus = _take_flag(given, deed.bonus_detail, False)
        memory = given.pop("memory", None) if deed.needs_memory else None
        self.memory_id = 0 if memory is None else inputs.whole(memory, "details.memory")
        self.unknown_details = tuple(given)[:_NOTED_DETAILS]


def _take_flag(details: dict[str, object], key: str, default: bool) -> bool:
    return inputs.flag(details.pop(key, default), f"details.{key}") if key else default


@mypyc_attr(acyclic=True, free_list_len=1)
class Verdict(Offer):
    """Any mix of named deeds and amounts. Adding to it checks the input and changes no state."""

    def __init__(self, tables: Tables, reason: str, kind: str = "deed") -> None:
        super().__init__(kind, reason)
        self.tables: Tables = tables
        self.acts: list[Act] = []
        self.changes: list[AxisAmount] = []
        self.notes: list[str] = []

    def add_deed(self, name: object, details: object = None) -> None:
        self.acts.append(Act(self.tables, name, details))

    def add_changes(self, changes: object) -> None:
        """Add amounts by axis name. Zeros are left out."""
        for name, amount in inputs.amounts(changes, "changes").items():
            axis = inputs.lookup(name, "axis", self.tables.axis_by_name)
            if amount:
                self.changes.append(AxisAmount(axis, to_units(amount)))
        self.changes.sort(key=losses_first)

    def given_back(self, source: Tables, target: Tables) -> Offer:
        verdict = Verdict(target, self.reason, self.kind)
        for act in self.acts:
            verdict.add_deed(act.rule.name, act.details)
        amounts = {change.axis.name: change.amount for change in self.changes}
        verdict.changes = conversion.convert(amounts, source, target, 1.0, True)
        return verdict

    def carry_out(self, state: State, options: Options) -> Receipt:
        is_past_count = bool(self.acts) and not self.changes
        for act in self.acts:
            is_past_count = is_past_count and _is_spent(state, act, options)
        if is_past_count and options.is_contact:
            exchange.contact(state)
        receipt = self.new_receipt(state) if is_past_count else exchange.begin(state, self, options)
        for note in self.notes:
            add_note(receipt, note)
        counted = False
        for act in self.acts:
            counted = _perform(state, receipt, act, options) or counted
        for change in self.changes:
            exchange.unnamed(
                state, receipt, change.axis, change.amount, pipeline.Treatment(options)
            )
        if is_past_count:
            return exchange.record(state, receipt)
        # An event whose deed failed its condition can be tried again.
        return exchange.finish(state, receipt, options if counted or self.changes else USUAL)


class Evaluated(Offer):
    """A language model's evaluation. The code that reads one is imported only when needed."""

    def __init__(self, reason: str, apply: Callable[[State], Receipt]) -> None:
        super().__init__("evaluation", reason)
        self._apply: Callable[[State], Receipt] = apply

    def carry_out(self, state: State, options: Options) -> Receipt:
        return self._apply(state)


def recall_deed(tables: Tables) -> str:
    """The name of the profile's deed for bringing up a memory."""
    for rule in tables.deed_by_name.values():
        if rule.deed.needs_memory:
            return rule.name
    raise RelationshipError(
        "The profile has no deed that recalls a memory. Add one with needs_memory, or use the "
        "companion profile."
    )


def _is_spent(state: State, act: Act, options: Options) -> bool:
    per_day = 0 if options.is_unlimited else act.rule.per_day
    return 0 < per_day <= tallies.today(state, act.rule.repeat_key)


def _perform(state: State, receipt: Receipt, act: Act, options: Options) -> bool:
    """Return whether it counted."""
    deed = act.rule.deed
    for key in act.unknown_details:
        add_note(receipt, f"unknown_detail:{key}")
    obstacle = rifts.obstacle(state, act.rule.rift_role) or _unmet_condition(state, act)
    if obstacle:
        add_note(receipt, obstacle)
        return False
    changes = act.rule.changes
    if act.cancelled:
        add_note(receipt, f"not_{deed.unless_false}")
        changes = [change for change in changes if change.axis.name not in deed.cancelled_axes]
    if _is_spent(state, act, options):
        add_note(receipt, "per_day")
        for change in changes:
            receipt.add(change.axis.name, "base", change.amount)
            pipeline.adjust(receipt, change.axis, "per_day", change.amount, 0)
        return False
    treatment = pipeline.Treatment(options)
    if not options.is_unlimited:
        treatment.repeat_scale = tallies.count(state, act.rule.repeat_key)
    rift = state.find(Rift)
    if rift is not None and deed.rift_role in ("apology", "resolution"):
        repair.mend(state, receipt, deed, changes, rift, options.scale)
        # A second apology has a second hurt to soothe, so it is no repeat.
        treatment.repeat_scale = 1.0
    else:
        _offer(state, receipt, act.rule, changes, treatment)
    if act.memory_id:
        memories.count_recall(state, act.memory_id)
    pleasure, arousal, dominance = act.rule.mood
    pleasure += deed.bonus_pleasure if act.has_bonus else 0.0
    strength = treatment.repeat_scale if pleasure > 0 else 1.0
    mood.push(state, pleasure * strength, arousal * strength, dominance * strength)
    return True


def _unmet_condition(state: State, act: Act) -> str:
    deed = act.rule.deed
    if not act.rule.in_mode:
        return "wrong_mode"
    if state.tier < act.rule.min_tier:
        return "tier_too_low"
    if deed.needs_gate and deed.needs_gate not in state.open_gates:
        return "gate_closed"
    if deed.needs_memory and memories.find(state, act.memory_id) is None:
        return "no_such_memory"
    if act.cancelled and not deed.cancelled_axes:
        return f"not_{deed.unless_false}"
    return ""


def _offer(
    state: State,
    receipt: Receipt,
    rule: DeedRule,
    changes: list[AxisAmount],
    treatment: pipeline.Treatment,
) -> None:
    if rule.deed.scaled_by:
        treatment.trait_scale = 0.5 + getattr(state.personality(), rule.deed.scaled_by)
    rift = rifts.hurt(state) if rule.opens_rift else None
    for change in changes:
        treatment.mode_scale = change.mode_scale
        real = pipeline.offer(state, receipt, change.axis, change.amount, treatment)
        if rift is not None:
            rift.taken[change.axis.name] = max(rift.taken.get(change.axis.name, 0) - real, 0)
