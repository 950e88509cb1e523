"""Finding a relationship by its ids, which stores nothing, and opening one to change it."""

from __future__ import annotations

from ..base.errors import RelationshipError
from ..model.state import State
from . import leanings, precedence
from .character import RELEASED, STORED, UNSTORED, Character, Link
from .registry import Registry


def find(registry: Registry, character_id: str, target_id: str) -> Link | None:
    """The relationship, if the character exists. It may be unstored."""
    character = registry.existing(character_id)
    if character is None:
        return None
    link = character.pairs.get(target_id)
    if link is None:
        return new_link(registry, character, target_id)
    registry.catch_up(link)
    return link


def new_link(registry: Registry, character: Character, target_id: str) -> Link:
    rules = precedence.in_force(character, target_id, None)
    state = leanings.starting_state(registry, character.id, target_id, rules)
    link = Link(character, target_id, state)
    link.revision = registry.revision
    return link


def current(registry: Registry, link: Link) -> Link:
    """What a link that a caller has kept stands for now."""
    if link.stage != UNSTORED or link.revision == registry.revision:
        return link
    found = find(registry, link.character_id, link.target_id)
    if found is None:
        raise registry.unknown(link.character_id)
    return found


def open_state(registry: Registry, link: Link, stage: int = STORED) -> State:
    """The state of a current link, to be changed. Its first change stores it."""
    registry.touch(link)
    if link.stage > stage:
        if link.stage == RELEASED:
            raise RelationshipError("The meter of this private relationship has been freed.")
        registry.place(link, stage)
    return link.state
