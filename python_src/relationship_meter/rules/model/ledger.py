"""What was earned under each reason, from the receipts that have left the history."""

from __future__ import annotations

from typing import Final

from ..base.hints import mypyc_attr
from .receipt import Receipt

MAX_REASONS: Final = 24
OTHER: Final = "other"


@mypyc_attr(acyclic=True)
class Ledger:
    """By the name of each axis. What it and the history leave unexplained is fade."""

    __slots__ = ("_axis", "_reason", "_reasons", "_run", "starts")

    def __init__(self, starts: dict[str, int]) -> None:
        # Kept because other rules may start elsewhere.
        self.starts: dict[str, int] = starts
        self._reasons: dict[str, dict[str, int]] = {}
        # What has come under the latest axis and reason, and is not yet in `_reasons`.
        self._axis: str = ""
        self._reason: str = ""
        self._run: int = 0

    def reasons(self) -> dict[str, dict[str, int]]:
        if self._run:
            self._reasons[self._axis][self._reason or OTHER] += self._run
        self._axis, self._run = "", 0
        return self._reasons

    def add(self, axis: str, reason: str, amount: int) -> None:
        if axis == self._axis and reason == self._reason:
            self._run += amount
            return
        amounts, name = self.reasons().get(axis), reason or OTHER
        if amounts is None:
            amounts = self._reasons[axis] = {}
        amounts[name] = amounts.get(name, 0) + amount
        self._axis, self._reason = axis, reason
        if len(amounts) > MAX_REASONS:
            # The newest is spared, or a small daily deed could never grow into a line.
            merge_smallest(amounts, name)

    def take_in(self, receipt: Receipt) -> None:
        if receipt.base_axis:
            self.add(receipt.base_axis, receipt.reason, receipt.base_amount)
        if receipt.more is not None:
            for axis, _, amount in receipt.more:
                self.add(axis, receipt.reason, amount)


def merge_smallest(amounts: dict[str, int], spared: str) -> None:
    while len(amounts) > MAX_REASONS:
        smallest, size = "", -1
        for name, amount in amounts.items():
            is_smaller = size < 0 or abs(amount) < size or (abs(amount) == size and name < smallest)
            if is_smaller and name != spared and name != OTHER:
                smallest, size = name, abs(amount)
        amounts[OTHER] = amounts.get(OTHER, 0) + amounts.pop(smallest)
