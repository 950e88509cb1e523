"""What `RelationshipSync` asks: a server's messages, and applying them on a client."""

from typing import TYPE_CHECKING

from gdbind import AnyNode, method
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.game import game
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError

if TYPE_CHECKING:
    from relationship_meter.rules.sync.feed import Feed
    from relationship_meter.rules.sync.replica import Replica


class Sharing(BackendBase):
    _feed: "Feed | None" = None
    _replica: "Replica | None" = None

    @method
    def sync_serve(self) -> bool:
        from relationship_meter.rules.sync.feed import Feed

        _check_unshared()
        self._feed = Feed(game.registry)
        return True

    @method
    def sync_follow(self, node: AnyNode) -> bool:
        from relationship_meter.rules.sync.replica import Replica

        _check_unshared()
        self._replica = Replica(game.registry, lambda: bool(node and node.call("is_client")))
        return True

    @method
    def sync_stop(self) -> None:
        if end := self._feed or self._replica:
            end.close()
        self._feed = self._replica = None

    @method
    def sync_is_target(self, target_id: str) -> bool:
        return bool(inputs.name(target_id, "target_id"))

    @method
    def sync_seat(self, peer_id: int, target_id: str) -> None:
        game.flush_all()
        if self._feed and target_id:
            self._feed.seat(peer_id, target_id)
        elif self._feed:
            self._feed.unseat(peer_id)

    @method
    def sync_take(self, peer_id: int) -> str:
        return self._feed.take(peer_id) if self._feed else ""

    @method
    def sync_receive(self, message: str) -> str:
        """Why it changed nothing, or "" if it was applied."""
        game.flush_joined()
        try:
            if self._replica:
                self._replica.receive(message)
        except RelationshipError as error:
            return str(error)
        return ""

    @method
    def sync_has_joined(self) -> bool:
        return bool(self._replica and self._replica.has_sent_world())


def _check_unshared() -> None:
    if game.registry.clients or game.registry.server:
        raise RelationshipError(
            "Another RelationshipSync already shares this game's one world. Keep one of them, and "
            "run each peer as a process of its own."
        )
