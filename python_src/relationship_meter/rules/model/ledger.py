"""What was earned under each reason, from the receipts that have left the history."""

from __future__ import annotations

from typing import Final

from .receipt import Receipt

MAX_REASONS: Final = 24
OTHER: Final = "other"


class Ledger:
    """By the name of each axis. What it and the history leave unexplained is fade."""

    __slots__ = ("reasons", "starts")

    def __init__(self, starts: dict[str, int]) -> None:
        # Kept because other rules may start elsewhere.
        self.starts: dict[str, int] = starts
        self.reasons: dict[str, dict[str, int]] = {}

    def add(self, axis: str, reason: str, amount: int) -> None:
        amounts = self.reasons.get(axis)
        if amounts is None:
            amounts = self.reasons[axis] = {}
        name = reason or OTHER
        amounts[name] = amounts.get(name, 0) + amount
        if len(amounts) > MAX_REASONS:
            # The newest is spared, or a small daily deed could never grow into a line.
            merge_smallest(amounts, name)

    def take_in(self, receipt: Receipt) -> None:
        for axis, _, amount in receipt.entries:
            self.add(axis, receipt.reason, amount)


def merge_smallest(amounts: dict[str, int], spared: str) -> None:
    while len(amounts) > MAX_REASONS:
        smallest, size = "", -1
        for name, amount in amounts.items():
            is_smaller = size < 0 or abs(amount) < size or (abs(amount) == size and name < smallest)
            if is_smaller and name != spared and name != OTHER:
                smallest, size = name, abs(amount)
        amounts[OTHER] = amounts.get(OTHER, 0) + amounts.pop(smallest)
