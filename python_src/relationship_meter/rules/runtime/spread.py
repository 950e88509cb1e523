"""Making an offer, and its way on to factions, those with a stance towards them, and witnesses."""

from __future__ import annotations

from ..base.errors import RelationshipError, show
from ..base.units import exact
from ..mechanics import exchange, rumours, social
from ..mechanics.exchange import RETIRED, Offer
from ..mechanics.options import Options
from ..model.receipt import Receipt, before_range, offered
from ..model.state import Outbox
from ..model.tables import AxisAmount, Tables
from . import lookup
from .announcer import with_ids
from .character import PROVISIONAL, RELEASED, UNSTORED, Link
from .journal import Touch
from .registry import Registry

_NO_CONTACT = Options(is_contact=False)


def make_offer(
    registry: Registry, link: Link, offer: Offer, options: Options, seen: list[Link] | None
) -> Receipt:
    """Inside a transaction. `seen` has the witnesses, as they were found before it began."""
    if link.character.is_retired:
        return _turn_away_retired(registry, link, offer)
    witnesses = None if seen is None else _present(registry, link, seen)
    if len(registry.hooks.by_name):
        registry.hooks.seen_by = [each.character_id for each in witnesses or ()]
        registry.hooks.tags = offer.tags()
    state = lookup.open_state(registry, link)
    receipt = exchange.run(state, offer, options)
    if state.has_faction or len(link.character.stances):
        _share(registry, link, receipt, options.is_contact, options.is_unlimited)
    if witnesses:
        _show(registry, link, receipt, options.rumour, witnesses)
    if registry.lacks_clock and receipt.more is not None:
        warn_if_limited(registry, receipt)
    return receipt


def other_side(registry: Registry, link: Link) -> Link:
    """For a mutual deed: how the target feels about the character."""
    found = lookup.find(registry, link.target_id, link.character_id)
    if found is None or link.character_id in ("", link.target_id):
        raise RelationshipError(
            f"mutual needs two characters, and here {show(link.target_id)} is not another one. "
            "Declare it with add_character, give the meter a character_id, or leave mutual out."
        )
    return found


def share_deeds_of_days(registry: Registry) -> None:
    deeds = registry.journal.deeds_of_days
    for link, receipt, is_unlimited in deeds:
        _share(registry, link, receipt, False, is_unlimited)
    deeds.clear()


def _turn_away_retired(registry: Registry, link: Link, offer: Offer) -> Receipt:
    touch = registry.touch(link)
    receipt = offer.turned_away(link.state, RETIRED)
    if link.stage < UNSTORED:
        link.state.add_receipt(receipt)
    touch.issue(receipt)
    return receipt


# Factions


def _share(
    registry: Registry, link: Link, receipt: Receipt, is_contact: bool, is_unlimited: bool
) -> None:
    """All that one deed brings to a faction is one offer, so it is summed before any limit."""
    member, amounts, tables = link.character, offered(receipt), link.state.tables
    shares: dict[str, social.Share] = {}
    offers = [(member, amounts, tables)]
    for name, part in link.state.settings.shares.items():
        faction = _faction(registry, link, name)
        taken = social.share_of(amounts, tables, part, faction.state.tables) if faction else []
        if faction is not None and taken:
            share = shares[name] = social.Share(f"member:{member.id}", member.id)
            share.is_contact = is_contact and part > 0
            share.parts.append((taken, ""))
            by_axis = {each.axis.name: each.amount for each in taken}
            offers.append((faction.character, by_axis, faction.state.tables))
    for holder, offer, source in offers:
        for name, stance in holder.stances.items():
            other = _faction(registry, link, name)
            if other is None:
                continue
            _check_ceiling(registry, name, stance.ceiling, other.state.tables)
            taken = social.share_of(offer, source, exact(stance.share), other.state.tables)
            if taken:
                share = shares.setdefault(name, social.Share(f"stance:{holder.id}", member.id))
                share.parts.append((taken, stance.ceiling))
    for name, share in shares.items():
        faction = lookup.find(registry, name, link.target_id)
        assert faction is not None
        options = Options(share.is_contact, is_unlimited)
        exchange.run(lookup.open_state(registry, faction), share, options)


def _faction(registry: Registry, source: Link, name: str) -> Link | None:
    """Nobody takes a share of a deed done to them, or has an opinion of themselves."""
    if name == source.character_id or name == source.target_id:
        return None
    faction = lookup.find(registry, name, source.target_id)
    gone = registry.characters.get(name)
    if faction is None and not (gone is not None and gone.play.is_removed):
        registry.journal.warn(
            f"The faction {show(name)} has no relationship, so it gets no share of deeds. "
            "Give a meter that character_id, or declare it with add_character."
        )
    if faction is None or faction.character.is_retired:
        return None
    return faction if registry.is_in_cast(faction.character) else None


