"""The receipt: what one call changed, and why."""

from __future__ import annotations

from typing import Any, Final

from ..base.hints import mypyc_attr
from ..base.units import to_float

KINDS: Final = (
    *("deed", "gift", "reaction", "evaluation", "promise", "share", "witness"),
    *("set", "absence", "forget"),
)
_OFFER_CAUSES: Final = ("base", "taste", "quality", "birthday", "scale", "per_day")
CAUSES: Final = (
    *_OFFER_CAUSES,
    *("repair", "set", "sides", "traits", "mode", "modifier", "repeat", "step"),
    *("rift", "daily_limit", "ceiling", "promotion", "range"),
)
"""The causes of the addon's own lines. Any other cause is the name of a hook."""


@mypyc_attr(acyclic=True, free_list_len=1)
class Receipt:
    """What one call changed. For each axis, the lines add up to the change.

    Attributes:
        error: Why the call was refused; empty if it was not.
        character_id: Whose feeling it is about.
        target_id: Whom that feeling is towards.
        kind: What made it: "deed", "gift", "reaction", "evaluation", "promise", "share", "witness",
            "set", "absence" or "forget".
        source_id: For a share or a witness, the character that the deed was done to.
        reason: The caller's reason, or the name of the deed or gift.
        reaction: For a gift, how it was received.
        day: The day it happened.
        old_tier: The tier before.
        new_tier: The tier after.
        notes: Words for what the lines do not show, such as "rushed".
    """

    __slots__ = (
        "base_amount",
        "base_axis",
        "character_id",
        "day",
        "error",
        "has_moved",
        "kind",
        "more",
        "new_tier",
        "notes",
        "old_tier",
        "reaction",
        "reason",
        "source_id",
        "target_id",
    )

    def __init__(self, kind: str, reason: str, day: int, tier: str) -> None:
        self.error: str = ""
        # A receipt in a history has no ids. Whoever reads one gets a copy that has.
        self.character_id: str = ""
        self.target_id: str = ""
        self.kind: str = kind
        self.source_id: str = ""
        self.reason: str = reason
        self.reaction: str = ""
        self.day: int = day
        self.old_tier: str = tier
        self.new_tier: str = tier
        self.notes: tuple[str, ...] = ()
        # Internal from here on. Most receipts have only a base line, which then needs no list.
        self.base_axis: str = ""
        self.base_amount: int = 0
        self.more: list[tuple[str, str, int]] | None = None
        self.has_moved: bool = False

    def add(self, axis: str, cause: str, amount: int) -> None:
        """Internal: write a line, in millionths."""
        if self.more is not None:
            self.more.append((axis, cause, amount))
        elif cause == "base" and not self.base_axis:
            self.base_axis, self.base_amount = axis, amount
        else:
            self.more = [(axis, cause, amount)]

    @property
    def entries(self) -> list[tuple[str, str, int]]:
        """Internal: each line as (axis, cause, millionths)."""
        first = [(self.base_axis, "base", self.base_amount)] if self.base_axis else []
        return first if self.more is None else first + self.more

    @staticmethod
    def refused(error: str, day: int = 0, tier: str = "") -> Receipt:
        """The receipt of a call that changed nothing because of `error`."""
        receipt = Receipt("", "", day, tier)
        receipt.error = error
        return receipt

    @property
    def ok(self) -> bool:
        """Whether the call was accepted."""
        return not self.error

    @property
    def changes(self) -> dict[str, float]:
        """The real change of each axis that was offered one."""
        return {axis: to_float(units) for axis, units in totals(self).items()}

    @property
    def lines(self) -> list[dict[str, Any]]:
        """Each step from the base amount to the real change, as `axis`, `cause` and `amount`."""
        return [
            {"axis": axis, "cause": cause, "amount": to_float(units)}
            for axis, cause, units in self.entries
        ]

    def to_dict(self) -> dict[str, Any]:
        """The receipt as JSON-safe data."""
        return {
            "ok": self.ok,
            "error": self.error,
            "character_id": self.character_id,
            "target_id": self.target_id,
            "kind": self.kind,
            "source_id": self.source_id,
            "changes": self.changes,
            "lines": self.lines,
            "notes": list(self.notes),
            "reason": self.reason,
            "reaction": self.reaction,
            "day": self.day,
            "old_tier": self.old_tier,
            "new_tier": self.new_tier,
        }

    def copy(self, character_id: str = "", target_id: str = "") -> Receipt:
        """Internal: a copy with these ids, whose edits leave the history alone."""
        twin = Receipt(self.kind, self.reason, self.day, self.old_tier)
        twin.character_id, twin.target_id, twin.source_id = character_id, target_id, self.source_id
        twin.error, twin.reaction, twin.notes = self.error, self.reaction, self.notes
        twin.new_tier, twin.has_moved = self.new_tier, self.has_moved
        twin.base_axis, twin.base_amount = self.base_axis, self.base_amount
        twin.more = None if self.more is None else self.more.copy()
        return twin

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Receipt) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"Receipt({self.to_dict()})"


def add_note(receipt: Receipt, note: str) -> None:
    if note not in receipt.notes:
        receipt.notes = (*receipt.notes, note)


def totals(receipt: Receipt) -> dict[str, int]:
    """The real change of each axis, in millionths."""
    sums: dict[str, int] = {}
    for axis, _, units in receipt.entries:
        sums[axis] = sums.get(axis, 0) + units
    return sums


def change_of(receipt: Receipt, axis: str) -> int:
    """The real change of one axis, in millionths."""
    total = receipt.base_amount if receipt.base_axis == axis else 0
    if receipt.more is not None:
        for name, _, units in receipt.more:
            if name == axis:
                total += units
    return total


def before_range(receipt: Receipt) -> dict[str, int]:
    """The change of each axis, had its range been wide enough."""
    sums: dict[str, int] = {}
    for axis, cause, units in receipt.entries:
        if cause != "range":
            sums[axis] = sums.get(axis, 0) + units
    return sums


def as_others_see_it(receipt: Receipt) -> dict[str, int]:
    """As `before_range`, but an amount that a hook changed counts as it was before the hook."""
    sums: dict[str, int] = {}
    is_past_hook = False
    for axis, cause, units in receipt.entries:
        if cause == "base" or cause == "repair":
            is_past_hook = False
        elif cause not in CAUSES:
            is_past_hook = True
        if cause != "range" and not is_past_hook:
            sums[axis] = sums.get(axis, 0) + units
    return sums


def offered(receipt: Receipt) -> dict[str, int]:
    """What each axis was offered, before traits, mode and limits. Past its count, nothing."""
    sums: dict[str, int] = {}
    for axis, cause, units in receipt.entries:
        if cause in _OFFER_CAUSES:
            sums[axis] = sums.get(axis, 0) + units
    return sums
