"""What was earned under each reason, from the receipts that have left the history."""

from __future__ import annotations

from typing import Final, TypeAlias

from ..base.hints import mypyc_attr
from .receipt import Receipt

Reason: TypeAlias = tuple[str, str]
"""A kind, and the text of a reason. The kind keeps a game's own words apart from the addon's."""

MAX_REASONS: Final = 24
OTHER: Final[Reason] = ("other", "other")


@mypyc_attr(acyclic=True)
class Ledger:
    """Amounts by the name of each axis. What it and the history leave unexplained is fade.

    Copies of a state share one, so edit only what `State.edit_ledger` returns.
    """

    __slots__ = ("reasons", "starts")

    def __init__(self, starts: dict[str, int]) -> None:
        # Where each axis really started, which other rules would not say.
        self.starts: dict[str, int] = starts
        self.reasons: dict[str, dict[Reason, int]] = {}

    def copy(self) -> Ledger:
        twin = Ledger(self.starts.copy())
        for axis, amounts in self.reasons.items():
            twin.reasons[axis] = amounts.copy()
        return twin

    def add(self, axis: str, reason: Reason, amount: int) -> None:
        amounts = self.reasons.get(axis)
        if amounts is None:
            amounts = self.reasons[axis] = {}
        amounts[reason] = amounts.get(reason, 0) + amount
        if len(amounts) > MAX_REASONS:
            # The newest is spared, or a small daily deed could never grow into a line.
            merge_smallest(amounts, reason)

    def add_receipts(self, receipts: list[Receipt]) -> None:
        """A run of plain deeds with one reason is added at once, which is far quicker."""
        run: Receipt | None = None
        total = 0
        for receipt in receipts:
            if run is not None and receipt.more is None and _is_like(receipt, run):
                total += receipt.base_amount
                continue
            if run is not None:
                self.add(run.base_axis, reason_of(run), total)
            run, total = (receipt, receipt.base_amount) if receipt.more is None else (None, 0)
            if run is None:
                for axis, _, amount in receipt.entries:
                    self.add(axis, reason_of(receipt), amount)
        if run is not None:
            self.add(run.base_axis, reason_of(run), total)


def _is_like(one: Receipt, other: Receipt) -> bool:
    return (
        one.reason == other.reason and one.kind == other.kind and one.base_axis == other.base_axis
    )


def reason_of(receipt: Receipt) -> Reason:
    return (receipt.kind, receipt.reason) if receipt.reason else OTHER


def merge_smallest(amounts: dict[Reason, int], spared: Reason) -> None:
    while len(amounts) > MAX_REASONS:
        sizes = [(abs(amount), each[1], each[0]) for each, amount in amounts.items()]
        sizes.sort()
        for _, text, kind in sizes:
            if (kind, text) != spared and (kind, text) != OTHER:
                amounts[OTHER] = amounts.get(OTHER, 0) + amounts.pop((kind, text))
                break
