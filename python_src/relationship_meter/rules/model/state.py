"""Everything that changes in one relationship, as plain data. Amounts are in millionths."""

from __future__ import annotations

from typing import Any, Final, TypeVar

from ..base.hints import mypyc_attr
from ..definitions.personality import AVERAGE, Personality
from ..definitions.settings import Settings
from .layer import Beneath, Layer
from .ledger import Ledger
from .mechanic import MECHANICS, NEVER, Mechanic
from .receipt import Receipt
from .tables import Tables, starting_values

AWAKE: Final = -1
"""In place of the day since which a state has been at rest."""
HISTORY_LENGTH: Final = 20
_UNTRIMMED_LENGTH: Final = 32


_M = TypeVar("_M", bound=Mechanic)


class Outbox:
    """A state's way to the world while it is being changed. This one leads nowhere."""

    def tell(self, signal: str, arguments: tuple[object, ...]) -> None:
        pass

    def tell_once(self, signal: str) -> None:
        pass

    def issue(self, receipt: Receipt) -> None:
        pass

    def share(self, receipt: Receipt, is_unlimited: bool) -> None:
        """Have a deed that the days brought reach the factions."""

    def has_hooks(self) -> bool:
        return False

    def copy_for_refusal(self, state: State) -> State:
        """A copy to go back to if a hook refuses an offer. It is good until the next offer."""
        return state.copy()

    def run_hooks(self, receipt: Receipt, axis: str, amount: int) -> int:
        """The amount after the game's hooks, which write their own lines."""
        return amount


NOWHERE: Final = Outbox()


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
        """A copy, since copies of the state share this one. None if nothing would be left."""
        rest = Portable(self.day)
        rest.values = {name: value for name, value in self.values.items() if name != axis}
        rest.trends, rest.gained, rest.tiers = self.trends, self.gained, self.tiers
        rest.open_gates, rest.mechanics = self.open_gates, self.mechanics
        return None if rest.is_empty() else rest

    def is_empty(self) -> bool:
        return not (self.values or self.tiers or self.open_gates or self.mechanics)


_NO_RECEIPTS: Final[list[Receipt]] = []


