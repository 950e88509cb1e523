"""Puts a save in play."""

from __future__ import annotations

from ..runtime import declarations
from ..runtime.link import PROVISIONAL, Link
from ..runtime.registry import Registry
from . import documents
from .documents import SavedWorld


def load_world(world: Registry, data: object) -> None:
    install(world, documents.read_world(data))


def load_meter(world: Registry, link: Link, data: object) -> None:
    state = documents.read_meter(data, link.state.settings)
    if world.clients is not None:
        world.clients.seal()
    world.touch(link)
    world.transaction.close()
    link.replace_state(state)
    world.announce_replaced(link)
    world.queue.deliver()


def install(world: Registry, saved: SavedWorld) -> None:
    # Those in the save keep their objects, which callers hold.
    world.start_over(saved.day, saved.states)
    world.clock = saved.clock
    if saved.day:
        world.lacks_clock = False
    links: list[Link] = []
    for ids, state in saved.states.items():
        link = world.restore(ids[0], ids[1], state)
        if ids in saved.provisional and link.own_settings() is None:
            link.stage = PROVISIONAL
        # A day's signals come in this order, so it is part of the game.
        world.everyone[link] = world.everyone.pop(link)
        links.append(link)
    for link in links:
        declarations.refresh(world, link)
    world.queue.drop_all()  # `state_loaded` stands for any change of rules too.
    if saved.in_conversation:
        world.opening_tiers = {
            world.by_target[target_id][character_id]: tier
            for (character_id, target_id), tier in saved.opening_tiers.items()
        }
    world.announce_loaded()