def _check_ceiling(registry: Registry, name: str, ceiling: str, tables: Tables) -> None:
    if ceiling and ceiling not in tables.tier_by_name:
        registry.journal.warn(
            f"The faction {show(name)} no longer has the tier {show(ceiling)}, so a stance can "
            "raise it without limit. Call set_stance again, with one of its tiers."
        )


# Witnesses


def _present(registry: Registry, link: Link, seen: list[Link]) -> list[Link]:
    """Each witness once, as its relationship with whoever did the deed."""
    present: dict[object, Link] = {}
    for each in seen:
        found = _towards(registry, each, link.target_id)
        if found is None or found is link or found.character.is_retired:
            continue
        name = found.character_id
        if not name or name not in (link.character_id, link.target_id):
            present.setdefault(found.key(), found)
    return list(present.values())


def _towards(registry: Registry, witness: Link, target_id: str) -> Link | None:
    if witness.character_id:
        return lookup.find(registry, witness.character_id, target_id)
    return witness if witness.target_id == target_id and witness.stage != RELEASED else None


def _show(registry: Registry, link: Link, deed: Receipt, rumour: str, seen: list[Link]) -> None:
    sight = social.Sight(link.state.tables, deed)
    if not (sight.losses or sight.is_warm):
        return
    for each in seen:
        witness = lookup.current(registry, each)
        tables = witness.state.tables
        losses = sight.losses_for(tables) if tables.witness_share else []
        if losses:
            wrong = social.SeenWrong(link.character_id, losses, _sympathy(registry, witness, link))
            receipt = with_ids(_see_wrong(registry, witness, wrong, rumour), witness)
            receipt.reason = deed.reason
            if receipt.entries:
                witness.state.tell("witnessed", link.character_id, receipt)
        elif sight.is_warm and tables.mode.jealous:
            social.grow_jealous(lookup.open_state(registry, witness))
            witness.state.tell("became_jealous", link.character_id)


def _sympathy(registry: Registry, witness: Link, victim: Link) -> float:
    if not (witness.state.settings.witness_takes_sides and victim.character_id):
        return 1.0
    opinion = lookup.find(registry, witness.character_id, victim.character_id)
    return 1.0 if opinion is None else social.sympathy(opinion.state)


class _OnlyHooks(Outbox):
    """For a copy of a state, which runs the hooks of the real one and tells nobody."""

    def __init__(self, touch: Touch) -> None:
        self._touch: Touch = touch

    def has_hooks(self) -> bool:
        return self._touch.has_hooks()

    def run_hooks(self, receipt: Receipt, axis: str, amount: int) -> int:
        return self._touch.run_hooks(receipt, axis, amount)


def _see_wrong(registry: Registry, witness: Link, wrong: social.SeenWrong, key: str) -> Receipt:
    if not key:
        return exchange.run(lookup.open_state(registry, witness), wrong, _NO_CONTACT)
    state = lookup.open_state(registry, witness, PROVISIONAL)
    trial = state.copy()
    trial.outbox = _OnlyHooks(registry.touch(witness))
    receipt = exchange.run(trial, wrong, _NO_CONTACT)
    axes = state.tables.axis_by_name
    amounts = [AxisAmount(axes[name], n) for name, n in before_range(receipt).items()]
    if amounts and has_room(registry, witness, amounts):
        rumours.hear(state, rumours.Rumour(key, {}), amounts)
    receipt.new_tier = state.tier_name()
    return receipt


def has_room(registry: Registry, hearer: Link, amounts: list[AxisAmount]) -> bool:
    fits = rumours.has_room(hearer.state, amounts)
    if not fits:
        registry.journal.warn(
            f"{show(hearer.character_id)} holds as many modifiers and rumours as it can, and "
            "hears no more. Remove some, or give them fewer days."
        )
    return fits


def warn_if_limited(registry: Registry, receipt: Receipt) -> None:
    for _, cause, _units in receipt.entries:
        if cause == "daily_limit":
            registry.journal.warn(
                "The daily gain limit cut a gain, but this game has no clock and no day has "
                "passed, so the limit will never lift. Add a RelationshipClock, call "
                "advance_days, raise daily_gain_limit, or use the preset plain."
            )
