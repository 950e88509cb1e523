"""Passing the world's days."""

from __future__ import annotations

from ..mechanics import fade
from . import spread
from .link import STORED, Link
from .registry import Registry


def pass_days(registry: Registry, count: int) -> None:
    registry.check_ownership()
    transaction = registry.transaction
    left = count
    while left:
        span = 1 if left == 1 else _days_to_shared_deed(registry, left)
        left -= span
        registry.today += span
        provisional: list[Link] = []
        transaction.expect_crowd()
        for link in registry.everyone:
            state = transaction.touch(link)
            if link.stage == STORED:
                fade.pass_days(state, span, registry.fading and state.follows_clock)
            else:
                fade.pass_days(state, span, False)
                provisional.append(link)
        spread.share_deeds_of_days(registry)
        for link in provisional:
            registry.tidy(link)
    registry.revision += 1
    registry.queue.post(registry.listeners, "days_passed", (count,))
    if registry.clients is not None:
        registry.clients.tell_days(count)
    spread.deliver(registry)


def _days_to_shared_deed(registry: Registry, most: int) -> int:
    """A faction must get its share on the day itself."""
    for link in registry.everyone:
        state = link.state
        if state.mechanics and (state.has_faction or link.character_id in registry.stances):
            for mechanic in state.mechanics:
                most = min(most, mechanic.days_to_deed(state))
    return most
