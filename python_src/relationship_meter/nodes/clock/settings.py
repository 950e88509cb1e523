"""A clock's properties."""

from gdbind import AnyNode, Node, at_least, export, one_of
from relationship_meter.nodes.clock.source import MODES
from relationship_meter.nodes.refusals import SpeaksForRules
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.model.calendar import Calendar

CALENDAR_PROPERTIES = ("days_per_week", "days_per_year", "first_day")
_SHORTEST_DAY = 0.000001
_USUAL = Calendar()


class ClockSettings(SpeaksForRules, Node):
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
