"""A clock that keeps time or follows a source drives the world. Only one does at a time."""

from gdbind import Node, Object, Value, defer, is_editor, is_main_thread, notification
from relationship_meter.nodes.clock.counter import Counter
from relationship_meter.nodes.clock.settings import CALENDAR_PROPERTIES
from relationship_meter.nodes.clock.source import Source
from relationship_meter.nodes.game import world
from relationship_meter.rules.base.errors import RelationshipError

# The clocks in the tree of a running game, and those of them that would drive; the first does.
clocks: list["Driver"] = []
_drivers: list["Driver"] = []


def catch_up_with_calendar() -> None:
    """Before a save: a game that sleeps and saves in one frame must not lose the night."""
    if _drivers:
        _drivers[0]._catch_up()


class Driver(Counter):
    _followed: Source | None = None
    """Given to `follow`, in place of the source in the properties."""

    def _rewire(self) -> None:
        """Stop or start driving, as the properties now ask. A half-set source waits."""
        self._stop()
        try:
            source = self._wanted_source() if self in clocks else None
        except RelationshipError:
            source = None
            defer(self._complain_of_source, self)
        if self in clocks and (source or self.seconds_per_day):
            self._ask_to_drive(source)
        else:
            self._give_way()

    def _wanted_source(self) -> Source | None:
        if self._followed:
            return self._followed if self._followed.is_alive() else None
        if self.source is None:
            return None
        return Source(self.source, self.source_signal, self.source_mode, self.source_argument)

    def _complain_of_source(self) -> None:
        try:
            self._wanted_source()
        except RelationshipError as error:
            self._complain(str(error))

    def _ask_to_drive(self, source: Source | None) -> None:
        if self not in _drivers:
            if _drivers and _drivers[0]._is_ending():
                _drivers[0]._catch_up()
                _drivers.pop(0)._stop()
            _drivers.append(self)
        if _drivers[0] is not self:
            self._complain(
                f"{_drivers[0].path()} already passes the days, so this clock will not. Keep one "
                "clock, or clear this one's seconds_per_day and source."
            )
        elif source is None:
            self.call("set_process_internal", True)
        else:
            self._source = source
            source.connect(self._on_signal, self)
            if source.is_starting():
                source.when_ready(self._take_baseline, self)
            else:
                self._take_baseline()

    def _is_ending(self) -> bool:
        """Whether its source is gone, or its scene is about to be freed."""
        node: Object | None = self
        while node and not node.call("is_queued_for_deletion"):
            node = node.call("get_parent")
        lost_source = self._source is not None and not self._source.is_alive()
        return lost_source or node is not None

    def _stop(self) -> None:
        self.call("set_process_internal", False)
        if self._source:
            self._source.disconnect()
            self._source = None

    def _give_way(self) -> None:
        if self in _drivers:
            was_driving = _drivers[0] is self
            _drivers.remove(self)
            if was_driving and _drivers:
                _drivers[0]._rewire()

    def _on_signal(self, *arguments: Value) -> None:
        source = self._source
        if source is None or (source.mode == "day_count" and source.is_starting()):
            return
        if not is_main_thread():
            defer(lambda: self._on_signal(*arguments), self)
        elif source.mode == "calendar":
            source.when_date_is_whole(self._on_date, self)
        else:
            try:
                self._on_days(source, arguments)
            except RelationshipError as error:
                self._complain(str(error))

    def _on_days(self, source: Source, arguments: tuple[Value, ...]) -> None:
        if source.mode == "day_count":
            self._report(source.number_in(arguments))
        else:
            self._pass_days(1 if source.mode == "each_signal" else source.number_in(arguments))

    def _on_date(self) -> None:
        if self._is_provisional:
            self._confirm_baseline()
        elif (reading := self._read_source()) is not None:
            try:
                self._report(reading)
            except RelationshipError as error:
                self._complain(str(error))

    def _catch_up(self) -> None:
        """Read a calendar now, since the end of the frame would be too late."""
        source = self._source
        if source and source.mode == "calendar" and self._baseline and not self._is_provisional:
            self._on_date()

    def _start_over(self) -> None:
        self._forget_baseline()
        self._take_baseline()

    def _property_changed(self, name: str) -> None:
        if name == "source":
            self._followed = None
        if self not in clocks:
            return
        if not is_main_thread():
            defer(lambda: self._property_changed(name), self)
        elif name in CALENDAR_PROPERTIES:
            setattr(world, name, getattr(self, name))
        elif name != "seconds_per_day" or self._source is None:
            if name == "source":
                self._forget_baseline()
            self._rewire()

    @notification(Node.ENTER_TREE)
    def _enter_tree(self) -> None:
        if is_editor():
            return
        for name in CALENDAR_PROPERTIES:
            # A second clock does not put the first one's calendar back to the defaults.
            if not clocks or getattr(self, name) != self.exports[name].default:
                setattr(world, name, getattr(self, name))
        clocks.append(self)
        world.lacks_clock = False
        self._rewire()

    @notification(Node.EXIT_TREE)
    def _exit_tree(self) -> None:
        if self in clocks:
            self._catch_up()
            clocks.remove(self)
            self._rewire()

    @notification(Node.INTERNAL_PROCESS)
    def _keep_time(self) -> None:
        if self.seconds_per_day:
            elapsed = self.call("get_process_delta_time")
            self._pass_days(world.clock.run(elapsed / self.seconds_per_day))
