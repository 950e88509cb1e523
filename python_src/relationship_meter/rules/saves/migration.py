"""What a relationship saved before format 3 lacks, worked out from what it has."""

from __future__ import annotations

from typing import Any, Final

from ..base import inputs, numerals, shapes
from ..mechanics import ended_promises
from ..model.ledger import Ledger, Reason
from ..model.state import Portable, State

_OWN_KINDS: Final = ("set", "absence", "forget", "other", "earlier", "range")
_KIND_BY_PREFIX: Final = {
    "member": "share",
    "stance": "share",
    "witnessed": "witness",
    "kept": "promise",
    "broken": "promise",
}
_KIND_BY_REACTION: Final = {"": "", "approves": "reaction", "disapproves": "reaction"}


def bring_up_to_date(
    state: State, packed: Portable, ledger: Ledger, data: dict[str, Any], version: int
) -> None:
    for receipt in state.history():
        kind = _KIND_BY_REACTION.get(receipt.reaction, "gift") or _kind_of(receipt.reason)
        receipt.kind = "deed" if kind in ("other", "earlier", "range") else kind
        prefix, _, rest = receipt.reason.partition(":")
        if kind in ("share", "witness"):
            receipt.source_id = rest
        elif kind == "promise" and version > 1:
            ended_promises.note(state, rest, prefix == "kept", receipt.day)
    packed.mechanics = state.mechanics
    if version == 1:
        ledger.reasons = _unexplained(state, packed)
    elif "reasons" in data:
        saved = shapes.required(data, "reasons", shapes.by_name(numerals.amounts))
        for axis, amounts in saved.items():
            ledger.reasons[axis] = {(_kind_of(text), text): n for text, n in amounts.items()}


def _kind_of(reason: str) -> str:
    """Those formats told the addon's own reasons only by their spelling."""
    if reason in _OWN_KINDS or reason == "evaluation":
        return reason
    prefix, _, rest = reason.partition(":")
    is_name = rest.strip() and len(rest) <= inputs.MAX_NAME
    return _KIND_BY_PREFIX.get(prefix, "deed") if is_name else "deed"


def _unexplained(state: State, packed: Portable) -> dict[str, dict[Reason, int]]:
    """Format 1 kept no reasons but its receipts'."""
    rest = packed.values.copy()
    for receipt in state.history():
        for axis, _, amount in receipt.entries:
            rest[axis] = rest.get(axis, 0) - amount
    return {axis: {("earlier", "earlier"): amount} for axis, amount in rest.items() if amount}