@mypyc_attr(acyclic=True)
class State:
    """Every change copies it first, so only `values` and `gained` are ever edited in place."""

    __slots__ = (
        "_receipt_count",
        "_receipts",
        "beneath",
        "contact_day",
        "day",
        "effective",
        "follows_clock",
        "gained",
        "has_faction",
        "idle_days",
        "leanings",
        "ledger",
        "mechanics",
        "open_gates",
        "outbox",
        "reached",
        "rest_day",
        "rest_faded_days",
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
        self.has_faction: bool = bool(settings.shares)

        # The world's day, plus any days that passed for this relationship alone.
        self.day: int = day
        # Days skip a state that they cannot change. These are the world's two counts of days when
        # `day` and `idle_days` were last brought up to date.
        self.rest_day: int = AWAKE
        self.rest_faded_days: int = 0

        # In the order of `tables.axes`: what was earned, and today's gains.
        # Whoever makes a state fills in the values: at their starts, from a save, or as a copy.
        self.values: list[int] = []
        self.gained: list[int] | None = None
        # Two bits for each axis, since a list would have to be copied: see `trend`.
        self.trends: int = 0
        # What the profile has no place or no range for, in case rules that have it come back.
        self.spare: Portable | None = None
        # Its attitudes and its factions' sway, which the world works out.
        self.leanings: tuple[Layer, ...] = ()

        # Derived by `tiers.refresh`. The tier is an index into `tables.tiers`. `effective` is the
        # axes as they read: `values` itself, unless a layer lies on them.
        self.effective: list[int] = self.values
        self.score: int = 0
        self.tier: int = tables.base_tier
        self.open_gates: tuple[str, ...] = ()
        self.beneath: tuple[Beneath, ...] = ()
        self.reached: tuple[str, ...] = ()
        # The milestones that the game has yet to take, oldest first.
        self.untaken: tuple[str, ...] = ()

        # The day of the last contact, and the days of fade that have been charged since.
        self.contact_day: int = -NEVER
        self.idle_days: int = 0

        # Copies share the list, and each knows how much of it is its own.
        self._receipts: list[Receipt] = _NO_RECEIPTS
        self._receipt_count: int = 0
        self.ledger: Ledger | None = None
        self.mechanics: tuple[Mechanic, ...] = ()
        self.outbox: Outbox = NOWHERE

    def copy_from(self, other: State) -> None:
        """Become equal to `other`. It makes no new list where one of its own will do."""
        if self.settings is not other.settings or self.tables is not other.tables:
            self.settings, self.tables = other.settings, other.tables
            self.follows_clock, self.has_faction = other.follows_clock, other.has_faction
        self.day, self.contact_day, self.idle_days = other.day, other.contact_day, other.idle_days
        self.rest_day, self.rest_faded_days = other.rest_day, other.rest_faded_days
        self.values = _copied(other.values, self.values)
        self.gained = None if other.gained is None else _copied(other.gained, self.gained)
        self.effective = self.values if other.effective is other.values else other.effective
        self.trends, self.spare, self.leanings = other.trends, other.spare, other.leanings
        self.score, self.tier, self.beneath = other.score, other.tier, other.beneath
        self.open_gates, self.reached, self.untaken = other.open_gates, other.reached, other.untaken
        self._receipts, self._receipt_count = other._receipts, other._receipt_count
        self.ledger, self.mechanics = other.ledger, _copied_mechanics(other.mechanics)

    def copy(self) -> State:
        twin = State(self.settings, self.tables, self.day)
        twin.copy_from(self)
        return twin

    # Mechanics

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
            self.put(mechanic)
        return mechanic

    def put(self, mechanic: Mechanic) -> None:
        """Have this mechanic in place of any other of its kind."""
        mechanics = list(self.mechanics)
        for index in range(len(mechanics)):
            if type(mechanics[index]) is type(mechanic):
                mechanics[index] = mechanic
                self.mechanics = tuple(mechanics)
                return
        self.mechanics = in_order([*mechanics, mechanic])

    def drop(self, kind: type[Mechanic]) -> None:
        self.mechanics = tuple([each for each in self.mechanics if type(each) is not kind])

    # Signals

    def tell(self, signal: str, *arguments: object) -> None:
        """Have a signal sent once the change is whole."""
        self.outbox.tell(signal, arguments)

    def tell_once(self, signal: str) -> None:
        """For a signal with no arguments, sent last and once however often it is told."""
        self.outbox.tell_once(signal)

    # The history

    def add_receipt(self, receipt: Receipt) -> None:
        count = self._receipt_count
        if count == 0 or count != len(self._receipts):
            self._receipts = self._receipts[:count]
        self._receipts.append(receipt)
        self._receipt_count = count + 1
        if count >= _UNTRIMMED_LENGTH:
            self.trim_history()

    def last_receipt(self) -> Receipt | None:
        return self._receipts[self._receipt_count - 1] if self._receipt_count else None

    def history(self) -> list[Receipt]:
        """Oldest first. Call it before reading the ledger, which it brings up to date."""
        self.trim_history()
        return self._receipts[: self._receipt_count]

    def set_history(self, receipts: list[Receipt]) -> None:
        self._receipts, self._receipt_count = receipts, len(receipts)

    def trim_history(self) -> None:
        """Do for each receipt past the limit what is too slow to do at every deed.

        It pushes out the oldest that changed nothing, so that idle clicks cost nothing that
        matters, and otherwise the oldest of all, which goes into the ledger.
        """
        if self._receipt_count <= HISTORY_LENGTH:
            return
        receipts, count = self._receipts, self._receipt_count
        for receipt in receipts:
            if not receipt.has_moved:
                receipts = _without_idle(receipts[:count])
                count = len(receipts)
                break
        if count > HISTORY_LENGTH:
            self.edit_ledger().add_receipts(receipts[: count - HISTORY_LENGTH])
        self.set_history(receipts[count - HISTORY_LENGTH : count])

    def edit_ledger(self) -> Ledger:
        ledger = self.ledger = Ledger(self.starts()) if self.ledger is None else self.ledger.copy()
        return ledger

    # The axes

    def starts(self) -> dict[str, int]:
        """Where each axis starts under the present rules."""
        values = starting_values(self.settings, self.tables)
        return {axis.name: values[axis.index] for axis in self.tables.axes}

    def move(self, index: int, amount: int) -> None:
        """Move one axis by an amount that is not 0."""
        if self.spare is not None:
            self._give_up_wider_value(self.spare, index)
        self.values[index] = self.values[index] + amount
        self.set_trend(index, 1 if amount > 0 else -1)

    def set_trend(self, index: int, sign: int) -> None:
        if self.trend(index) != sign:
            self.trends = self.trends & ~(3 << 2 * index) | (sign & 3) << 2 * index

    def trend(self, index: int) -> int:
        """The sign of an axis's last move, or 0."""
        bits = self.trends >> 2 * index & 3
        return -1 if bits == 3 else bits

    def _give_up_wider_value(self, spare: Portable, index: int) -> None:
        name = self.tables.axes[index].name
        if name in spare.values:
            self.trim_history()
            cut = self.values[index] - spare.values[name]
            self.edit_ledger().add(name, ("range", "range"), cut)
            self.spare = spare.without_value(name)

    @property
    def has_met(self) -> bool:
        return self.contact_day != -NEVER

    def personality(self) -> Personality:
        return self.settings.personality or AVERAGE

    def tier_name(self) -> str:
        return self.tables.tiers[self.tier].name


def in_order(mechanics: list[Mechanic]) -> tuple[Mechanic, ...]:
    return tuple(sorted(mechanics, key=lambda each: MECHANICS.index(type(each))))


def _without_idle(receipts: list[Receipt]) -> list[Receipt]:
    """Without each one that changed nothing and that a newer receipt has pushed out."""
    kept: list[Receipt] = []
    first = idle = 0
    for receipt in receipts:
        if len(kept) - first == HISTORY_LENGTH and idle:
            index = first
            while kept[index].has_moved:
                index += 1
            del kept[index]
            idle -= 1
        elif len(kept) - first == HISTORY_LENGTH:
            first += 1
        kept.append(receipt)
        if not receipt.has_moved:
            idle += 1
    return kept


def _copied(amounts: list[int], reusable: list[int] | None) -> list[int]:
    if reusable is None or len(reusable) != len(amounts):
        return amounts.copy()
    # Typed as objects, so that compiled code does not unbox each number and box it again.
    source: list[Any] = amounts
    copy: list[Any] = reusable
    for index in range(len(source)):
        copy[index] = source[index]
    return reusable


def _copied_mechanics(mechanics: tuple[Mechanic, ...]) -> tuple[Mechanic, ...]:
    return tuple([each.copy() for each in mechanics]) if len(mechanics) else mechanics
