"""Rumours across the cast: starting, passing on and disproving."""

from __future__ import annotations

from typing import Any

from ..mechanics import modifiers, rumours
from ..mechanics.rumours import Rumour
from . import spread
from .link import PROVISIONAL, Link
from .registry import Registry


def start(registry: Registry, rumour: Rumour, holders: list[Link]) -> None:
    registry.check_ownership()
    fresh = [link for link in holders if not rumours.has_heard(link.state, rumour.key)]
    for link in fresh:
        modifiers.check_room(len(modifiers.held(link.state)) + 1, rumour.key)
    for link in fresh:
        rumours.hear(registry.touch(link, PROVISIONAL), rumour)
    registry.transaction.commit()


def exchange(registry: Registry, one: str, other: str) -> list[str]:
    """Return the keys that were passed."""
    registry.check_ownership()
    tellings = [
        (hearer, link.target_id, rumour)
        for teller, hearer in ((one, other), (other, one))
        for link in registry.links_of(teller)
        if link.state.mechanics and link.target_id != hearer
        for rumour in rumours.to_tell(link.state, teller)
    ]
    passed: dict[str, None] = {}
    for hearer, target, rumour in tellings:
        found = registry.find_link(hearer, target)
        if found is None or rumours.has_heard(found.state, rumour.key):
            continue
        if spread.has_room(registry, found, rumour):
            rumours.hear(registry.touch(found, PROVISIONAL), rumour)
            news = rumour.key, rumour.teller
            registry.queue.post(registry.listeners, "rumour_heard", (hearer, *news))
            if registry.clients is not None:
                registry.clients.tell(hearer, target, "rumour_heard", news)
            passed[rumour.key] = None
    spread.deliver(registry)
    return list(passed)


def knows(registry: Registry, name: str, key: str) -> bool:
    for link in registry.links_of(name):
        if link.state.mechanics and key in [each.key for each in rumours.believed(link.state)]:
            return True
    return False


def disprove(registry: Registry, key: str) -> int:
    """Return how many relationships held it."""
    registry.check_ownership()
    holders = [
        link
        for link in registry.everyone
        if link.state.mechanics and rumours.has_heard(link.state, key)
    ]
    for link in holders:
        rumours.disprove(registry.touch(link, PROVISIONAL), key)
    registry.transaction.close()
    for link in holders:
        registry.tidy(link)
    registry.queue.deliver()
    return len(holders)


def listed(registry: Registry) -> list[dict[str, Any]]:
    return [
        {"character_id": link.character_id, "target_id": link.target_id}
        | rumour.to_dict(link.state.day)
        for link in registry.everyone
        if link.state.mechanics
        for rumour in rumours.believed(link.state)
    ]
