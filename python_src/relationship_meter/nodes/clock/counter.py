"""A game's running day count or date, measured from a baseline."""

from gdbind import defer, log_error
from relationship_meter.nodes.clock.settings import ClockSettings
from relationship_meter.nodes.clock.source import Source
from relationship_meter.nodes.game import world
from relationship_meter.nodes.roster import roster
from relationship_meter.rules import inputs
from relationship_meter.rules.clock import Baseline
from relationship_meter.rules.errors import RelationshipError


class Counter(ClockSettings):
    _source: Source | None = None
    _baseline: Baseline | None = None
    _is_provisional = False
    """The baseline was just taken, and the game may still set its own clock in this frame."""

    def _pass_days(self, days: object) -> None:
        count = inputs.days(days, world.day)
        if count:
            roster.settle_all()
            world.advance_days(count)

    def _report(self, day: object) -> None:
        reading = inputs.whole(day, "day")
        if self._baseline is None:
            self._baseline = Baseline()
        days = inputs.days(self._baseline.days_to(reading), world.day)
        self._rebase(reading)
        self._pass_days(days)

    def _rebase(self, reading: int) -> None:
        self._baseline, self._is_provisional = Baseline(reading), False
        world.clock.note(reading)

    def _take_baseline(self) -> None:
        """Ask the source where its count stands, if it can say."""
        reading = self._read_source()
        if reading is None:
            return
        saved = world.clock.reading if world.clock.is_from_save else None
        if reading == saved:
            self._rebase(reading)
        else:
            self._baseline, self._is_provisional = Baseline(reading, saved), True
            defer(self._confirm_baseline, self)
            if saved is None:
                world.clock.note(reading)

    def _confirm_baseline(self) -> None:
        reading = self._read_source() if self._is_provisional else None
        if reading is not None:
            self._rebase(reading)

    def _read_source(self) -> int | None:
        try:
            return self._source.reading(self.source_property) if self._source else None
        except RelationshipError as error:
            log_error(f"{self._label()}: {error}")
            return None
