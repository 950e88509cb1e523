"""Gifts: tastes, counts per day and week, birthdays and repeats."""

from __future__ import annotations

from typing import Final

from ..base.units import exact, scale, to_float, to_units
from ..definitions.personality import fold
from ..model.calendar import Calendar
from ..model.receipt import Receipt, add_note
from ..model.state import State
from ..model.tables import NO_LIMIT
from . import exchange, mood, pipeline, tallies, tastes
from .exchange import Offer
from .options import Options
from .tallies import ALL_GIFTS

REFUSED: Final = "refused"


def is_birthday(state: State, calendar: Calendar) -> bool:
    return state.personality().birthday == calendar.day_of_year(state.day)


def gifts_left(state: State, calendar: Calendar) -> int:
    """How many more would be accepted today, or NO_LIMIT."""
    tables = state.tables
    limits: list[int] = []
    if tables.gifts_per_day:
        limits.append(tables.gifts_per_day - tallies.today(state, ALL_GIFTS))
    if tables.gifts_per_week and not is_birthday(state, calendar):
        limits.append(tables.gifts_per_week - tallies.this_week(state, ALL_GIFTS, calendar))
    return max(min(limits), 0) if limits else NO_LIMIT


class Gift(Offer):
    def __init__(self, item: str, tags: list[str], calendar: Calendar) -> None:
        super().__init__("gift", item)
        self._tags: list[str] = tags
        self._calendar: Calendar = calendar

    def tags(self) -> list[str]:
        return self._tags

    def turned_away(self, state: State, note: str) -> Receipt:
        receipt = super().turned_away(state, note)
        receipt.reaction = REFUSED
        return receipt

    def carry_out(self, state: State, options: Options) -> Receipt:
        if not options.is_unlimited and gifts_left(state, self._calendar) == 0:
            return exchange.turn_away(state, self, options, "gift_limit")
        item, axis = self.reason, state.tables.main
        receipt = exchange.begin(state, self, options)
        folded_tags = [fold(tag) for tag in self._tags]
        receipt.reaction = tastes.reaction_to(state.personality(), fold(item), folded_tags)
        birthday = is_birthday(state, self._calendar)
        amount = _worth(state, receipt, options.quality, birthday)

        treatment = pipeline.Treatment(options)
        treatment.mode_scale = exact(state.tables.mode.gift_scale)
        if not options.is_unlimited:
            treatment.repeat_scale = self._count(state, birthday)
        felt = scale(amount, treatment.repeat_scale) if amount > 0 else amount
        mood.feel(state, axis, felt, treatment.scale)
        change = pipeline.carry(state, receipt, axis, amount, treatment)
        tastes.learn(state, item, receipt.reaction)
        state.tell("gift_received", item, receipt.reaction, to_float(change))
        return exchange.finish(state, receipt, options)

    def _count(self, state: State, birthday: bool) -> float:
        """Count the gift, and return what its gain is multiplied by for being a repeat."""
        given = tallies.this_week(state, ALL_GIFTS, self._calendar)
        tallies.count(state, ALL_GIFTS, given if birthday else given + 1)
        if state.tables.repeat_factor == 1.0:
            return 1.0
        return tallies.count(state, tallies.ITEM_PREFIX + fold(self.reason))


def _worth(state: State, receipt: Receipt, quality: float, birthday: bool) -> int:
    profile, axis = state.tables.profile, state.tables.main
    base = to_units(profile.gift_neutral)
    receipt.add(axis.name, "base", base)
    amount = to_units(getattr(profile, f"gift_{receipt.reaction}"))
    pipeline.adjust(receipt, axis, "taste", base, amount)
    if receipt.reaction in ("liked", "loved"):
        amount = pipeline.adjust(receipt, axis, "quality", amount, scale(amount, quality))
    if birthday:
        add_note(receipt, "birthday")
        festive = scale(amount, exact(profile.birthday_multiplier))
        amount = pipeline.adjust(receipt, axis, "birthday", amount, festive)
    return amount
