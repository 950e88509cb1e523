"""Passing days. A day visits only the relationships that it can change."""

from __future__ import annotations

from ..mechanics import fade
from ..model.state import State
from . import lookup, spread
from .character import STORED, Link
from .registry import Registry
from .transaction import Transaction, settle


def pass_days(registry: Registry, count: int) -> None:
    with Transaction(registry):
        registry.journal.keep_world()
        registry.hooks.seen_by = []
        left, awake = count, registry.all_awake()
        in_order = len(awake)
        while left:
            span = 1 if left == 1 else _days_to_event(registry, awake, left)
            left -= span
            _pass_span(registry, awake, span)
            spread.share_deeds_of_days(registry)
            if left or registry.swayed:
                settle(registry)
            if left:
                awake = registry.all_awake()
        if registry.journal.count != in_order:
            registry.journal.sort_touches()
        registry.journal.tell_world("days_passed", (count,))
        visited = registry.journal.count
    if not registry.journal.is_open:
        registry.journal.shrink(visited)


def pass_days_alone(registry: Registry, link: Link, count: int) -> None:
    with Transaction(registry):
        registry.hooks.seen_by = []
        if not link.character.is_retired:
            fade.pass_days(lookup.open_state(registry, link), count, registry.setup.fade_enabled)
            spread.share_deeds_of_days(registry)


def _pass_span(registry: Registry, awake: list[Link], days: int) -> None:
    fading = registry.setup.fade_enabled
    registry.play.day += days
    if fading:
        registry.play.faded_days += days
    for link in awake:
        registry.journal.keep_pair(link)
        state = link.state
        fades = link.stage == STORED and state.follows_clock
        fade.pass_days(state, days, fading and fades)
        if not fade.needs_days(state, fades):
            registry.rest(link)


def _days_to_event(registry: Registry, awake: list[Link], most: int) -> int:
    """Hooks, factions and those whom a faction sways must get what is theirs on the day itself."""
    # A hook may read anyone, so the others must be no more than a day behind.
    margin = 1 if registry.hooks.by_name else 0
    for link in awake:
        state = link.state
        for mechanic in state.mechanics:
            most = min(most, max(mechanic.days_to_deed(state) - margin, 1))
        if len(registry.swayed) and registry.swayed.get(link.character_id):
            most = min(most, _days_to_a_move(state, registry.setup.fade_enabled))
    return most


def _days_to_a_move(state: State, fading: bool) -> int:
    if fading and state.follows_clock and fade.can_fade(state):
        return 1
    return fade.days_to_due(state)
