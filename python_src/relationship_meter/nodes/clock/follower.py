"""Turns the emissions of a game's own clock into days."""

from gdbind import Value, defer, is_main_thread
from relationship_meter.nodes.clock.count import DayCount, pass_days
from relationship_meter.nodes.clock.settings import ClockSettings
from relationship_meter.nodes.clock.source import Source
from relationship_meter.rules.base.errors import RelationshipError


class Follower:
    """One clock's connection to one source."""

    def __init__(self, clock: ClockSettings, source: Source) -> None:
        self.clock = clock
        self.source = source
        self.count: DayCount = clock._count
        self._is_date_due = False

    def start(self, last_count: DayCount | None) -> None:
        """`last_count` is where an earlier clock left this same source, to go on from there."""
        self.source.connect(self._on_signal, self.clock)
        if self.source.is_starting():
            self.source.when_ready(self.take_baseline, self.clock)
        elif last_count and self._can_go_on_from(last_count):
            self.count = self.clock._count = last_count
            # Not at once: the new scene may be about to load a save.
            defer(self.catch_up, self.clock)
        else:
            self.take_baseline()

    def _can_go_on_from(self, last: DayCount) -> bool:
        is_sure = last.has_baseline() and not last.is_awaiting()
        return is_sure and (last is self.count or not self.count.has_baseline())

    def take_baseline(self) -> None:
        """Ask the source where its count stands, if it can say."""
        if (reading := self._read()) is not None:
            self.count.begin(reading, is_date=self.source.mode == "calendar")
            defer(self._confirm_baseline, self.clock)

    def catch_up(self) -> None:
        """Pass the days that the source has counted, and that no signal has passed yet."""
        if self.count.has_baseline() and (reading := self._read()) is not None:
            try:
                self.count.report(reading)
            except RelationshipError as error:
                self.clock._complain(str(error))

    def _confirm_baseline(self) -> None:
        is_due = self.count.is_provisional and not self.source.awaits_system_date()
        if is_due and (reading := self._read()) is not None:
            self.count.stand_at(reading)

    def _read(self) -> int | None:
        if not self.source.is_connected():
            return None
        try:
            return self.source.reading(self.clock.source_property)
        except RelationshipError as error:
            self.clock._complain(str(error))
            return None

    def _on_signal(self, *arguments: Value) -> None:
        source = self.source
        if not is_main_thread():
            defer(lambda: self._on_signal(*arguments), self.clock)
        elif not (source.is_connected() and self.clock._is_in_game()):
            return
        elif source.mode != "calendar":
            try:
                self._on_days(arguments)
            except RelationshipError as error:
                self.clock._complain(str(error))
        elif not self._is_date_due:
            # A calendar signals while its date is half updated, so read it later, and only once.
            self._is_date_due = True
            defer(self._on_date, self.clock)

    def _on_days(self, arguments: tuple[Value, ...]) -> None:
        source = self.source
        if source.mode != "day_count":
            pass_days(1 if source.mode == "each_signal" else source.number_in(arguments))
        elif not source.is_starting():
            self.count.report(source.number_in(arguments))

    def _on_date(self) -> None:
        self._is_date_due = False
        if self.count.has_baseline():
            self.catch_up()
        elif self.count.is_provisional:
            self._confirm_baseline()
        else:
            self.take_baseline()
