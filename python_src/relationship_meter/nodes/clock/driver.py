"""A clock that keeps time or follows a source drives the world. Only one does at a time."""

from gdbind import Object, defer
from relationship_meter.nodes.clock.count import DayCount
from relationship_meter.nodes.clock.follower import Follower
from relationship_meter.nodes.clock.settings import CALENDAR_PROPERTIES, ClockSettings
from relationship_meter.nodes.game import game
from relationship_meter.rules.base.errors import RelationshipError


class Clocks:
    """The clocks in the tree of a running game."""

    def __init__(self) -> None:
        self.in_tree: list[ClockSettings] = []
        self._drivers: list[ClockSettings] = []
        """The clocks that keep time or follow a source. Only the first one passes days."""
        self._follower: Follower | None = None
        self._last: tuple[object, DayCount] | None = None
        """The identity and the count of the source that was followed last."""

    def enter(self, clock: ClockSettings) -> None:
        for name in CALENDAR_PROPERTIES:
            # A second clock does not put the first one's calendar back to the defaults.
            if not self.in_tree or clock._is_set(name):
                setattr(game.world, name, getattr(clock, name))
        self.in_tree.append(clock)
        game.registry.lacks_clock = False
        self.rewire(clock)

    def leave(self, clock: ClockSettings) -> None:
        """Its follower stays connected, for a night that falls between two scenes."""
        self._finish_date(clock)
        self.in_tree.remove(clock)
        self._give_way(clock)

    def rewire(self, clock: ClockSettings) -> None:
        """Stop or start driving, as the properties now ask. A half-set source waits."""
        clock.call("set_process_internal", False)
        self.stop_following(clock)
        if clock not in self.in_tree:
            return
        defer(clock._report_problems, clock)
        try:
            source = clock._wanted_source()
        except RelationshipError:
            source = None
        if not (source or clock.seconds_per_day):
            self._give_way(clock)
        elif self._ask_to_drive(clock):
            if self._follower:
                self.stop_following(self._follower.clock)
            last, self._last = self._last, None
            if source:
                self._follower = Follower(clock, source)
                self._follower.start(last[1] if last and last[0] == source.identity else None)
            else:
                clock.call("set_process_internal", True)

    def stop_following(self, clock: ClockSettings) -> None:
        follower = self._follower
        if follower and follower.clock is clock:
            follower.source.disconnect()
            self._follower, self._last = None, (follower.source.identity, follower.count)

    def catch_up(self) -> None:
        """Before a save: a game that sleeps and saves in one frame must not lose the night."""
        if self._follower and self._follower.clock._is_in_game():
            self._follower.catch_up()

    def start_over(self) -> None:
        """After a load or a reset."""
        for clock in self.in_tree:
            clock._count.forget()
        self._last = None
        if self._follower:
            self._follower.count.forget()
            if self._follower.clock._is_in_game():
                self._follower.take_baseline()

    def emit(self, name: str, arguments: tuple[object, ...]) -> None:
        for clock in list(self.in_tree):
            clock.emit(name, arguments)

    def _ask_to_drive(self, clock: ClockSettings) -> bool:
        drivers = self._drivers
        if clock not in drivers:
            if drivers and self._is_ending(drivers[0]):
                self._finish_date(drivers[0])
                drivers.pop(0).call("set_process_internal", False)
            drivers.append(clock)
        if drivers[0] is not clock:
            clock._complain(
                f"{drivers[0].path()} already passes the days, so this clock will not. Keep one "
                "clock, or clear this one's seconds_per_day and source."
            )
        return drivers[0] is clock

    def _give_way(self, clock: ClockSettings) -> None:
        if clock in self._drivers:
            was_driving = self._drivers[0] is clock
            self._drivers.remove(clock)
            if was_driving and self._drivers:
                self.rewire(self._drivers[0])

    def _finish_date(self, clock: ClockSettings) -> None:
        """Read a calendar now, since the end of the frame would be too late."""
        follower = self._follower
        if follower and follower.clock is clock and follower.source.mode == "calendar":
            follower.catch_up()

    def _is_ending(self, clock: ClockSettings) -> bool:
        """Whether its source is gone, or its scene is about to be freed."""
        follower = self._follower
        if follower and follower.clock is clock and not follower.source.is_alive():
            return True
        node: Object | None = clock
        while node and not node.call("is_queued_for_deletion"):
            node = node.call("get_parent")
        return node is not None


clocks = Clocks()
