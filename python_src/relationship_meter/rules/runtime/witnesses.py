"""Who sees a deed. Finding them can run the game's code, so it comes before any change begins."""

from __future__ import annotations

from collections.abc import Iterable

from ..base import inputs
from ..base.errors import RelationshipError, show, unknown_name
from . import lookup
from .character import Link
from .registry import Registry


def prepare(
    registry: Registry, link: Link, named: list[object] | None, in_sight: bool
) -> list[Link] | None:
    """Have an engine bring in everyone that a deed may reach, and return its witnesses."""
    if registry.journal.is_open:
        return None  # A hook has called for the deed, which will be refused.
    if registry.has_pending_meters:
        _expect_factions(registry, link)
    witnesses = None if named is None else _named(registry, link, named)
    if in_sight and registry.find_witnesses is not None:
        witnesses = [*(witnesses or ()), *registry.find_witnesses(link)]
    return witnesses


def expect(registry: Registry, character_id: str) -> None:
    if registry.has_pending_meters and registry.expect and not registry.journal.is_open:
        registry.expect(character_id)


def expect_all(registry: Registry, with_new: bool) -> None:
    """Without `with_new`, a meter that has no relationship yet does not get one."""
    if registry.expect_all is not None and not registry.journal.is_open:
        registry.expect_all(with_new)


def _expect_factions(registry: Registry, link: Link) -> None:
    if registry.hooks.by_name:
        expect_all(registry, True)  # A hook may read anyone.
    for name in [link.character_id, *link.state.settings.shares]:
        if name != link.character_id:
            expect(registry, name)
        faction = registry.characters.get(name)
        for other in list(faction.stances) if faction else ():
            expect(registry, other)


def _named(registry: Registry, link: Link, named: Iterable[object]) -> list[Link]:
    witnesses: list[Link] = []
    for each in named:
        if isinstance(each, Link):
            witnesses.append(each)
            continue
        if not isinstance(each, str):
            raise RelationshipError(
                f"An entry of seen_by is {show(each)}. Use a character's id, or a relationship "
                "of the same world."
            )
        name = inputs.name(each, "An entry of seen_by")
        expect(registry, name)
        found = lookup.find(registry, name, link.target_id)
        if found is None:
            raise RelationshipError(
                unknown_name("character", name, registry.ids(), "Add it first.")
            )
        witnesses.append(found)
    return witnesses
