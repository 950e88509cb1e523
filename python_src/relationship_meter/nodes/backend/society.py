"""The autoload's methods for several characters at once: opinions, factions and rumours."""

from typing import Any

from gdbind import method
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.front import keywords
from relationship_meter.nodes.game import game

_Data = dict[str, Any]


class Society(BackendBase):
    @method
    def opinions_of(self, id: str) -> _Data:
        game.flush(id)
        return game.world.opinions_of(id)

    @method
    def opinions_about(self, target_id: str) -> _Data:
        game.flush_all()
        return game.world.opinions_about(target_id)

    @method
    def react(self, ids: list[str], tags: list[str], options: _Data) -> _Data:
        game.flush_all()
        return game.world.react(ids, tags, **keywords(options, "ids", "tags"))

    @method
    def set_stance(self, faction: str, other: str, share: float, ceiling: str) -> None:
        game.flush(faction)
        game.flush(other)
        game.world.set_stance(faction, other, share, ceiling)

    @method
    def start_rumour(self, key: str, amount: float, known_by: list[str], options: _Data) -> None:
        game.flush_all()
        given = keywords(options, "key", "amount", "known_by")
        game.world.start_rumour(key, amount, known_by, **given)

    @method
    def gossip(self, a: str, b: str) -> list[str]:
        game.flush(a)
        game.flush(b)
        return game.world.gossip(a, b)

    @method
    def knows(self, id: str, key: str) -> bool:
        game.flush(id)
        return game.world.knows(id, key)

    @method
    def disprove(self, key: str) -> int:
        game.flush_joined()
        return game.world.disprove(key)

    @method
    def rumours(self) -> list[_Data]:
        game.flush_joined()
        return game.world.rumours()
