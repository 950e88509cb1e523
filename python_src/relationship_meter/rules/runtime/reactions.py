"""A party's approval: several characters judge one choice by their values."""

from __future__ import annotations

from ..base import inputs
from ..base.errors import RelationshipError, show
from ..definitions.personality import fold
from ..mechanics import exchange, once, tastes
from ..mechanics.options import Options
from ..model.receipt import Receipt
from . import lookup, spread, witnesses
from .announcer import with_ids
from .character import Link
from .registry import Registry
from .transaction import Transaction


def react(
    registry: Registry, party: list[Link], tags: list[str], options: Options
) -> dict[str, Receipt]:
    if options.is_mutual:
        raise RelationshipError("mutual is for deeds and gifts. Leave it out of react.")
    reason = inputs.text(", ".join(dict.fromkeys(tags)), "tags")
    # Disapproval is not a wrong done to a character, so bystanders witness nothing.
    seen = [witnesses.prepare(registry, link, options.seen_by, False) for link in party]
    receipts: dict[str, Receipt] = {}
    with Transaction(registry):
        _warn_of_misspelt_tags(registry, party, tags)
        for each, onlookers in zip(party, seen, strict=True):
            link = lookup.current(registry, each)
            if link.character.is_retired:
                continue
            view = tastes.view_of(link.state.personality(), tags)
            if view:
                offer = exchange.Reaction(reason, view, tags)
                receipt = spread.make_offer(registry, link, offer, options, onlookers)
                receipts[link.character_id] = with_ids(receipt, link)
            elif options.once:
                # The event has happened for everyone who was there.
                once.mark(lookup.open_state(registry, link), options.once)
    return receipts


def _warn_of_misspelt_tags(registry: Registry, party: list[Link], tags: list[str]) -> None:
    """A tag that nobody values may be for someone who joins later, so only a near miss warns."""
    valued = {tag for link in party for tag in link.state.personality().all_values}
    if all(fold(tag) in valued for tag in tags):
        return
    for character in registry.characters.values():
        personality = character.settings().personality
        valued.update(personality.all_values if personality else ())
    import difflib  # Slow to import.

    for tag in [tag for tag in tags if fold(tag) not in valued]:
        for near in difflib.get_close_matches(fold(tag), sorted(valued), n=1, cutoff=0.8):
            registry.journal.warn(
                f"react was given the tag {show(tag)}, which nobody values. Did you mean "
                f"{show(near)}?"
            )
