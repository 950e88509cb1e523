"""RelationshipClock: what the engine and the game call. The modules beside it do the work."""

from gdbind import (
    Hint,
    Node,
    Signal,
    Value,
    computed,
    defer,
    is_editor,
    is_main_thread,
    method,
    notification,
    signal,
    virtual,
)
from gdbind.types import SIGNAL
from relationship_meter.nodes.clock import editing
from relationship_meter.nodes.clock.count import is_client, pass_days
from relationship_meter.nodes.clock.driver import clocks
from relationship_meter.nodes.clock.settings import CALENDAR_PROPERTIES, ClockSettings
from relationship_meter.nodes.clock.source import Source
from relationship_meter.nodes.game import game
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError, show
from relationship_meter.rules.runtime.transaction import check_ownership

_EVE = 0.999999


class RelationshipClock(ClockSettings):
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
        return game.world.day

    @computed
    def day_progress(self) -> float:
        """How much of today has run, from 0 to 1, with `seconds_per_day`. It is read-only."""
        return game.registry.play.clock.progress

    @method
    def advance_days(self, days: float) -> None:
        """Passes whole days, as when the player sleeps."""
        if not is_editor():
            check_ownership(game.registry)
            pass_days(days)

    @method
    def set_day(self, day: float) -> None:
        """Reports the game's running day count. The days since the last report pass.

        The first report after a start, load or reset only shows where the count stands, unless
        `rebase` already did. A repeat does nothing, and a lower count un-fades nothing.
        """
        if not is_editor():
            self._count.report(day)

    @method
    def rebase(self, day: float) -> None:
        """Says where the game's running day count stands now. No days pass.

        Without `source_property`, call it at start and after each load or reset.
        """
        if not is_editor():
            self._count.rebase(inputs.whole(day, "day"))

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
        before = self._followed
        if self.source or (before and before.identity != followed.identity):
            self._count.forget()
        self._followed = followed
        clocks.rewire(self)

    def _property_changed(self, name: str) -> None:
        if name == "source":
            self._followed = None
        if is_editor():
            if is_main_thread():
                self.call("update_configuration_warnings")
                if name in ("source", "source_mode"):
                    self.call("notify_property_list_changed")
        elif not self._in_tree:
            return
        elif not is_main_thread():
            defer(lambda: self._property_changed(name), self)
        elif name in CALENDAR_PROPERTIES:
            setattr(game.world, name, getattr(self, name))
            defer(self._report_problems, self)
        else:
            if name == "source":
                self._count.forget()
            clocks.rewire(self)

    @notification(Node.ENTER_TREE)
    def _enter_tree(self) -> None:
        if not is_editor():
            self._in_tree = True
            clocks.enter(self)

    @notification(Node.EXIT_TREE)
    def _exit_tree(self) -> None:
        if self._in_tree:
            clocks.leave(self)
            self._in_tree = False
            scene = self.call("get_tree").call("get_current_scene")
            self._left_with_scene = bool(scene and scene.call("is_ancestor_of", self))

    @notification(Node.PREDELETE_CLEANUP)
    def _end(self) -> None:
        clocks.stop_following(self)

    @notification(Node.INTERNAL_PROCESS)
    def _keep_time(self) -> None:
        if self.seconds_per_day:
            clock = game.registry.play.clock
            days = clock.run(self.call("get_process_delta_time") / self.seconds_per_day)
            if days and is_client():
                clock.progress = _EVE  # The server says when the day is over.
            pass_days(days)

    @virtual
    def _get_configuration_warnings(self) -> tuple[str, ...]:
        return editing.warnings(self)

    def _is_shown(self, name: str) -> bool:
        return editing.is_shown(self, name)

    def _hint_for(self, name: str) -> Hint | None:
        return editing.hint_for(self, name)
