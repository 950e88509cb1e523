"""A game's running day count or date, measured from a baseline."""

from relationship_meter.nodes.game import game
from relationship_meter.rules.base import inputs
from relationship_meter.rules.model.clock import Baseline


def is_client() -> bool:
    """Whether the days are a server's to pass."""
    return game.registry.server is not None and game.registry.server.is_connected()


def pass_days(days: object) -> None:
    count = inputs.days(days, game.world.day)
    if count and not is_client():
        game.world.advance_days(count)


class DayCount:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._baseline: Baseline | None = None
        self.is_provisional = False
        """The baseline was just taken, and the game may still set its own clock in this frame."""
        self._awaited: int | None = None
        """Where the count stood in the save or the last scene. The game may restore it later."""

    def has_baseline(self) -> bool:
        return self._baseline is not None and not self.is_provisional

    def is_awaiting(self) -> bool:
        return self._awaited is not None

    def report(self, day: object) -> None:
        """Pass the days since the last report."""
        reading = inputs.whole(day, "day")
        baseline = self._baseline or _from_last_scene(reading)
        if not (self._awaited is None or baseline.reading is None or self.is_provisional):
            if reading == baseline.reading:
                return
            if reading - self._awaited in (0, 1) and reading != baseline.reading + 1:
                baseline = Baseline(self._awaited)
        self.rebase(reading)
        pass_days(baseline.days_to(reading))

    def rebase(self, reading: int) -> None:
        self._baseline, self.is_provisional, self._awaited = Baseline(reading), False, None
        game.registry.play.clock.note(reading)

    def begin(self, reading: int, *, is_date: bool) -> None:
        """Take the baseline at a start, load or reset."""
        # A count may start again with its scene, but a date is put back where it was.
        known = (
            game.registry.play.clock.reading
            if game.registry.play.clock.is_from_save or is_date
            else None
        )
        self._awaited = known
        self.stand_at(reading)
        if reading != known:
            self._baseline, self.is_provisional = Baseline(reading, known), True

    def stand_at(self, reading: int) -> None:
        """As `rebase`, but this clock and the next scene's still expect the saved count."""
        if self._awaited in (None, reading):
            self.rebase(reading)
        else:
            self._baseline, self.is_provisional = Baseline(reading), False
            if not game.registry.play.clock.is_from_save:
                game.registry.play.clock.note(reading)


def _from_last_scene(reading: int) -> Baseline:
    """A new clock's first report passes a day if it is one more than the old clock's last."""
    is_night = (
        game.registry.play.clock.reading == reading - 1
        and not game.registry.play.clock.is_from_save
    )
    return Baseline(reading - 1 if is_night else None)
