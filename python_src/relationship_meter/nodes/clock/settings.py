"""A clock's properties, and what they add up to."""

from gdbind import (
    AnyNode,
    Node,
    at_least,
    export,
    is_editor,
    log_error,
    log_warning,
    one_of,
    singleton,
)
from relationship_meter.nodes.clock.count import DayCount
from relationship_meter.nodes.clock.source import MODES, MODES_WITH_ARGUMENT, Source
from relationship_meter.nodes.refusals import ReportsRefusals
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.model import calendar

CALENDAR_PROPERTIES = tuple(calendar.FIELDS)
_SHORTEST_DAY = 0.000001
_USUAL = calendar.Calendar()


class ClockSettings(ReportsRefusals, Node):
    seconds_per_day: float = export(
        0.0,
        """Above 0, the clock keeps time itself, and respects pause and time scale. At 0, days pass
        only by `advance_days`, `set_day` or a source.""",
        hint=at_least(0, 3600, 0.1, "s"),
    )

    source: AnyNode = export(
        None,
        "The game's own clock, to follow. For one that is not a node, see `follow`.",
        group="Source",
    )
    source_signal: str = export("", "The signal of `source` that tells of days.", group="Source")
    source_mode: str = export(
        MODES[0],
        """What the signal means.

        `each_signal`: one emission is one day. `day_count`: an argument is a running count of days.
        `days_passed`: an argument is how many passed. `calendar`: the source has a date, which its
        `get_unix_timestamp()` gives, as Sky3D's TimeOfDay does.""",
        hint=one_of(*MODES),
        group="Source",
    )
    source_argument: int = export(
        0,
        "Which of the signal's arguments has the days, counting from 0.",
        hint=at_least(0, 7, 1),
        group="Source",
    )
    source_property: str = export(
        "",
        """For `day_count`, the source's property that holds the count.

        It is read at start, load and reset, so that the first night after each passes exactly one
        day. Without it or `rebase`, the first emission only shows where the count stands.""",
        group="Source",
    )

    days_per_week: int = export(
        _USUAL.days_per_week,
        "The length of the week that weekly gift limits go by.",
        hint=at_least(1, 14, 1),
        group="Calendar",
    )
    days_per_year: int = export(
        _USUAL.days_per_year,
        "The length of the year that birthdays go by.",
        hint=at_least(1, 365, 1),
        group="Calendar",
    )
    first_day: int = export(
        _USUAL.first_day,
        "The day of the year at day 0, from 1.",
        hint=at_least(1, 365, 1),
        group="Calendar",
    )
    week_starts_on: int = export(
        _USUAL.week_starts_on,
        "The first day, from 0, on which a week starts. Weekly gift limits renew on it.",
        hint=at_least(0, 7, 1),
        group="Calendar",
    )

    _followed: Source | None = None
    """Given to `follow`, in place of the source in the properties."""
    _in_tree = False
    _left_with_scene = False
    _complaint = ""
    _warned: tuple[str, ...] = ()

    def _begin(self) -> None:
        self._count = DayCount()

    def _check_property(self, name: str, value: object) -> None:
        if name in CALENDAR_PROPERTIES:
            inputs.whole(value, name, 1)
        elif name == "source_argument":
            inputs.whole(value, name, 0)
        elif name == "source_mode":
            inputs.one_of(value, name, MODES)
        elif name == "seconds_per_day":
            seconds = inputs.number(value, name)
            if seconds and seconds < _SHORTEST_DAY:
                raise RelationshipError(f"{name} is {seconds}. Use 0, or a length in seconds.")
        elif name != "source":
            inputs.text(value, name, inputs.MAX_NAME)

    def _is_set(self, name: str) -> bool:
        return bool(getattr(self, name) != self.exports[name].default)

    def _is_in_game(self) -> bool:
        """In the tree, or its scene has been changed and the next has yet to come."""
        if self._in_tree or not self._left_with_scene:
            return self._in_tree
        return singleton("Engine").call("get_main_loop").call("get_current_scene") is None

    def _wanted_source(self) -> Source | None:
        if self._followed:
            return self._followed if self._followed.is_alive() else None
        if self.source is None:
            return None
        return Source(self.source, self.source_signal, self.source_mode, self.source_argument)

    def _why_idle(self, name: str) -> str:
        """Why a property can have no effect as the others stand, and the fix; or ""."""
        mode = self._followed.mode if self._followed else self.source and self.source_mode
        if name == "seconds_per_day" and mode:
            return "A clock with a source keeps no time. Set seconds_per_day to 0."
        if name == "first_day" and self.first_day > self.days_per_year:
            return f"first_day is past the year's end. Use 1 to {self.days_per_year}."
        if name.startswith("source_") and not mode:
            idle = " and ".join(n for n in self.exports if "source_" in n and self._is_set(n))
            return f"The clock has no source to follow. Set source, or clear {idle}."
        if name == "source_argument" and mode not in MODES_WITH_ARGUMENT:
            return f"The mode {mode!r} reads no argument. Set source_argument to 0."
        if name == "source_property" and mode != "day_count":
            return "Only the mode 'day_count' reads source_property. Use that mode, or clear it."
        return ""

    def _idle_settings(self) -> list[str]:
        # In the editor, source_property may be meant for a `follow` in the game's script.
        names = [name for name in self.exports if self._is_set(name)]
        if is_editor() and self.source is None and "source_property" in names:
            names.remove("source_property")
        return list(dict.fromkeys(filter(None, map(self._why_idle, names))))

    def _report_problems(self) -> None:
        """At the end of the frame, when the game has set all that it means to."""
        try:
            self._wanted_source()
        except RelationshipError as error:
            self._complain(str(error))
            return
        told, self._warned = self._warned, tuple(self._idle_settings())
        for message in self._warned:
            if message not in told:
                log_warning(f"{self._label()}: {message}")

    def _complain(self, message: str) -> None:
        """A clock's signal can come every frame, so the same fault is logged once."""
        if message != self._complaint:
            self._complaint = message
            log_error(f"{self._label()}: {message}")
