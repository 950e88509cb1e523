"""What a journal shows: where a relationship stands, and what is left today."""

from __future__ import annotations

from typing import Any

from ..base.units import to_float
from ..model.calendar import Calendar
from ..model.state import State
from ..model.tables import NO_LIMIT, Tables
from . import ceiling, gifts, pipeline, rifts, tallies


def standing(state: State, calendar: Calendar) -> dict[str, Any]:
    tables, index = state.tables, state.tier
    tier, base = tables.tiers[index], tables.base_tier
    lowest, highest = tables.score_bounds()
    is_top = index == len(tables.tiers) - 1

    # The lines as a designer wrote them. The tier really changes one millionth past each.
    lost_at = lowest if index == 0 else tier.low if index > base else tables.tiers[index - 1].line
    next_at = highest if is_top else tier.high if index < base else tables.tiers[index + 1].line
    entered_at = tier.line if index > base else lost_at
    progress = 1.0
    if not is_top and next_at > entered_at:
        progress = min(max((state.score - entered_at) / (next_at - entered_at), 0.0), 1.0)

    gain_left = pipeline.gain_left(state, tables.main)
    top = ceiling.in_force(state)
    lines = [
        {
            "tier": each.name,
            "at": to_float(each.line),
            "held": index >= each.index if each.index > base else index <= each.index,
        }
        for each in tables.tiers
        if each.index != base
    ]
    return {
        "tier": tier.name,
        "tier_index": index,
        "mood_word": rifts.mood_word(state),
        "tiers": [each.name for each in tables.tiers],
        "next_tier": "" if is_top else tables.tiers[index + 1].name,
        "next_at": to_float(next_at),
        "lost_at": to_float(lost_at),
        "progress": progress,
        "gain_left": -1.0 if gain_left == NO_LIMIT else to_float(gain_left),
        "gifts_left": gifts.gifts_left(state, calendar),
        "contacted_today": state.contact_day == state.day,
        "gifts_today": tallies.today(state, tallies.ALL_GIFTS),
        "gifts_this_week": tallies.this_week(state, tallies.ALL_GIFTS, calendar),
        "deeds_today": tallies.deeds_today(state),
        "is_birthday": gifts.is_birthday(state, calendar),
        "ceiling": "" if top is None else top.name,
        "ceiling_at": to_float(highest if top is None else min(top.ceiling_score, highest)),
        "base_tier": tables.tiers[base].name,
        "lines": lines,
        "in_gap": state.score < tier.line
        if index > base
        else index < base and state.score > tier.line,
    }


def tier_lines(tables: Tables) -> dict[str, float]:
    """The score that enters each tier but the base, lowest first."""
    tiers = enumerate(tables.profile.tiers)
    return {tier.name: tier.enter_at for index, tier in tiers if index != tables.base_tier}
