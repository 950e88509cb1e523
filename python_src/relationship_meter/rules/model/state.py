"""Everything that changes in one relationship, as plain data. Amounts are in millionths."""

from __future__ import annotations

from typing import Any, ClassVar, Final, TypeVar

from ..base.hints import mypyc_attr
from ..definitions.personality import AVERAGE, Personality
from ..definitions.settings import Settings
from .ledger import Ledger
from .receipt import Receipt
from .signal import Signal
from .tables import UNREACHABLE, Tables, starting_values

NEVER: Final = 4 * UNREACHABLE
"""More days than any calendar has."""


@mypyc_attr(acyclic=True)
class Mechanic:
    """One mechanic's state in one relationship, made when it is first needed.

    A subclass takes no arguments, overrides what concerns it, and is listed in `catalogue`.
    """

    __slots__ = ()

    KEYS: ClassVar[tuple[str, ...]] = ()
    """Its keys in a save."""
    SIGNALS: ClassVar[tuple[Signal, ...]] = ()

    def copy(self) -> Mechanic:
        raise NotImplementedError

    def write(self) -> dict[str, Any]:
        """Its part of a save. What is zero, false or empty is then left out."""
        raise NotImplementedError

    def read(self, data: dict[str, Any]) -> None:
        """Fill itself from a save that has one of its keys."""
        raise NotImplementedError

    def fits(self, tables: Tables) -> bool:
        """Under rules that it does not fit, it is set aside."""
        return True

    def is_compared(self) -> bool:
        """Whether `announce` gets a copy of it from before each change."""
        return False

    def announce_first(self, before: Any, state: State) -> None:
        """As `announce`, but ahead of the signals of the axes and the tier."""

    def announce(self, before: Any, state: State) -> None:
        """Tell of what differs. A mechanic that has come or gone is compared with a new one."""

    def colour(self, state: State, values: list[int]) -> list[int]:
        """The axes as they read, given what was earned."""
        return values

    def on_contact(self, state: State) -> None:
        pass

    def before_exchange(self, state: State) -> None:
        pass

    def after_exchange(self, state: State, receipt: Receipt) -> None:
        pass

    def on_rise(self, axis: str, gain: int) -> None:
        """An axis rose by fading or by a story beat."""

    def days_to_due(self, state: State) -> int:
        """How many days may pass in one step."""
        return NEVER

    def days_to_deed(self, state: State) -> int:
        """How many days until it does a deed by itself, and has that shared with factions."""
        return NEVER

    def pass_days(self, state: State, days: int) -> None:
        """That many have just passed."""


MECHANICS: Final[list[type[Mechanic]]] = []
"""Filled by `catalogue`. A state keeps its own in this order."""

_M = TypeVar("_M", bound=Mechanic)


class Outbox:
    """Where a state tells of what happens to it during a transaction."""

    def may_hear(self, signal: str) -> bool:
        """Spares making the arguments of a signal. It must have the same name in the world."""
        raise NotImplementedError

    def tell(self, signal: str, arguments: tuple[object, ...]) -> None:
        raise NotImplementedError

    def tell_once(self, signal: str) -> None:
        raise NotImplementedError

    def issue(self, receipt: Receipt) -> None:
        raise NotImplementedError

    def share(self, receipt: Receipt) -> None:
        raise NotImplementedError


class Portable:
    """The parts of a state that depend on its profile, by name, so that they fit any other."""

    __slots__ = ("day", "gained", "mechanics", "open_gates", "tiers", "trends", "values")

    def __init__(self, day: int) -> None:
        # The day that `gained` was spent on.
        self.day: int = day
        self.values: dict[str, int] = {}
        self.trends: dict[str, int] = {}
        self.gained: dict[str, int] = {}
        # The tier under each profile that it has been under, the latest first.
        self.tiers: tuple[str, ...] = ()
        self.open_gates: tuple[str, ...] = ()
        self.mechanics: tuple[Mechanic, ...] = ()

    def without_value(self, axis: str) -> Portable | None:
        """A copy, since previews share this one. None if nothing would be left."""
        rest = Portable(self.day)
        rest.values = {name: value for name, value in self.values.items() if name != axis}
        rest.trends, rest.gained, rest.tiers = self.trends, self.gained, self.tiers
        rest.open_gates, rest.mechanics = self.open_gates, self.mechanics
        return None if rest.is_empty() else rest

    def is_empty(self) -> bool:
        return not (self.values or self.tiers or self.open_gates or self.mechanics)


