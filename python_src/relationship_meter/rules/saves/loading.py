"""Puts a save in play."""

from __future__ import annotations

from ..runtime.link import Link
from ..runtime.registry import Registry
from . import documents
from .documents import SavedWorld


def load_world(world: Registry, data: object) -> None:
    install(world, documents.read_world(data))


def load_meter(link: Link, data: object) -> None:
    link.replace_state(documents.read_meter(data, link.state.settings))
    link.context.queue.post(link.listeners, "state_loaded", ())
    link.context.queue.deliver()


def install(world: Registry, saved: SavedWorld) -> None:
    _clear(world, saved)
    world.clock = saved.clock
    if saved.day:
        world.lacks_clock = False
    links: list[Link] = []
    for (character_id, target_id), state in saved.states.items():
        link = world.open(character_id, target_id, state.settings)
        link.replace_state(state)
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


def _clear(world: Registry, saved: SavedWorld) -> None:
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
