"""What `RelationshipSync` asks: a server's messages, and applying them on a client."""

from typing import TYPE_CHECKING

from gdbind import AnyNode, method
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.game import game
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
    def sync_targets(self, target_id: str, shared: object) -> list[str]:
        """The peer's own target and then the others, or none if one of them is refused."""
        from relationship_meter.rules.sync.feed import read_targets

        return list(read_targets(target_id, shared))

    @method
    def sync_seat(self, peer_id: int, targets: list[str]) -> None:
        game.flush_all()
        if self._feed and targets:
            self._feed.seat(peer_id, targets[0], targets[1:])
        elif self._feed:
            self._feed.unseat(peer_id)

    @method
    def sync_gather(self, with_meters: bool) -> None:
        """Turn what has changed into steps, also for the peers that cannot be sent them yet."""
        if with_meters:
            game.flush_all()
        if self._feed:
            self._feed.flush()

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
