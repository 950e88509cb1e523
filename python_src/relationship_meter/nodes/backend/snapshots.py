"""The autoload's `snapshot` and `restore`."""

from gdbind import Object, method, singleton
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.clock.driver import clocks
from relationship_meter.nodes.game import game
from relationship_meter.nodes.snapshot import RelationshipSnapshot


class Snapshots(BackendBase):
    @method
    def snapshot(self) -> object:
        clocks.catch_up()
        taken = game.world.snapshot()
        holder = singleton("ClassDB").call("instantiate", RelationshipSnapshot.__name__)
        holder.python_half().snapshot = taken
        return holder

    @method
    def restore(self, snapshot: object) -> None:
        holder = snapshot.python_half() if isinstance(snapshot, Object) else None
        game.world.restore(
            holder.snapshot if isinstance(holder, RelationshipSnapshot) else snapshot
        )
