"""Attitudes and faction sway: opinions that come from who someone is, and need no stored pair."""

from __future__ import annotations

from ..base.units import exact, to_units
from ..definitions.personality import fold
from ..definitions.settings import Settings
from ..mechanics import conversion, rule_switch, tiers
from ..model.layer import ATTITUDE, SWAY, Layer
from ..model.state import State
from ..model.tables import Tables, tables_for
from . import precedence
from .character import UNSTORED, Link
from .registry import Registry


def has_any(settings: Settings) -> bool:
    personality = settings.personality
    return bool(settings.swaying_factions or (personality and personality.all_attitudes))


def leanings_of(
    registry: Registry, character_id: str, target_id: str, settings: Settings, tables: Tables
) -> tuple[Layer, ...]:
    if not has_any(settings) or character_id == target_id:
        return ()
    layers = _attitudes(registry, target_id, settings, tables)
    for faction in settings.swaying_factions:
        if faction not in (character_id, target_id):
            layers += _sway(registry, faction, target_id, exact(settings.faction_sway), tables)
    return tuple(layers)


def starting_state(registry: Registry, character_id: str, target_id: str, rules: Settings) -> State:
    layers = leanings_of(registry, character_id, target_id, rules, tables_for(rules))
    state = rule_switch.start(rules, registry.play.day, layers)
    state.rest_day, state.rest_faded_days = registry.play.day, registry.play.faded_days
    return state


def note_rules(registry: Registry, link: Link) -> None:
    """Call it when a link has new rules or a new state."""
    settings = link.state.settings
    if link.character_id and (has_any(settings) or len(link.state.leanings)):
        registry.journal.mark_leanings_stale(link)
        note_swayed(registry, link.character_id, settings)


def note_swayed(registry: Registry, character_id: str, settings: Settings) -> None:
    for faction in settings.swaying_factions:
        registry.swayed.setdefault(faction, {})[character_id] = None


def bring_up_to_date(registry: Registry, is_loading: bool) -> None:
    """Give each stored or listened pair the leanings that the open change has led to."""
    journal = registry.journal
    for index in range(journal.count if registry.swayed else 0):
        faction = journal.touches[index].link
        for name in registry.swayed.get(faction.character_id, ()):
            member = registry.indexed(name, faction.target_id)
            if member is not None:
                journal.mark_leanings_stale(member)
    # A client is sent its leanings, and works them out only in a preview.
    are_sent = registry.server is not None and (is_loading or registry.previewed is None)
    # Sorted, so that signals come in the same order after a load.
    for link in sorted(journal.stale_leanings, key=_ids_of):
        if link.character.exists and not (are_sent and link.character.play.is_from_server):
            _update(registry, link, is_loading)
    journal.stale_leanings.clear()


def _ids_of(link: Link) -> tuple[str, str]:
    return link.character_id, link.target_id


def _update(registry: Registry, link: Link, is_loading: bool) -> None:
    state, name = link.state, link.character_id
    if link.character.is_retired and link.stage < UNSTORED:
        return
    layers = leanings_of(registry, name, link.target_id, state.settings, state.tables)
    if _described(layers) == _described(state.leanings):
        return
    registry.touch(link)
    if link.stage >= UNSTORED:
        registry.put_state(link, starting_state(registry, name, link.target_id, state.settings))
        return
    saved = None if registry.fresh_load is None else registry.fresh_load.as_saved(link)
    if saved is not None:
        settings = state.settings
        registry.put_state(link, saved)
        rule_switch.switch(state, settings)
    state.leanings = layers
    if is_loading or saved is not None:
        state.effective = []  # It is no move, so it leaves the trends alone.
    tiers.refresh(state)


def _described(layers: tuple[Layer, ...]) -> list[tuple[str, int]]:
    return [(layer.identity(), layer.amount) for layer in layers]


def _attitudes(
    registry: Registry, target_id: str, settings: Settings, tables: Tables
) -> list[Layer]:
    target = registry.existing(target_id)
    if target is None or settings.personality is None:
        return []
    attitudes: dict[str, float] = settings.personality.all_attitudes
    tags = {fold(tag): tag for tag in target.settings().character_tags}
    return [
        Layer(ATTITUDE, tag, tables.main.name, to_units(attitudes[folded]))
        for folded, tag in tags.items()
        if attitudes.get(folded)
    ]


def _sway(registry: Registry, name: str, target_id: str, part: float, to: Tables) -> list[Layer]:
    """The faction's own sway is left out, so that sway goes one step."""
    faction = registry.existing(name)
    if faction is None or not registry.is_in_cast(faction):
        return []
    link = registry.stored(name, target_id)
    if link is None:
        rules = precedence.in_force(faction, target_id, None)
        state = rule_switch.start(rules, registry.play.day)
    else:
        registry.catch_up(link)
        state = link.state.copy()
    if link is not None and faction.is_retired:
        state.leanings = tuple([each for each in state.leanings if each.kind == ATTITUDE])
    else:
        state.leanings = tuple(_attitudes(registry, target_id, state.settings, state.tables))
    tiers.refresh(state)
    distance = state.score - state.tables.score(list(state.starts().values()))
    amounts = conversion.convert_score(distance, state.tables, to, part)
    return [Layer(SWAY, name, each.axis.name, each.amount) for each in amounts if each.amount]
