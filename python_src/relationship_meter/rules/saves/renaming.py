"""Applies a patch's new names to one relationship, as it is read from a save."""

from __future__ import annotations

from ..definitions.renames import Renames
from ..model.layer import SWAY
from ..model.ledger import Ledger, Reason
from ..model.receipt import Receipt
from ..model.state import Portable, State


def rename_state(
    renames: Renames, state: State, packed: Portable, ledger: Ledger, held: list[list[str]]
) -> list[list[str]]:
    """`held` has a tier and open gates in each row. It is returned, renamed."""
    packed.values = renames.keys("axes", packed.values)
    packed.trends = renames.keys("axes", packed.trends)
    packed.gained = renames.keys("axes", packed.gained)
    packed.tiers = tuple([renames.name("tiers", name) for name in packed.tiers])
    packed.open_gates = tuple(sorted(renames.names("gates", packed.open_gates)))
    state.reached = tuple(sorted(renames.names("milestones", state.reached)))
    state.untaken = tuple(renames.names("milestones", state.untaken))
    for mechanic in packed.mechanics:
        mechanic.rename(renames)
    for layer in state.leanings:
        layer.axis = renames.name("axes", layer.axis)
        if layer.kind == SWAY:
            layer.reason = renames.name("characters", layer.reason)
    for receipt in state.history():
        _rename_receipt(renames, receipt)
    ledger.starts = renames.keys("axes", ledger.starts)
    ledger.reasons = {
        axis: _renamed_amounts(renames, amounts)
        for axis, amounts in renames.keys("axes", ledger.reasons).items()
    }
    return [[renames.name("tiers", row[0]), *renames.names("gates", row[1:])] for row in held]


def _rename_receipt(renames: Renames, receipt: Receipt) -> None:
    receipt.reason = _renamed_reason(renames, (receipt.kind, receipt.reason))[1]
    receipt.source_id = renames.name("characters", receipt.source_id)
    receipt.old_tier = renames.name("tiers", receipt.old_tier)
    receipt.new_tier = renames.name("tiers", receipt.new_tier)
    receipt.base_axis = renames.name("axes", receipt.base_axis)
    if receipt.more is not None:
        receipt.more = [(renames.name("axes", axis), cause, n) for axis, cause, n in receipt.more]


def _renamed_amounts(renames: Renames, amounts: dict[Reason, int]) -> dict[Reason, int]:
    renamed: dict[Reason, int] = {}
    for old, amount in amounts.items():
        new = _renamed_reason(renames, old)
        renamed[new] = renamed.get(new, 0) + amount
    return renamed


def _renamed_reason(renames: Renames, reason: Reason) -> Reason:
    kind, text = reason
    if kind in ("share", "witness"):
        prefix, colon, name = text.partition(":")
        return kind, prefix + colon + renames.name("characters", name)
    return kind, renames.name("deeds", text) if kind == "deed" else text
