"""Set-up: declaring characters, their pairs and their stances."""

from __future__ import annotations

from ..definitions.overrides import Overrides
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from . import precedence, rules_in_force
from .character import NO_SETUP, Character, Stance, plain_setup
from .registry import Registry
from .transaction import SETUP, Transaction


class Declaration:
    """What one call or one sheet says of one character."""

    def __init__(self, character_id: str, settings: Settings | None) -> None:
        self.character_id: str = character_id
        self.settings: Settings | None = settings
        self.pairs: dict[str, Overrides] = {}


def declare(
    registry: Registry, declarations: list[Declaration], is_correction: bool = False
) -> None:
    """A correction, unlike a new declaration, brings back nobody who was removed."""
    if registry.server is not None and not is_correction:
        for each in declarations:
            registry.server.note_declaration(each.character_id, each.settings or DEFAULT_SETTINGS)
    with Transaction(registry, SETUP):
        characters = [registry.need_character(each.character_id) for each in declarations]
        if not (is_correction or all(map(_is_new, characters, declarations))):
            registry.fresh_load = None
        for character, declaration in zip(characters, declarations, strict=True):
            _note(registry, character, declaration)
            if character.play.is_removed and registry.fresh_load is None and not is_correction:
                registry.edit(character, character.setup, character.play._replace(is_removed=False))
            rules_in_force.refresh_character(registry, character)
        # Pairs come second, as each may go by the rules of other characters.
        for character, declaration in zip(characters, declarations, strict=True):
            is_same = character.play == registry.journal.characters[character][1]
            only = declaration.pairs if is_same and declaration.settings is None else None
            is_silent = registry.fresh_load is not None
            rules_in_force.refresh_pairs(registry, character, is_silent, only)


def beneath_pair(registry: Registry, character_id: str) -> Settings:
    """The settings that a pair's own declaration would lie on."""
    character = registry.characters.get(character_id)
    if character is None:
        return DEFAULT_SETTINGS
    if character.play.rules is None or character.play.are_rules_of_a_pair:
        return character.setup.settings or DEFAULT_SETTINGS
    return precedence.declared_rules(character) or character.play.rules


def set_stance(registry: Registry, faction: Character, other_id: str, stance: Stance) -> None:
    with Transaction(registry, SETUP):
        setup, play = faction.setup, faction.play
        stances = {**setup.stances, other_id: stance}
        hidden = play.stances.get(other_id)
        if hidden is not None and hidden.is_from_removal and registry.fresh_load is None:
            played = {name: each for name, each in play.stances.items() if name != other_id}
            play = play._replace(stances=played)
        if not stance.share:
            del stances[other_id]
        registry.edit(faction, setup._replace(stances=stances), play)


def _is_new(character: Character, declaration: Declaration) -> bool:
    """Whether it declares only what this run has not declared yet, as a game's start-up does."""
    setup = character.setup
    is_repeated = declaration.settings is not None and setup.settings is not None
    return not is_repeated and setup.pairs.keys().isdisjoint(declaration.pairs)


def _note(registry: Registry, character: Character, declaration: Declaration) -> None:
    setup = character.setup
    if declaration.pairs:
        setup = setup._replace(pairs=setup.pairs | declaration.pairs)
    if declaration.settings is not None:
        target = (registry.own_setup or registry.setup).target_id
        is_listed = target in setup.targets or target == character.id
        targets = setup.targets if is_listed else (*setup.targets, target)
        if setup is NO_SETUP and not is_listed:
            setup = plain_setup(declaration.settings, target)
        else:
            setup = setup._replace(settings=declaration.settings, targets=targets)
    registry.edit(character, setup, character.play)
    rules_in_force.take_back_from_server(registry, character)
