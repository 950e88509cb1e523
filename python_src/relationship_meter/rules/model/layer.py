"""A layer is an amount that lies on top of what was earned, and leaves that as it was."""

from __future__ import annotations

from typing import Final

ATTITUDE: Final = "attitude"
SWAY: Final = "sway"


class Layer:
    """An attitude, a faction's sway or a modifier. It is never changed once a state holds it."""

    __slots__ = ("amount", "axis", "kind", "reason")

    def __init__(self, kind: str, reason: str, axis: str, amount: int) -> None:
        self.kind: str = kind
        self.reason: str = reason
        self.axis: str = axis
        self.amount: int = amount

    def amount_on(self, day: int) -> int:
        return self.amount

    def days_left(self, day: int) -> int:
        """-1 if it does not end."""
        return -1

    def identity(self) -> str:
        """What makes it the same layer as before. A sway stays the same one as it drifts."""
        return f"{self.kind} {self.reason} {self.axis} {0 if self.kind == SWAY else self.amount}"


class Beneath:
    """The tier and the open gates as they would be without one layer and those above it.

    They come back when the layer goes, so that a charm leaves nobody inside a tier's gap.
    """

    __slots__ = ("layer", "open_gates", "tier")

    def __init__(self, layer: str, tier: str, open_gates: tuple[str, ...]) -> None:
        # The layer's identity.
        self.layer: str = layer
        self.tier: str = tier
        self.open_gates: tuple[str, ...] = open_gates
