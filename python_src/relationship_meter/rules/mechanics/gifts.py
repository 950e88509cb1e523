"""Gifts: tastes, counts per day and week, birthdays and repeats."""

from __future__ import annotations

from typing import Final

from ..base.units import scale, to_float, to_units
from ..definitions.personality import Personality
from ..model.calendar import Calendar
from ..model.receipt import Receipt, add_note
from ..model.state import State
from ..model.tables import NO_LIMIT
from . import exchange, mood, pipeline, tallies

REFUSED: Final = "refused"
_ALL_GIFTS: Final = "gifts"
_STRONGEST_FIRST: Final = ("hated", "disliked", "loved", "liked")


def fold(name: str) -> str:
    """Letter case and outer spaces do not matter in item ids and tags."""
    return name.strip().casefold()


def reaction_to(personality: Personality, item: str, tags: list[str]) -> str:
    """An item id beats a tag; then the strongest dislike wins, then the strongest liking."""
    by_tag = ""
    for reaction in _STRONGEST_FIRST:
        for entry in getattr(personality, reaction):
            taste = fold(entry)
            if taste == item:
                return reaction
            if taste and not by_tag and taste in tags:
                by_tag = reaction
    return by_tag or "neutral"


def is_birthday(state: State, calendar: Calendar) -> bool:
    return state.personality().birthday == calendar.day_of_year(state.day)


def gifts_left(state: State, calendar: Calendar) -> int:
    """How many more would be accepted today, or NO_LIMIT."""
    profile = state.tables.profile
    limits: list[int] = []
    if profile.gifts_per_day:
        limits.append(profile.gifts_per_day - tallies.today(state, _ALL_GIFTS))
    if profile.gifts_per_week and not is_birthday(state, calendar):
        given = tallies.this_week(state, _ALL_GIFTS, calendar.days_per_week)
        limits.append(profile.gifts_per_week - given)
    return max(min(limits), 0) if limits else NO_LIMIT


def give(state: State, item: str, tags: list[str], calendar: Calendar) -> Receipt:
    """Give `item`. The tags are already folded."""
    if gifts_left(state, calendar) == 0:
        receipt = exchange.turn_away(state, item)
        receipt.reaction = REFUSED
        add_note(receipt, "gift_limit")
        return exchange.record(state, receipt)

    receipt = exchange.begin(state, item)
    receipt.reaction = reaction_to(state.personality(), fold(item), tags)
    profile, axis = state.tables.profile, state.tables.main
    birthday = is_birthday(state, calendar)

    base = to_units(profile.gift_neutral)
    receipt.entries.append((axis.name, "base", base))
    amount = to_units(getattr(profile, f"gift_{receipt.reaction}"))
    pipeline.adjust(receipt, axis, "taste", base, amount)
    if birthday:
        add_note(receipt, "birthday")
        festive = scale(amount, profile.birthday_multiplier)
        amount = pipeline.adjust(receipt, axis, "birthday", amount, festive)

    terms = pipeline.Terms()
    if profile.gifts_per_day or profile.gifts_per_week:
        given = tallies.this_week(state, _ALL_GIFTS, calendar.days_per_week)
        tallies.count(state, _ALL_GIFTS, given if birthday else given + 1)
    if profile.repeat_factor != 1.0:
        terms.repeat_scale = tallies.count(state, tallies.ITEM_PREFIX + fold(item))
    mood.feel(state, axis, scale(amount, terms.repeat_scale) if amount > 0 else amount)
    change = pipeline.carry(state, receipt, axis, amount, terms)
    state.tell("gift_received", item, receipt.reaction, to_float(change))
    return exchange.finish(state, receipt)
