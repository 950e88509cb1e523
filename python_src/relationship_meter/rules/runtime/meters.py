"""An engine's live meters, which listen to a relationship and have a say in its rules."""

from __future__ import annotations

from ..base import inputs
from ..definitions.overrides import Overrides
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from ..mechanics import rule_switch, traces
from . import lookup, precedence, rules_in_force
from .character import RELEASED, STORED, UNSTORED, Link
from .journal import SILENT
from .registry import Registry
from .signals import Listener, Sink
from .transaction import SETUP, Transaction


def attach(
    registry: Registry, character_id: str, target_id: str, overrides: Overrides, sink: Sink
) -> tuple[Link, Listener]:
    """Its relationship is made if need be. With no id it is private, until the meter leaves."""
    inputs.name(target_id, "target_id")
    with Transaction(registry, SETUP):
        if character_id:
            character = registry.need_character(inputs.name(character_id, "character_id"))
            link = character.pairs.get(target_id) or lookup.new_link(registry, character, target_id)
        else:
            link = open_private(registry, target_id, overrides.over(DEFAULT_SETTINGS))
        listener = registry.announcer.joiner = registry.listen(link, sink)
        listener.overrides = overrides
        if character_id:
            _refresh(registry, link, True)
    return link, listener


def open_private(registry: Registry, target_id: str, settings: Settings) -> Link:
    link = Link(registry.nobody, target_id, rule_switch.start(settings, registry.play.day))
    if registry.journal.moments:
        registry.journal.keep_pair(link)  # Restoring an earlier snapshot starts it over.
    registry.place(link, STORED)
    return link


def update(registry: Registry, link: Link, listener: Listener, overrides: Overrides) -> None:
    """The meter's properties have changed during play, and it is now the latest meter."""
    with Transaction(registry, SETUP):
        listener.overrides = overrides
        link.listeners.remove(listener)
        link.listeners.append(listener)
        registry.fresh_load = None
        _refresh(registry, link, False)


def detach(registry: Registry, link: Link, listener: Listener) -> None:
    """A relationship that has an id outlives its meters."""
    listener.disconnect()
    if registry.journal.is_open:  # A hook has freed the meter.
        registry.postponed.append(lambda: detach(registry, link, listener))
        return
    if not link.character_id:
        registry.place(link, RELEASED)
        if registry.play.opening_tiers:
            registry.play.opening_tiers.pop(link, None)
    elif listener.overrides is not None:
        with Transaction(registry, SETUP):
            _refresh(registry, link, True)
            _drop_if_left_from_a_server(registry, link)
    if not link.listeners:
        registry.note_unheard(link)


def sight_of(registry: Registry, character_id: str, target_id: str, own_radius: float) -> float:
    """The `witness_radius` in force for a meter, even if it has yet to join."""
    character = registry.existing(character_id)
    if character is None:
        return own_radius
    radius = own_radius or precedence.beneath_meter(character, target_id).witness_radius
    for changes in (character.play.changes, character.play.pair_changes.get(target_id)):
        radius = radius if changes is None else changes.fields.get("witness_radius", radius)
    return radius


def displaces_another(link: Link, listener: Listener) -> bool:
    """Whether an earlier live meter of the same relationship has different rules."""
    meters = [each.overrides for each in link.listeners if each.overrides is not None]
    if len(meters) < 2 or listener.overrides is None:
        return False
    beneath = precedence.beneath_meter(link.character, link.target_id)
    earlier, later = meters[-2].over(beneath), listener.overrides.over(beneath)
    # Two meters may differ in where they start and in how far they see.
    own = ("starting_value", "starting_values", "witness_radius")
    others = [field for field in Settings.FIELDS if field not in own]
    return any(getattr(earlier, field) != getattr(later, field) for field in others)


def _drop_if_left_from_a_server(registry: Registry, link: Link) -> None:
    """Only its meter has stored it, which must leave no trace in the player's own game."""
    if link not in registry.guest_links or link.meter() is not None:
        return
    registry.guest_links.remove(link)
    is_saved = link.is_from_save or precedence.is_named(link.character, link.target_id, link)
    if not is_saved and traces.has_had_only_days(link.state):
        registry.touch(link).manner = SILENT
        registry.place(link, UNSTORED)
        rules_in_force.refresh_pairs(registry, link.character, True, [link.target_id])


def _refresh(registry: Registry, link: Link, is_silent: bool) -> None:
    if not link.character_id:
        rules_in_force.refresh_private(registry, link, is_silent)
        return
    was_from_server = rules_in_force.take_back_from_server(registry, link.character)
    only = None if was_from_server else [link.target_id]
    rules_in_force.refresh(registry, link.character, is_silent, only)