@mypyc_attr(acyclic=True)
class State:
    """A part that is None has not been needed yet."""

    __slots__ = (
        "contacted",
        "day",
        "felt",
        "follows_clock",
        "gained",
        "has_faction",
        "has_idle_receipt",
        "has_met",
        "history",
        "idle_days",
        "ledger",
        "mechanics",
        "open_gates",
        "outbox",
        "reached",
        "score",
        "settings",
        "spare",
        "tables",
        "tier",
        "trends",
        "untaken",
        "values",
    )

    def __init__(self, settings: Settings, tables: Tables, day: int) -> None:
        # The rules, and two settings copied here for speed. `rule_switch` keeps them in step.
        self.settings: Settings = settings
        self.tables: Tables = tables
        self.follows_clock: bool = settings.follow_clock
        self.has_faction: bool = settings.has_faction

        # The world's day, plus any days that passed for this relationship alone.
        self.day: int = day
        # In the order of `tables.axes`: what was earned, the sign of its last move, today's gains.
        # Whoever makes a state fills in the values: at their starts, from a save, or as a copy.
        self.values: list[int] = []
        self.trends: list[int] = tables.no_trends
        self.gained: list[int] | None = None
        # What the profile has no place or no range for, in case rules that have it come back.
        self.spare: Portable | None = None

        # Derived from the values by `tiers.refresh`. The tier is an index into `tables.tiers`.
        # `felt` is the axes as they read: `values` itself, unless a modifier lies on them.
        self.felt: list[int] = self.values
        self.score: int = 0
        self.tier: int = tables.base_tier
        self.open_gates: tuple[str, ...] = ()
        self.reached: tuple[str, ...] = ()
        # The milestones that the game has yet to take, oldest first.
        self.untaken: tuple[str, ...] = ()

        self.has_met: bool = False
        self.contacted: bool = False
        # Whether any receipt in the history changed nothing.
        self.has_idle_receipt: bool = False
        # The days charged since the last contact.
        self.idle_days: int = 0

        self.history: list[Receipt] | None = None
        self.ledger: Ledger | None = None
        self.mechanics: tuple[Mechanic, ...] = ()
        self.outbox: Outbox | None = None

    def find(self, kind: type[_M]) -> _M | None:
        for mechanic in self.mechanics:
            if type(mechanic) is kind:
                return mechanic
        return None

    def need(self, kind: type[_M]) -> _M:
        """Its mechanic of that kind, made first if need be."""
        mechanic = self.find(kind)
        if mechanic is None:
            mechanic = kind()
            self.mechanics = in_order([*self.mechanics, mechanic])
        return mechanic

    def drop(self, kind: type[Mechanic]) -> None:
        self.mechanics = tuple([each for each in self.mechanics if type(each) is not kind])

    def tell(self, signal: str, *arguments: object) -> None:
        """Have a signal sent once the change is whole. A preview's copy tells nobody."""
        if self.outbox is not None:
            self.outbox.tell(signal, arguments)

    def tell_once(self, signal: str) -> None:
        """For a signal with no arguments, sent last and once however often it is told."""
        if self.outbox is not None:
            self.outbox.tell_once(signal)

    def share(self, receipt: Receipt) -> None:
        """Have a deed that the days brought reach the factions."""
        if self.outbox is not None:
            self.outbox.share(receipt)

    def starts(self) -> dict[str, int]:
        """Where each axis starts under the present rules."""
        values = starting_values(self.settings, self.tables)
        return {axis.name: values[axis.index] for axis in self.tables.axes}

    def need_ledger(self) -> Ledger:
        if self.ledger is None:
            self.ledger = Ledger(self.starts())
        return self.ledger

    def move(self, index: int, amount: int) -> None:
        """Move one axis by an amount that is not 0."""
        if self.spare is not None:
            self._give_up_wider_value(self.spare, index)
        self.values[index] = self.values[index] + amount
        if self.trends is self.tables.no_trends:
            self.trends = self.trends.copy()
        self.trends[index] = 1 if amount > 0 else -1

    def _give_up_wider_value(self, spare: Portable, index: int) -> None:
        name = self.tables.axes[index].name
        if name in spare.values:
            self.need_ledger().add(name, "range", self.values[index] - spare.values[name])
            self.spare = spare.without_value(name)

    def personality(self) -> Personality:
        return self.settings.personality or AVERAGE

    def tier_name(self) -> str:
        return self.tables.tiers[self.tier].name

    def copy(self) -> State:
        """A copy that can be played on without touching this one. It has no history or ledger."""
        twin = State(self.settings, self.tables, self.day)
        twin.values, twin.trends = self.values.copy(), self.trends.copy()
        twin.felt = twin.values if self.felt is self.values else self.felt
        twin.score, twin.tier, twin.spare = self.score, self.tier, self.spare
        twin.open_gates, twin.reached, twin.untaken = self.open_gates, self.reached, self.untaken
        twin.has_met, twin.contacted, twin.idle_days = self.has_met, self.contacted, self.idle_days
        if self.gained is not None:
            twin.gained = self.gained.copy()
        twin.mechanics = tuple([each.copy() for each in self.mechanics])
        return twin


def in_order(mechanics: list[Mechanic]) -> tuple[Mechanic, ...]:
    return tuple(sorted(mechanics, key=lambda each: MECHANICS.index(type(each))))
