"""Rumours across the cast: starting, passing on and disproving."""

from __future__ import annotations

from typing import Any

from ..mechanics import modifiers, rumours
from ..mechanics.rumours import Rumour
from ..model.tables import AxisAmount
from . import lookup, spread
from .character import PROVISIONAL, Character, Link
from .registry import Registry
from .transaction import Transaction


def start(registry: Registry, rumour: Rumour, amount: int, holders: list[Link]) -> None:
    with Transaction(registry):
        for each in holders:
            link = lookup.current(registry, each)
            if _would_listen(link, rumour.key):
                modifiers.check_room(len(modifiers.held(link.state)) + 1, rumour.key)
                state = lookup.open_state(registry, link, PROVISIONAL)
                rumours.hear(state, rumour, [AxisAmount(state.tables.main, amount)])


def exchange(registry: Registry, one: Character, other: Character) -> list[str]:
    """Return the keys that were passed."""
    passed: dict[str, None] = {}
    with Transaction(registry):
        tellings = [
            (hearer, link, rumour)
            for teller, hearer in ((one, other), (other, one))
            if not teller.is_retired
            for link in _holders(teller.stored_pairs())
            for rumour in rumours.to_tell(link.state, teller.id)
        ]
        for hearer, source, rumour in tellings:
            link = lookup.find(registry, hearer.id, source.target_id)
            if link is None or not _would_listen(link, rumour.key):
                continue
            amounts = rumours.retold(rumour, source.state.tables, link.state.tables)
            if spread.has_room(registry, link, amounts):
                rumours.hear(lookup.open_state(registry, link, PROVISIONAL), rumour, amounts)
                link.state.tell("rumour_heard", rumour.key, rumour.teller)
                passed[rumour.key] = None
    return list(passed)


def knows(character: Character, key: str) -> bool:
    links = _holders(list(character.pairs.values()))
    return any(each.key == key for link in links for each in rumours.believed(link.state))


def disprove(registry: Registry, key: str) -> int:
    """Return how many relationships held it."""
    with Transaction(registry):
        links = _holders(registry.all_stored())
        holders = [link for link in links if rumours.has_heard(link.state, key)]
        for link in holders:
            rumours.disprove(lookup.open_state(registry, link, PROVISIONAL), key)
    return len(holders)


def listed(registry: Registry) -> list[dict[str, Any]]:
    return [
        {"character_id": link.character_id, "target_id": link.target_id}
        | rumour.to_dict(link.state.day)
        for link in _holders(registry.all_stored())
        for rumour in rumours.believed(link.state)
    ]


def _holders(links: list[Link]) -> list[Link]:
    """A quick way past the many that have no modifiers."""
    return [link for link in links if link.state.find(modifiers.Modifiers) is not None]


def _would_listen(link: Link, key: str) -> bool:
    """Nobody hears a rumour twice, or one about themselves."""
    if link.character.is_retired or link.character_id == link.target_id:
        return False
    return not rumours.has_heard(link.state, key)
