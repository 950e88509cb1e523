"""A deed's way to others: factions, those with a stance towards them, and witnesses."""

from __future__ import annotations

from ..base import inputs
from ..base.errors import RelationshipError, show, unknown_name
from ..mechanics import once, rumours, social
from ..mechanics.options import OVERNIGHT, Options
from ..model.receipt import Receipt, before_range
from .link import PROVISIONAL, REMOVED, UNSTORED, Link
from .registry import Registry


def prepare(registry: Registry, link: Link, options: Options, in_sight: bool) -> list[Link] | None:
    """Find a deed's witnesses. This can run the game's code, so read no state before it."""
    if registry.expect is not None and (link.state.has_faction or registry.stances):
        for name in [link.character_id, *_shares(link)]:
            for other in [name, *registry.stances.get(name, {})]:
                registry.expect(other)
    witnesses = None if options.seen_by is None else _named_witnesses(registry, link, options)
    if in_sight and registry.find_witnesses is not None:
        witnesses = [*(witnesses or ()), *registry.find_witnesses(link)]
    if options.once:
        once.check_room(registry.resolve(link).state, options.once)
    return witnesses


def _named_witnesses(registry: Registry, link: Link, options: Options) -> list[Link]:
    witnesses: list[Link] = []
    for each in inputs.items(options.seen_by, "seen_by"):
        if isinstance(each, str):
            name = inputs.name(each, "An entry of seen_by")
            if registry.expect is not None:
                registry.expect(name)
            found = registry.find_link(name, link.target_id)
            if found is None:
                known = sorted(registry.models)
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


def spread(registry: Registry, receipt: Receipt, options: Options, seen: list[Link] | None) -> None:
    """Spread the deed that was just done to the relationship last touched."""
    link = registry.transaction.link
    assert link is not None
    if link.state.has_faction or registry.stances:
        _share(registry, link, receipt, options)
    if seen:
        _show(registry, link, receipt, options.rumour, seen)
    if registry.lacks_clock:
        _warn_if_limited(registry, receipt)


def share_deeds_of_days(registry: Registry) -> None:
    deeds = registry.transaction.deeds_of_days
    for link, receipt in deeds:
        _share(registry, link, receipt, OVERNIGHT)
    deeds.clear()
    registry.transaction.close()


def deliver(registry: Registry) -> None:
    """Commit. Warnings run the game's code, so they too have waited until all state is final."""
    if not registry.due_warnings:
        registry.transaction.commit()
        return
    registry.transaction.close()
    try:
        while registry.due_warnings:
            registry.warn_once(registry.due_warnings.pop(0))
    finally:
        registry.due_warnings.clear()
        registry.queue.deliver()


def _shares(member: Link) -> dict[str, float]:
    """In an order that a save cannot change."""
    settings = member.state.settings
    single = {settings.faction: settings.faction_share} if settings.faction else {}
    return {**single, **dict(sorted(settings.factions.items()))}


def _share(registry: Registry, link: Link, receipt: Receipt, options: Options) -> None:
    reason = f"member:{link.character_id}"
    offers = [(link.character_id, receipt)]
    for name, part in _shares(link).items():
        terms = Options(options.is_contact and part > 0, options.is_unlimited)
        taken = _offer(registry, link, name, receipt, part, reason, terms, "")
        if taken is not None:
            offers.append((name, taken))
    hearsay = Options(False, options.is_unlimited)
    for name, offer in offers:
        for other, stance in registry.stances.get(name, {}).items():
            why = f"stance:{name}"
            _offer(registry, link, other, offer, stance.share, why, hearsay, stance.ceiling)


def _offer(
    registry: Registry,
    source: Link,
    name: str,
    offer: Receipt,
    part: float,
    reason: str,
    options: Options,
    ceiling: str,
) -> Receipt | None:
    if name == source.character_id:
        return None
    faction = registry.find_link(name, source.target_id)
    if faction is None:
        registry.due_warnings.append(
            f"The faction {show(name)} has no relationship, so it gets no share of deeds. "
            "Give a meter that character_id, or declare it with add_character."
        )
        return None
    tables = faction.state.tables
    if ceiling and ceiling not in tables.tier_by_name:
        registry.due_warnings.append(
            f"The faction {show(name)} no longer has the tier {show(ceiling)}, so a stance can "
            "raise it without limit. Call set_stance again, with one of its tiers."
        )
    changes = social.share_of(offer, part, tables)
    if not changes:
        return None
    return social.take_share(registry.touch(faction), changes, reason, options, ceiling)


def _show(registry: Registry, link: Link, deed: Receipt, rumour: str, seen: list[Link]) -> None:
    sight = social.Sight(link.state.tables, deed)
    if not (sight.losses or sight.is_warm):
        return
    reason = f"witnessed:{link.character_id}"
    for witness in _present(registry, link, seen):
        tables = witness.state.tables
        if sight.losses and tables.witness_share:
            side = _side(registry, witness, link)
            receipt = _see_wrong(registry, witness, sight, reason, side, rumour)
            if registry.transaction.may_hear("witnessed"):
                witness.state.tell("witnessed", link.character_id, receipt.with_reason(deed.reason))
        elif sight.is_warm and tables.mode.jealous:
            social.grow_jealous(registry.touch(witness))
            witness.state.tell("became_jealous", link.character_id)


def _present(registry: Registry, link: Link, seen: list[Link]) -> list[Link]:
    """Each witness once, as it is now: a handler may have run since it was found."""
    present: dict[object, Link] = {}
    for each in seen:
        found: Link | None = each
        if each.stage == UNSTORED:
            found = registry.find_link(each.character_id, each.target_id, each)
        if found is None or found is link or found.stage == REMOVED:
            continue
        if found.target_id == link.target_id:
            present.setdefault(found.character_id or found, found)
    return list(present.values())


def _side(registry: Registry, witness: Link, victim: Link) -> float:
    opinion = registry.stored(witness.character_id, victim.character_id)
    if opinion is None or not witness.state.settings.witness_takes_sides:
        return 1.0
    return social.sympathy(opinion.state)


def _see_wrong(
    registry: Registry, witness: Link, sight: social.Sight, reason: str, side: float, key: str
) -> Receipt:
    if not key:
        return social.see_wrong(registry.touch(witness), sight, reason, side)
    receipt = social.see_wrong(witness.state.copy(), sight, reason, side)
    rumour = rumours.Rumour(key, before_range(receipt), {})
    receipt.old_tier = witness.state.tier_name()
    if has_room(registry, witness, rumour):
        rumours.hear(registry.touch(witness, PROVISIONAL), rumour)
    receipt.new_tier = witness.state.tier_name()
    return receipt


def has_room(registry: Registry, hearer: Link, rumour: rumours.Rumour) -> bool:
    fits = rumours.has_room(hearer.state, rumour)
    if not fits:
        registry.due_warnings.append(
            f"{show(hearer.character_id)} holds as many modifiers and rumours as it can, and "
            "hears no more. Remove some, or give them fewer days."
        )
    return fits


def _warn_if_limited(registry: Registry, receipt: Receipt) -> None:
    for _, cause, _units in receipt.entries:
        if cause == "daily_limit":
            registry.lacks_clock = False
            registry.due_warnings.append(
                "The daily gain limit cut a gain, but this game has no clock and no day has "
                "passed, so the limit will never lift. Add a RelationshipClock, call "
                "advance_days, or raise daily_gain_limit."
            )
