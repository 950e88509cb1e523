"""Reads the date of a game's own calendar, as days since 1970."""

import math

from gdbind import Object, singleton
from relationship_meter.rules.base import inputs

DATE_METHOD = "get_unix_timestamp"
DATE_SIGNALS = ("time_changed", "day_changed", "month_changed", "year_changed")

_PARTS = ("year", "month", "day")
_SECONDS_PER_DAY = 86400
_DAYS_BEFORE_1970 = 719468  # From the first of March in the year 0.


def has_date(calendar: Object) -> bool:
    return _is_sky3d(calendar) or bool(calendar.call("has_method", DATE_METHOD))


def read_date(calendar: Object) -> int:
    if _is_sky3d(calendar):
        # `month += 1` can leave it on February 31, for which its own timestamp is 0.
        return _days(*(inputs.whole(calendar.call("get", part), part) for part in _PARTS))
    seconds = inputs.number(calendar.call(DATE_METHOD), f"{DATE_METHOD}()")
    return math.floor(seconds / _SECONDS_PER_DAY)


def awaits_system_date(calendar: Object) -> bool:
    """Whether its next tick, which may be frames away, will jump to today's real date."""
    if not (_is_sky3d(calendar) and calendar.call("get", "system_sync")):
        return False
    today = singleton("Time").call("get_date_dict_from_system")
    return any(calendar.call("get", part) != today[part] for part in _PARTS)


def _is_sky3d(calendar: Object) -> bool:
    has_months = calendar.call("has_method", "max_days_per_month")
    return bool(has_months) and calendar.call("get", "system_sync") is not None


def _days(year: int, month: int, day: int) -> int:
    # Counted from March, a leap day is the last of its year and the months have a pattern.
    years, months = divmod(12 * year + month - 3, 12)
    leap_days = years // 4 - years // 100 + years // 400
    return 365 * years + leap_days + (153 * months + 2) // 5 + day - 1 - _DAYS_BEFORE_1970
