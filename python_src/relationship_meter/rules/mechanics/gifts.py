"""Gifts: tastes, counts per day and week, birthdays and repeats."""

from __future__ import annotations

from typing import Final

from ..base.units import scale, to_float, to_units
from ..definitions.personality import fold
from ..model.calendar import Calendar
from ..model.receipt import Receipt, add_note
from ..model.state import State
from ..model.tables import NO_LIMIT
from . import exchange, mood, pipeline, tallies, tastes
from .options import Options

REFUSED: Final = "refused"
_ALL_GIFTS: Final = "gifts"


def is_birthday(state: State, calendar: Calendar) -> bool:
    return state.personality().birthday == calendar.day_of_year(state.day)


def gifts_left(state: State, calendar: Calendar) -> int:
    """How many more would be accepted today, or NO_LIMIT."""
    tables = state.tables
    limits: list[int] = []
    if tables.gifts_per_day:
        limits.append(tables.gifts_per_day - tallies.today(state, _ALL_GIFTS))
    if tables.gifts_per_week and not is_birthday(state, calendar):
        given = tallies.this_week(state, _ALL_GIFTS, calendar.days_per_week)
        limits.append(tables.gifts_per_week - given)
    return max(min(limits), 0) if limits else NO_LIMIT


def give(state: State, item: str, tags: list[str], calendar: Calendar, options: Options) -> Receipt:
    """Give `item`. The tags are already folded."""
    repeat = exchange.repeated(state, item, options)
    if repeat is not None:
        repeat.reaction = REFUSED
        return repeat
    if not options.is_unlimited and gifts_left(state, calendar) == 0:
        receipt = exchange.turn_away(state, item, options)
        receipt.reaction = REFUSED
        add_note(receipt, "gift_limit")
        return exchange.record(state, receipt)

    receipt = exchange.begin(state, item, options)
    receipt.reaction = tastes.reaction_to(state.personality(), fold(item), tags)
    profile, axis = state.tables.profile, state.tables.main
    birthday = is_birthday(state, calendar)

    base = to_units(profile.gift_neutral)
    receipt.add(axis.name, "base", base)
    amount = to_units(getattr(profile, f"gift_{receipt.reaction}"))
    pipeline.adjust(receipt, axis, "taste", base, amount)
    if birthday:
        add_note(receipt, "birthday")
        festive = scale(amount, profile.birthday_multiplier)
        amount = pipeline.adjust(receipt, axis, "birthday", amount, festive)

    terms = pipeline.Terms(options)
    terms.mode_scale = state.tables.mode.gift_scale
    if not options.is_unlimited:
        terms.repeat_scale = _count(state, item, calendar, birthday)
    mood.feel(state, axis, scale(amount, terms.repeat_scale) if amount > 0 else amount, terms.scale)
    change = pipeline.carry(state, receipt, axis, amount, terms)
    state.tell("gift_received", item, receipt.reaction, to_float(change))
    return exchange.finish(state, receipt, options)


def _count(state: State, item: str, calendar: Calendar, birthday: bool) -> float:
    """Count the gift, and return what its gain is multiplied by for being a repeat."""
    if state.tables.gifts_per_day or state.tables.gifts_per_week:
        given = tallies.this_week(state, _ALL_GIFTS, calendar.days_per_week)
        tallies.count(state, _ALL_GIFTS, given if birthday else given + 1)
    if state.tables.profile.repeat_factor == 1.0:
        return 1.0
    return tallies.count(state, tallies.ITEM_PREFIX + fold(item))
