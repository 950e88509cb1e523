"""Which settings are in force. Each of these outranks the one before, field by field:

1. the defaults, or the save's rules for a character that nothing declares
2. the character's declaration or sheet row
3. the pair's own declaration
4. a live meter's properties that are not at their defaults
5. what play has changed

A meter towards the player speaks for the character too, at the place of its declaration.
"""

from __future__ import annotations

from typing import Final

from ..definitions.overrides import NO_OVERRIDES, Overrides, without_start
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from .character import Character, Link

PLAYER: Final = "player"


def declared_rules(character: Character) -> Settings | None:
    """What `spawn_character` and `add_character` say of the character as a whole."""
    spawned, declared = character.play.spawned, character.setup.settings
    if character.play.is_removed:
        return None
    if spawned is None or declared is None:
        return declared or spawned
    return Overrides.of_settings(declared).over(spawned)


def character_rules(character: Character) -> tuple[Settings | None, bool]:
    """Its settings without play's changes, and whether they are only borrowed from a pair."""
    play, declared = character.play, declared_rules(character)
    if play.is_from_server:
        return play.rules, False
    with_player = character.pairs.get(PLAYER)
    meter = None if with_player is None else with_player.meter()
    if meter is not None:
        return meter.over(declared or DEFAULT_SETTINGS), False
    if declared is not None or (play.rules is not None and not play.are_rules_of_a_pair):
        return declared or play.rules, False
    named = [link.target_id for link in character.pairs.values() if link.meter() is not None]
    named += [] if play.is_removed else character.setup.pairs
    if not named:
        return play.rules, play.are_rules_of_a_pair
    first = min(named)
    rules = _over(DEFAULT_SETTINGS, character, first, character.pairs.get(first))
    return without_start(rules), True


def is_named(character: Character, target_id: str, link: Link | None) -> bool:
    """Whether a declaration or a live meter names this very pair."""
    return target_id in character.setup.pairs or (link is not None and link.meter() is not None)


def pair_rules(character: Character, target_id: str, link: Link | None) -> Settings:
    """A pair's settings without play's changes."""
    play = character.play
    if is_named(character, target_id, link) and not play.is_from_server:
        has_meter = link is not None and link.meter() is not None
        return _over(_beneath_pair(character, target_id, has_meter), character, target_id, link)
    is_declared = declared_rules(character) is not None and not play.is_from_server
    if link is not None and link.own_rules is not None and not is_declared:
        return link.own_rules
    return play.rules or DEFAULT_SETTINGS


def beneath_meter(character: Character | None, target_id: str) -> Settings:
    """The settings that a meter for this pair lays its own properties on."""
    if character is None:
        return DEFAULT_SETTINGS
    return _over(_beneath_pair(character, target_id, True), character, target_id, None)


def with_play(character: Character, target_id: str, rules: Settings) -> Settings:
    play = character.play
    if play.changes is not NO_OVERRIDES:
        rules = play.changes.over(rules)
    changes = play.pair_changes.get(target_id)
    return rules if changes is None else changes.over(rules)


def in_force(character: Character, target_id: str, link: Link | None) -> Settings:
    return with_play(character, target_id, pair_rules(character, target_id, link))


def _beneath_pair(character: Character, target_id: str, has_meter: bool) -> Settings:
    play = character.play
    if target_id == PLAYER and has_meter:
        return declared_rules(character) or DEFAULT_SETTINGS
    if play.rules is None or play.are_rules_of_a_pair:
        return declared_rules(character) or DEFAULT_SETTINGS
    return play.rules


def _over(rules: Settings, character: Character, target_id: str, link: Link | None) -> Settings:
    declared = character.setup.pairs.get(target_id)
    if declared is not None:
        rules = declared.over(rules)
    meter = None if link is None else link.meter()
    return rules if meter is None else meter.over(rules)
