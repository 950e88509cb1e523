"""A deed's way to others: its faction and its witnesses."""

from __future__ import annotations

from ..base import inputs
from ..base.errors import RelationshipError, show, unknown_name
from ..mechanics import social
from ..model.receipt import Receipt
from .link import Link
from .registry import Registry


def find_witnesses(registry: Registry, link: Link, seen_by: object) -> list[Link] | None:
    """This can run the game's code, so it comes before the transaction."""
    if seen_by is None and registry.find_witnesses is None:
        return None
    witnesses = [] if seen_by is None else _named_witnesses(registry, link, seen_by)
    if registry.find_witnesses is not None:
        witnesses.extend(registry.find_witnesses(link))
    return witnesses


def conclude(registry: Registry, link: Link, receipt: Receipt, seen: list[Link] | None) -> None:
    """Spread the deed just done to `link`, and commit."""
    faction = _share(registry, link, receipt) if link.state.has_faction else link
    if seen:
        _show(registry, link, receipt, seen)
    registry.transaction.close()
    # Warnings run the game's code, so they wait until all state is final.
    try:
        if faction is None:
            _warn_of_missing_faction(link)
        if registry.lacks_clock:
            _warn_if_limited(link, receipt)
    finally:
        registry.queue.deliver()


def _named_witnesses(registry: Registry, link: Link, seen_by: object) -> list[Link]:
    witnesses: list[Link] = []
    for each in inputs.items(seen_by, "seen_by"):
        if isinstance(each, str):
            found = registry.find_link(inputs.name(each, "An entry of seen_by"), link.target_id)
            if found is None:
                known = registry.known_ids()
                raise RelationshipError(unknown_name("character", each, known, "Add it first."))
            witnesses.append(found)
        elif isinstance(each, Link) and each.context is registry:
            witnesses.append(each)
        else:
            raise RelationshipError(
                f"An entry of seen_by is {show(each)}. Use a character's id, or a relationship "
                "of the same world."
            )
    return witnesses


def _share(registry: Registry, member: Link, receipt: Receipt) -> Link | None:
    settings = member.state.settings
    faction = registry.find_link(settings.faction, member.target_id)
    if faction is not None and faction is not member:
        state = registry.transaction.touch(faction)
        social.share(state, receipt, settings.faction_share, f"member:{member.character_id}")
    return faction


def _show(registry: Registry, link: Link, receipt: Receipt, witnesses: list[Link]) -> None:
    sight = social.Sight(link.state.tables, receipt)
    if not (sight.losses or sight.is_warm):
        return
    reason = f"witnessed:{link.character_id}"
    for witness in dict.fromkeys(witnesses):
        if witness is link or witness.target_id != link.target_id:
            continue
        state = registry.transaction.touch(witness)
        if sight.losses:
            social.see_wrong(state, sight, reason)
        elif social.see_warmth(state):
            state.tell("became_jealous", link.character_id)


def _warn_of_missing_faction(link: Link) -> None:
    link.context.warn_once(
        f"The faction {show(link.state.settings.faction)} has no relationship, so it gets no share "
        "of deeds. Give a meter that character_id, or declare it with add_character."
    )


def _warn_if_limited(link: Link, receipt: Receipt) -> None:
    for _, cause, _units in receipt.entries:
        if cause == "daily_limit":
            link.context.lacks_clock = False
            link.context.warn_once(
                "The daily gain limit cut a gain, but this game has no clock and no day has "
                "passed, so the limit will never lift. Add a RelationshipClock, call "
                "advance_days, or raise daily_gain_limit."
            )
