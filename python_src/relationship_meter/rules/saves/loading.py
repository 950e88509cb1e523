"""Puts a save in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..runtime.link import Link
from . import documents
from .documents import SavedWorld

if TYPE_CHECKING:
    from ..api.world import World


def load_world(world: World, data: object) -> None:
    install(world, documents.read_world(data))


def load_meter(link: Link, data: object) -> None:
    link.state = documents.read_meter(data, link.state.settings)
    hub = link.hub
    if hub.opening_tiers is not None:
        hub.opening_tiers.pop(link, None)
    hub.queue.post(link.listeners, "state_loaded", ())
    hub.queue.deliver()


def install(world: World, saved: SavedWorld) -> None:
    _clear(world, saved)
    world.clock = saved.clock
    if saved.day:
        world.lacks_clock = False
    links: list[Link] = []
    for (character_id, target_id), state in saved.states.items():
        link: Link = world.open(character_id, target_id, state.settings)
        link.state = state
        # A day's signals come in this order, so it is part of the game.
        world.everyone[link] = world.everyone.pop(link)
        links.append(link)
    _share_declarations(links)
    for link in links:
        link.refresh_rules()
    if saved.in_conversation:
        world.opening_tiers = {
            world.by_target[target_id][character_id]: tier
            for (character_id, target_id), tier in saved.opening_tiers.items()
        }
    world.announce_loaded()


def _clear(world: World, saved: SavedWorld) -> None:
    """Start over, but keep the objects of those in the save, which callers hold and listen to."""
    spared = [
        link
        for link in world.everyone
        if link.declared is None and (link.character_id, link.target_id) in saved.states
    ]
    for link in spared:
        link.declared = link.state.settings
    world.start_over(saved.day)
    for link in spared:
        link.declared = None


def _share_declarations(links: list[Link]) -> None:
    """A character's feelings for other targets, saved under the same rules, follow its own."""
    declared = {
        (link.character_id, link.state.settings): link.declared for link in links if link.declared
    }
    for link in links if declared else ():
        if link.declared is None and link.live_settings() is None:
            link.declared = declared.get((link.character_id, link.state.settings))
