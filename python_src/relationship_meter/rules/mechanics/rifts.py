"""Rifts and their repair: hurt, cooling, proving, ready."""

from __future__ import annotations

from typing import Final

from ..model.receipt import Receipt, offered
from ..model.state import Rift, State
from ..model.tables import Change
from . import mood

STAGES: Final = ("none", "hurt", "cooling", "proving", "ready")
RUSHED: Final = "rushed"
_COOLED_PLEASURE: Final = -0.1


def stage(state: State) -> str:
    return "none" if state.rift is None else state.rift.stage


def hurt(state: State) -> Rift:
    """Open a rift, or send the open one back to the start."""
    rift = state.rift = Rift("hurt", 0, {} if state.rift is None else state.rift.taken)
    return rift


def obstacle(state: State, role: str) -> str:
    """The note for why a deed in this role does nothing now, or "". Rushing restarts the count."""
    rift = state.rift
    if role == "apology":
        return "" if stage(state) == "hurt" else "not_hurt"
    if role != "pressure" and role != "resolution":
        return ""
    if rift is None:
        return "no_rift" if role == "resolution" else ""
    if rift.stage == "ready":
        return ""
    rift.proven = 0
    return RUSHED


def refund(rift: Rift, change: Change, in_full: bool) -> int:
    """What comes back to an axis: never more than the rift took."""
    taken = rift.taken.get(change.axis.name, 0)
    return taken if in_full else min(change.amount, taken)


def recover(rift: Rift, axis: str, gain: int) -> None:
    """Count a refund, or a rise by fading, as no longer taken."""
    if gain > 0 and axis in rift.taken:
        rift.taken[axis] = max(rift.taken[axis] - gain, 0)


def after_exchange(state: State, rift: Rift, receipt: Receipt) -> None:
    if rift.stage != "proving":
        cool(state, rift)
    elif RUSHED not in receipt.notes and all(n >= 0 for n in offered(receipt).values()):
        rift.proven += 1
        if rift.proven >= exchanges_to_prove(state):
            rift.stage = "ready"


def cool(state: State, rift: Rift) -> None:
    if rift.stage == "cooling" and mood.vector(state)[0] > _COOLED_PLEASURE:
        rift.stage = "proving"


def exchanges_to_prove(state: State) -> int:
    needed = state.tables.profile.proving_exchanges
    agreeableness = state.personality().agreeableness
    if agreeableness < 1 / 3:
        return needed + 1
    return max(needed - 1, 1) if agreeableness > 2 / 3 else needed
