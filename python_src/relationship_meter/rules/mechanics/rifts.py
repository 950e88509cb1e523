"""Rifts and their repair: hurt, cooling, proving, ready."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ..base import numerals, shapes
from ..model.mechanic import Mechanic
from ..model.receipt import Receipt, offered
from ..model.signal import Signal
from ..model.state import State
from ..model.tables import Tables
from . import mood

if TYPE_CHECKING:
    from ..definitions.renames import Renames

STAGES: Final = ("hurt", "cooling", "proving", "ready")
RUSHED: Final = "rushed"
_COOLED_PLEASURE: Final = -0.1


class Rift(Mechanic):
    __slots__ = ("proven", "stage", "taken")
    KEYS = ("rift",)
    SIGNALS = (
        Signal(
            "rift_changed",
            "A rift has opened, moved on or closed: see `get_rift_stage`.",
            stage=str,
        ),
    )

    def __init__(self) -> None:
        self.stage: str = "none"
        # Harmless exchanges since the proving last began.
        self.proven: int = 0
        # What the harm took from each axis and has not come back.
        self.taken: dict[str, int] = {}

    def copy(self) -> Rift:
        twin = Rift()
        twin.stage, twin.proven, twin.taken = self.stage, self.proven, self.taken.copy()
        return twin

    def write(self) -> dict[str, Any]:
        proven, taken = numerals.write_whole(self.proven), numerals.write_amounts(self.taken)
        return {"rift": {"stage": self.stage, "proven": proven, "taken": taken}}

    def read(self, data: dict[str, Any]) -> None:
        shapes.required(data, "rift", self._read)

    def _read(self, value: object) -> None:
        data = shapes.section(value, ("stage", "proven", "taken"))
        self.stage = shapes.required(data, "stage", _read_stage)
        self.proven = shapes.required(data, "proven", numerals.count)
        self.taken = shapes.required(data, "taken", numerals.unsigned_amounts)

    def rename(self, renames: Renames) -> None:
        self.taken = renames.keys("axes", self.taken)

    def needs_days(self) -> bool:
        return self.stage == "cooling"

    def fits(self, tables: Tables) -> bool:
        return any(deed.rift_role for deed in tables.profile.deeds)

    def is_compared(self) -> bool:
        return True

    def announce(self, before: Any, state: State) -> None:
        if self.stage != before.stage:
            state.tell("rift_changed", self.stage)

    def after_exchange(self, state: State, receipt: Receipt) -> None:
        if self.stage != "proving":
            self._cool(state)
        elif RUSHED not in receipt.notes and all(n >= 0 for n in offered(receipt).values()):
            self.proven += 1
            if self.proven >= _exchanges_to_prove(state):
                self.stage = "ready"

    def on_rise(self, axis: str, gain: int) -> None:
        """A gain, or a refund, lessens what the rift still has to give back."""
        if gain > 0 and axis in self.taken:
            self.taken[axis] = max(self.taken[axis] - gain, 0)

    def pass_days(self, state: State, days: int) -> None:
        if state.find(mood.Mood) is not None:
            self._cool(state)

    def refund(self, axis: str, amount: int, in_full: bool) -> int:
        """What comes back to an axis: never more than the rift took."""
        taken = self.taken.get(axis, 0)
        return taken if in_full else min(amount, taken)

    def _cool(self, state: State) -> None:
        if self.stage == "cooling" and mood.now(state).pleasure > _COOLED_PLEASURE:
            self.stage = "proving"


def stage(state: State) -> str:
    rift = state.find(Rift)
    return "none" if rift is None else rift.stage


def mood_word(state: State) -> str:
    """The word for the mood that players and models are shown."""
    return mood.now(state).word(stage(state) != "none")


def hurt(state: State) -> Rift:
    """Open a rift, or send the open one back to the start."""
    rift = state.need(Rift)
    rift.stage, rift.proven = "hurt", 0
    return rift


def obstacle(state: State, role: str) -> str:
    """The note for why a deed in this role does nothing now, or "". Rushing restarts the count."""
    if role == "apology":
        return "" if stage(state) == "hurt" else "not_hurt"
    if role != "pressure" and role != "resolution":
        return ""
    rift = state.find(Rift)
    if rift is None:
        return "no_rift" if role == "resolution" else ""
    if rift.stage == "ready":
        return ""
    rift.proven = 0
    return RUSHED


def _exchanges_to_prove(state: State) -> int:
    needed = state.tables.profile.proving_exchanges
    agreeableness = state.personality().agreeableness
    if agreeableness < 1 / 3:
        return needed + 1
    return max(needed - 1, 1) if agreeableness > 2 / 3 else needed


def _read_stage(value: object) -> str:
    stage = shapes.words(value)
    if stage not in STAGES:
        raise shapes.refuse(value, f"Use one of {', '.join(STAGES)}.")
    return stage
