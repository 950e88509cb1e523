"""Finishing a deed: its own signals, then its faction and witnesses, then delivery."""

from __future__ import annotations

from ..base import inputs
from ..base.errors import RelationshipError, show, unknown_name
from ..mechanics import social
from ..model.receipt import Receipt
from .link import Link


def prepare(link: Link, seen_by: object) -> list[Link] | None:
    """Find a deed's witnesses, then start watching for its changes."""
    hub = link.hub
    witnesses: list[Link] | None = None
    if seen_by is not None or hub.find_witnesses is not None:
        witnesses = [] if seen_by is None else _named_witnesses(link, seen_by)
        if hub.find_witnesses is not None:
            witnesses.extend(hub.find_witnesses(link))
    hub.watch(link)
    return witnesses


def conclude(link: Link, receipt: Receipt, witnesses: list[Link] | None) -> None:
    hub = link.hub
    hub.publish(link)
    faction = _share(link, receipt) if link.state.has_faction else link
    if witnesses:
        _show(link, receipt, witnesses)
    # Warnings run the game's code, so they wait until all state is final.
    try:
        if faction is None:
            _warn_of_missing_faction(link)
        if hub.lacks_clock:
            _warn_if_limited(link, receipt)
    finally:
        hub.queue.deliver()


def _named_witnesses(link: Link, seen_by: object) -> list[Link]:
    witnesses: list[Link] = []
    for each in inputs.items(seen_by, "seen_by"):
        if isinstance(each, str):
            found = link.hub.find_link(inputs.name(each, "An entry of seen_by"), link.target_id)
            if found is None:
                known = link.hub.by_target.get(link.target_id, {})
                raise RelationshipError(unknown_name("character", each, known, "Add it first."))
            witnesses.append(found)
        elif isinstance(each, Link) and each.hub is link.hub:
            witnesses.append(each)
        else:
            raise RelationshipError(
                f"An entry of seen_by is {show(each)}. Use a character's id, or a relationship "
                "of the same world."
            )
    return witnesses


def _share(member: Link, receipt: Receipt) -> Link | None:
    hub, settings = member.hub, member.state.settings
    faction = hub.find_link(settings.faction, member.target_id)
    if faction is not None and faction is not member:
        hub.watch(faction)
        reason = f"member:{member.character_id}"
        social.share(faction.state, receipt, settings.faction_share, reason)
        hub.publish(faction)
    return faction


def _show(link: Link, receipt: Receipt, witnesses: list[Link]) -> None:
    hub = link.hub
    sight = social.Sight(link.state.tables, receipt)
    if not (sight.losses or sight.is_warm):
        return
    reason = f"witnessed:{link.character_id}"
    for witness in dict.fromkeys(witnesses):
        if witness is link or witness.target_id != link.target_id:
            continue
        hub.watch(witness)
        if sight.losses:
            social.see_wrong(witness.state, sight, reason)
        elif social.see_warmth(witness.state):
            hub.queue.post(witness.listeners, "became_jealous", (link.character_id,))
        hub.publish(witness)


def _warn_of_missing_faction(link: Link) -> None:
    link.hub.warn_once(
        f"The faction {show(link.state.settings.faction)} has no relationship, so it gets no share "
        "of deeds. Give a meter that character_id, or declare it with add_character."
    )


def _warn_if_limited(link: Link, receipt: Receipt) -> None:
    for _, cause, _units in receipt.entries:
        if cause == "daily_limit":
            link.hub.lacks_clock = False
            link.hub.warn_once(
                "The daily gain limit cut a gain, but this game has no clock and no day has "
                "passed, so the limit will never lift. Add a RelationshipClock, call "
                "advance_days, or raise daily_gain_limit."
            )
