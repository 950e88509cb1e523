"""RelationshipClock, put together from one module for each of its jobs."""

from gdbind import Signal, Value, computed, is_editor, method, signal
from gdbind.types import SIGNAL
from relationship_meter.nodes.clock.editing import ClockEditing
from relationship_meter.nodes.clock.source import Source
from relationship_meter.nodes.game import world
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError, show


class RelationshipClock(ClockEditing):
    """Passes the days for every `RelationshipMeter`.

    Put one anywhere in the tree; meters follow it with no wiring. It can keep time itself
    (`seconds_per_day`), take days by hand (`advance_days`), or follow the game's own clock
    (`source`, `follow`). Each day renews the daily limits and fades the relationships that had no
    contact, also those whose scene is not loaded.

    Only one clock at a time may keep time or follow a source.
    """

    @signal
    def days_passed(self, days: int) -> None:
        """Days have passed in the world, and every meter has faded and signalled."""

    @computed
    def day(self) -> int:
        """The world's day, from 0. It is read-only."""
        return world.day

    @computed
    def day_progress(self) -> float:
        """How much of today has run, from 0 to 1, with `seconds_per_day`. It is read-only."""
        return world.clock.progress

    @method
    def advance_days(self, days: float) -> None:
        """Passes whole days, as when the player sleeps."""
        if not is_editor():
            self._pass_days(days)

    @method
    def set_day(self, day: float) -> None:
        """Reports the game's running day count. The days since the last report pass.

        The first report after a start, load or reset only shows where the count stands, unless
        `rebase` already did. A repeat does nothing, and a lower count un-fades nothing.
        """
        if not is_editor():
            self._report(day)

    @method
    def rebase(self, day: float) -> None:
        """Says where the game's running day count stands now. No days pass.

        Without `source_property`, call it at start and after each load or reset.
        """
        if not is_editor():
            self._rebase(inputs.whole(day, "day"))

    @method
    def follow(self, clock_signal: Signal, mode: str, argument: int = 0) -> None:
        """Follows a signal of any object, in place of `source`.

        `mode` and `argument` are as `source_mode` and `source_argument`.
        """
        is_signal = isinstance(clock_signal, Value) and clock_signal.variant_type == SIGNAL
        emitter = clock_signal.call("get_object") if is_signal else None
        if emitter is None:
            raise RelationshipError(
                f"clock_signal is {show(clock_signal)}. Use a signal of an object that exists, "
                "such as my_clock.day_changed."
            )
        followed = Source(emitter, clock_signal.call("get_name"), mode, argument)
        if self._source:
            self._forget_baseline()
        self._followed = followed
        self._rewire()
