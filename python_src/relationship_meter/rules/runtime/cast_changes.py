"""What play does to characters: births, changes, wars, deaths and departures."""

from __future__ import annotations

from ..definitions.overrides import Overrides
from ..definitions.settings import Settings
from ..mechanics import fade, promises, traces
from . import leanings, lookup, precedence, rules_in_force
from .character import NO_PLAY, STORED, UNSTORED, Character, CharacterPlay, Link, Stance
from .journal import REPLACED, SILENT
from .registry import Registry
from .transaction import Transaction


def spawn(registry: Registry, character_id: str, settings: Settings) -> None:
    with Transaction(registry):
        character = registry.need_character(character_id)
        registry.edit(character, character.setup, character.play._replace(spawned=settings))
        rules_in_force.refresh(registry, character, False)
        link = lookup.find(registry, character_id, registry.setup.target_id)
        if link is not None and character_id != link.target_id:
            lookup.open_state(registry, link)


def update(registry: Registry, character: Character, target_id: str, changes: Overrides) -> None:
    """An empty `target_id` is for the character as a whole."""
    with Transaction(registry):
        play = character.play
        if target_id:
            earlier = play.pair_changes.get(target_id)
            for_pair = changes if earlier is None else earlier.then(changes)
            play = play._replace(pair_changes={**play.pair_changes, target_id: for_pair})
        else:
            play = play._replace(changes=play.changes.then(changes))
        registry.edit(character, character.setup, play)
        rules_in_force.refresh(registry, character, False)


def update_stance(registry: Registry, faction: Character, other_id: str, stance: Stance) -> None:
    with Transaction(registry):
        stances = {**faction.play.stances, other_id: stance}
        registry.edit(faction, faction.setup, faction.play._replace(stances=stances))


def set_retired(registry: Registry, character: Character, is_retired: bool) -> None:
    with Transaction(registry):
        if is_retired == character.is_retired:
            return
        links = list(character.pairs.values())
        for link in links:
            registry.touch(link).tell_once("rules_changed")  # So that its controls say so.
        registry.edit(character, character.setup, character.play._replace(is_retired=is_retired))
        for link in links:
            registry.wake(link)
            if not is_retired:
                # No days passed while it was retired. They pass now, without fading anything.
                fade.pass_days(link.state, max(registry.play.day - link.state.day, 0), False)
                leanings.note_rules(registry, link)
        if is_retired:
            for link in [*links, *registry.by_target.get(character.id, {}).values()]:
                for promise in promises.held(link.state):
                    promises.cancel(registry.touch(link).link.state, promise.key)


def remove(registry: Registry, character: Character) -> None:
    """A newcomer with the same id must find nothing left, in the opinions of others either."""
    _let_clients_catch_up(registry)
    with Transaction(registry):
        name, setup = character.id, character.setup
        for link in [*character.pairs.values(), *registry.by_target.get(name, {}).values()]:
            _forget(registry, link, REPLACED)
        is_declared = setup.settings is not None or bool(setup.pairs)
        hidden = dict.fromkeys(setup.stances, Stance(0.0, "", True))
        play = CharacterPlay(stances=hidden, is_removed=is_declared)
        registry.edit(character, setup, NO_PLAY if play == NO_PLAY else play)
        rules_in_force.refresh(registry, character, True)
        for other in list(registry.characters.values()):
            _forget_about(registry, other, name)


def start_over(registry: Registry, link: Link) -> None:
    _let_clients_catch_up(registry)
    with Transaction(registry):
        character, target_id = link.character, link.target_id
        world_target = registry.setup.target_id
        if not link.character_id:
            registry.touch(link).manner = REPLACED
            rules_in_force.restart(registry, link)
            return
        own_rules = link.own_rules
        stays = own_rules is not None or (link.stage == STORED and target_id == world_target)
        _forget(registry, link, REPLACED)
        _drop_pair_changes(registry, character, target_id)
        if stays:  # It goes on fading, under the rules that its meter or its save gave it.
            lookup.open_state(registry, link)
            link.own_rules = own_rules
            link.state.settings = precedence.in_force(character, target_id, link)
            rules_in_force.restart(registry, link)
        rules_in_force.refresh_pairs(registry, character, True, [target_id])


def forget_idle_pairs(registry: Registry, days: int) -> int:
    with Transaction(registry):
        idle = [link for link in registry.all_stored() if _is_idle(registry, link, days)]
        for link in idle:
            _forget(registry, link, SILENT)
    registry.journal.shrink(len(registry.all_awake()))
    return len(idle)


def _is_idle(registry: Registry, link: Link, days: int) -> bool:
    character, state = link.character, link.state
    if not link.character_id or link.own_rules is not None or not traces.is_at_start(state):
        return False
    if link.target_id in character.setup.targets:
        return False
    if registry.setup.fade_enabled and state.follows_clock and fade.can_fade(state):
        return False  # It is still fading, and a forgotten pair would stop at its start.
    registry.catch_up(link)
    if max(state.day, registry.play.day) - state.contact_day < days:
        return False
    start = leanings.starting_state(registry, character.id, link.target_id, state.settings)
    return traces.holds_only_history(state, start)


def _forget(registry: Registry, link: Link, manner: int) -> None:
    registry.touch(link).manner = manner
    registry.place(link, UNSTORED)
    rules_in_force.restart(registry, link)


def _forget_about(registry: Registry, character: Character, other_id: str) -> None:
    setup, play = character.setup, character.play
    if other_id in setup.stances or other_id in play.stances:
        stances = {name: each for name, each in play.stances.items() if name != other_id}
        if other_id in setup.stances:
            stances[other_id] = Stance(0.0, "", True)
        registry.edit(character, setup, play._replace(stances=stances))
    _drop_pair_changes(registry, character, other_id)
    if other_id in character.pairs or other_id in setup.pairs or other_id in setup.targets:
        rules_in_force.refresh_pairs(registry, character, True, [other_id])


def _drop_pair_changes(registry: Registry, character: Character, target_id: str) -> None:
    play = character.play
    if target_id in play.pair_changes:
        rest = {name: each for name, each in play.pair_changes.items() if name != target_id}
        registry.edit(character, character.setup, play._replace(pair_changes=rest))


def _let_clients_catch_up(registry: Registry) -> None:
    if registry.clients is not None:
        registry.clients.flush()
