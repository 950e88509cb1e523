"""The world as it was at one moment, to be saved bit by bit while play goes on."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.state import AWAKE
from ..runtime import journal
from ..runtime.character import CharacterPlay
from ..runtime.context import WorldPlay
from ..runtime.journal import SavedPair
from ..runtime.registry import Registry, count_days_of_rest
from . import documents


class HeldWorld:
    """It copies no state. Until `release`, the journal keeps whatever play overwrites."""

    def __init__(self, registry: Registry) -> None:
        self._links = documents.links_to_save(registry)
        self._moment = registry.journal.hold_moment()
        self.play: WorldPlay = self._moment.world
        self.characters: dict[str, CharacterPlay] = {
            name: character.play for name, character in registry.characters.items()
        }

    def pairs(self) -> Iterator[SavedPair]:
        """Use each one before play goes on, since its state may be the one in play."""
        for link in self._links:
            pair = self._moment.pairs.get(link.key()) or documents.as_saved(link)
            yield self._on_the_day(pair)

    def release(self) -> None:
        journal.release(self._moment)
        self._links = []

    def _on_the_day(self, pair: SavedPair) -> SavedPair:
        """A resting state may have counted its days up to an earlier or a later day."""
        state, play = pair.state, self.play
        assert state is not None
        if state.rest_day == AWAKE or self.characters[pair.character_id].is_retired:
            return pair
        if (state.rest_day, state.rest_faded_days) == (play.day, play.faded_days):
            return pair
        state = state.copy()
        count_days_of_rest(state, pair.stage, play)
        dated = SavedPair(pair.character_id, pair.target_id, state, pair.stage)
        dated.own_rules = pair.own_rules
        return dated
