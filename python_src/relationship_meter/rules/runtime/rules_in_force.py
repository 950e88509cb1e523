"""Moves relationships to the settings that `precedence` gives them, whenever those change."""

from __future__ import annotations

from collections.abc import Iterable

from ..base.errors import show
from ..definitions.settings import Settings
from ..mechanics import rule_switch, traces
from ..model.state import NOWHERE
from . import leanings, lookup, precedence
from .character import NO_PLAY, STORED, UNSTORED, Character, Link, plain_play
from .journal import SILENT
from .registry import Registry

_NAMES_SHOWN = 5


def refresh(
    registry: Registry, character: Character, is_silent: bool, only: Iterable[str] | None = None
) -> None:
    """`only` lists the targets whose own declaration or meter changed, if nothing else did."""
    before = character.play
    refresh_character(registry, character)
    refresh_pairs(registry, character, is_silent, only if character.play is before else None)


def refresh_character(registry: Registry, character: Character) -> None:
    play = character.play
    if play.is_removed and any(link.meter() is not None for link in character.pairs.values()):
        registry.edit(character, character.setup, play._replace(is_removed=False))
    rules, are_borrowed = precedence.character_rules(character)
    play = character.play
    if rules != play.rules or are_borrowed != play.are_rules_of_a_pair:
        if play is NO_PLAY:
            play = plain_play(rules, are_borrowed)
        else:
            play = play._replace(rules=rules, are_rules_of_a_pair=are_borrowed)
        registry.edit(character, character.setup, play)


def refresh_pairs(
    registry: Registry, character: Character, is_silent: bool, only: Iterable[str] | None = None
) -> None:
    setup = character.setup
    if only is None:
        only = dict.fromkeys([*setup.targets, *setup.pairs, *character.pairs])
        _note_for_others(registry, character)
    for target_id in only:
        link = character.pairs.get(target_id)
        if link is not None and link.stage == UNSTORED and not link.listeners:
            registry.place(link, UNSTORED)  # Its last listener has gone, so look-ups forget it.
            link = None
        is_named = precedence.is_named(character, target_id, link)
        is_kept = character.exists and (is_named or target_id in setup.targets)
        is_kept = is_kept and not character.play.is_from_server
        if link is None and is_kept:
            link = lookup.new_link(registry, character, target_id)
        if link is None:
            continue
        if link.stage < UNSTORED and character.exists:
            _switch(registry, link, is_silent, is_named)
        else:
            _renew(registry, link)
        if is_kept and link.stage != STORED:
            own_rules = precedence.pair_rules(character, target_id, link) if is_named else None
            is_first_touch = link.state.outbox is NOWHERE
            touch = registry.touch(link)
            touch.manner = SILENT if is_first_touch else touch.manner
            registry.place(link, STORED)
            link.own_rules = own_rules
            leanings.note_rules(registry, link)


def refresh_private(registry: Registry, link: Link, is_silent: bool) -> None:
    if link.meter() is not None:
        _switch(registry, link, is_silent, False)


def take_back_from_server(registry: Registry, character: Character) -> bool:
    """Once a connection has ended, the server's rules stay until the game next gives its own."""
    play = character.play
    if not play.is_from_server or registry.server is not None:
        return False
    registry.edit(character, character.setup, play._replace(is_from_server=False))
    return True


def restart(registry: Registry, link: Link) -> None:
    """Put a touched link back to its starting state, under its present rules."""
    name, rules = link.character_id, link.state.settings
    link.is_from_save = False
    registry.put_state(link, leanings.starting_state(registry, name, link.target_id, rules))


def _switch(registry: Registry, link: Link, is_silent: bool, is_named: bool) -> None:
    character, state = link.character, link.state
    if character.play.is_from_server:
        return
    rules = precedence.pair_rules(character, link.target_id, link)
    settings = precedence.with_play(character, link.target_id, rules)
    own_rules = rules if is_named or link.own_rules is not None else None
    if settings == state.settings and own_rules == link.own_rules:
        return
    is_first_touch = state.outbox is NOWHERE
    touch = registry.touch(link)
    load = registry.fresh_load
    saved = None if load is None else load.as_saved(link)
    # An untouched pair takes its starting values from its first own declaration or meter.
    takes_start = is_named and link.own_rules is None and traces.is_untouched(saved or state)
    link.own_rules = own_rules
    if takes_start:
        fresh = leanings.starting_state(registry, link.character_id, link.target_id, settings)
        takes_start = fresh.starts() != (saved or state).starts()
    if takes_start:
        registry.put_state(link, fresh)
        if load is not None:
            load.states.pop(link, None)
    else:
        if saved is not None:
            registry.put_state(link, saved)
        was_placed = (
            traces.placed_names(state)
            if link.is_from_save and not traces.is_untouched(state)
            else []
        )
        rule_switch.switch(state, settings)
        warn_of_unplaced(registry, [n for n in traces.unplaced_names(state) if n in was_placed])
    if is_first_touch and (is_silent or takes_start):
        touch.manner = SILENT
    leanings.note_rules(registry, link)


def warn_of_unplaced(registry: Registry, names: list[tuple[str, str]]) -> None:
    for kind in dict.fromkeys(kind for kind, _ in names):
        lost = [show(name) for of_kind, name in names if of_kind == kind]
        more = f" and {len(lost) - _NAMES_SHOWN} more" if len(lost) > _NAMES_SHOWN else ""
        registry.journal.warn(
            f"The save has state for {kind} that today's rules lack: "
            f"{', '.join(lost[:_NAMES_SHOWN])}{more}. It is kept, and does nothing. "
            f"If a name has changed, give the old and the new one to set_renames, under {kind!r}."
        )


def _renew(registry: Registry, link: Link) -> None:
    """Have an unstored link read as its starting values under today's rules."""
    character = link.character
    if link.stage < UNSTORED:
        registry.touch(link)
        registry.place(link, UNSTORED)
    if character.exists and link.listeners:
        rules: Settings = precedence.in_force(character, link.target_id, link)
        if rules != link.state.settings:
            is_first_touch = link.state.outbox is NOWHERE
            touch = registry.touch(link)
            touch.manner = SILENT if is_first_touch else touch.manner
            fresh = leanings.starting_state(registry, character.id, link.target_id, rules)
            registry.put_state(link, fresh)
        leanings.note_rules(registry, link)


def _note_for_others(registry: Registry, character: Character) -> None:
    """Mark the pairs whose attitudes or sway depend on this character's tags and rules."""
    journal = registry.journal
    settings = character.settings()
    if character.exists:
        leanings.note_swayed(registry, character.id, settings)
        for target_id in character.play.pair_changes:  # Such a pair may not be stored yet.
            of_pair = precedence.in_force(character, target_id, None)
            leanings.note_swayed(registry, character.id, of_pair)
    if character not in journal.characters:
        return
    was = journal.characters[character][1]
    old_tags = () if was.rules is None else was.changes.over(was.rules).character_tags
    if old_tags != settings.character_tags:
        for link in registry.by_target.get(character.id, {}).values():
            leanings.note_rules(registry, link)
    for name in registry.swayed.get(character.id, ()):
        member = registry.characters.get(name)
        for link in member.pairs.values() if member else ():
            journal.mark_leanings_stale(link)
