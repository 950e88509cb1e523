"""The base of every rule that keeps state of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final

from ..base.hints import mypyc_attr
from .layer import Layer
from .receipt import Receipt
from .signal import Signal
from .tables import UNREACHABLE, Tables

if TYPE_CHECKING:
    from ..definitions.renames import Renames
    from .state import State

NEVER: Final = 4 * UNREACHABLE
"""More days than any calendar has."""


@mypyc_attr(acyclic=True)
class Mechanic:
    """One rule's part of a relationship's state, made when it is first needed.

    A subclass takes no arguments, overrides what concerns it, and is listed in `catalogue`.
    Copies of a state share it, so replace it with `State.put`, or else override `copy`.
    """

    __slots__ = ()

    KEYS: ClassVar[tuple[str, ...]] = ()
    """Its keys in a save."""
    SIGNALS: ClassVar[tuple[Signal, ...]] = ()

    def copy(self) -> Mechanic:
        return self

    def write(self) -> dict[str, Any]:
        """Its part of a save. What is zero, false or empty is then left out."""
        raise NotImplementedError

    def read(self, data: dict[str, Any]) -> None:
        """Fill itself from a save that has one of its keys."""
        raise NotImplementedError

    def rename(self, renames: Renames) -> None:
        """Apply a patch's new names to what `read` has just read."""

    def move_dates(self, days: int) -> Mechanic:
        """Itself, with every date that many days later."""
        return self

    def fits(self, tables: Tables) -> bool:
        """Under rules that it does not fit, it is set aside."""
        return True

    def is_lasting(self, state: State) -> bool:
        """Whether something would be lost if an idle relationship were forgotten."""
        return True

    def is_compared(self) -> bool:
        """Whether `announce` is to compare it with how it was before each change."""
        return False

    def announce_first(self, before: Any, state: State) -> None:
        """As `announce`, but ahead of the signals of the axes and the tier."""

    def announce(self, before: Any, state: State) -> None:
        """Tell of what differs. A mechanic that has come or gone is compared with a new one."""

    def layers(self) -> tuple[Layer, ...]:
        """What it lays on top of what was earned, oldest first."""
        return ()

    def on_contact(self, state: State) -> None:
        pass

    def before_exchange(self, state: State) -> None:
        pass

    def after_exchange(self, state: State, receipt: Receipt) -> None:
        pass

    def on_rise(self, axis: str, gain: int) -> None:
        """An axis rose by fading or by a story beat."""

    def needs_days(self) -> bool:
        """Whether passing days can change it. If nothing does, days skip the relationship."""
        return False

    def days_to_due(self, state: State) -> int:
        """How many days may pass in one step."""
        return NEVER

    def days_to_deed(self, state: State) -> int:
        """How many days until it does a deed by itself, which hooks and factions hear of."""
        return NEVER

    def pass_days(self, state: State, days: int) -> None:
        """That many have just passed."""


MECHANICS: Final[list[type[Mechanic]]] = []
"""Filled by `catalogue`. A state keeps its own in this order."""
