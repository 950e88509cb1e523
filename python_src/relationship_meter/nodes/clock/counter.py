"""A game's running day count or date, measured from a baseline."""

from gdbind import defer, log_error
from relationship_meter.nodes.clock.settings import ClockSettings
from relationship_meter.nodes.clock.source import Source
from relationship_meter.nodes.game import world
from relationship_meter.nodes.roster import roster
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.model.clock import Baseline


class Counter(ClockSettings):
    _source: Source | None = None
    _baseline: Baseline | None = None
    _is_provisional = False
    """The baseline was just taken, and the game may still set its own clock in this frame."""
    _awaited: int | None = None
    """Where the count stood in the save or the last scene. The game may restore it frames later."""
    _complaint = ""

    def _pass_days(self, days: object) -> None:
        count = inputs.days(days, world.day)
        if count:
            roster.settle_all()
            world.advance_days(count)

    def _report(self, day: object) -> None:
        reading = inputs.whole(day, "day")
        baseline = self._baseline or Baseline()
        if not (self._awaited is None or baseline.reading is None or self._is_provisional):
            if reading == baseline.reading:
                return
            if reading - self._awaited in (0, 1) and reading != baseline.reading + 1:
                baseline = Baseline(self._awaited)
        self._rebase(reading)
        self._pass_days(baseline.days_to(reading))

    def _rebase(self, reading: int) -> None:
        self._baseline, self._is_provisional, self._awaited = Baseline(reading), False, None
        world.clock.note(reading)

    def _forget_baseline(self) -> None:
        self._baseline, self._is_provisional, self._awaited = None, False, None

    def _take_baseline(self) -> None:
        """Ask the source where its count stands, if it can say."""
        reading = self._read_source()
        if reading is None or self._source is None:
            return
        # A count may start again with its scene, but a date is put back where it was.
        is_known = world.clock.is_from_save or self._source.mode == "calendar"
        known = self._awaited = world.clock.reading if is_known else None
        self._stand_at(reading)
        if reading != known:
            self._baseline, self._is_provisional = Baseline(reading, known), True
            defer(self._confirm_baseline, self)

    def _confirm_baseline(self) -> None:
        if self._is_provisional and not (self._source and self._source.awaits_system_date()):
            reading = self._read_source()
            if reading is not None:
                self._stand_at(reading)

    def _stand_at(self, reading: int) -> None:
        """As `_rebase`, but the awaited count is still awaited, also by the next scene's clock."""
        if self._awaited in (None, reading):
            self._rebase(reading)
        else:
            self._baseline, self._is_provisional = Baseline(reading), False
            if not world.clock.is_from_save:
                world.clock.note(reading)

    def _read_source(self) -> int | None:
        try:
            return self._source.reading(self.source_property) if self._source else None
        except RelationshipError as error:
            self._complain(str(error))
            return None

    def _complain(self, message: str) -> None:
        """A clock's signal can come every frame, so the same fault is logged once."""
        if message != self._complaint:
            self._complaint = message
            log_error(f"{self._label()}: {message}")
