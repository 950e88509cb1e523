"""The autoload's `snapshot` and `restore`, and what the adapters need of snapshots."""

from typing import Any, cast

from gdbind import Object, Value, method, singleton
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.clock.driver import clocks
from relationship_meter.nodes.game import game
from relationship_meter.nodes.side_state import Slot, side_state
from relationship_meter.nodes.snapshot import RelationshipSnapshot


class Snapshots(BackendBase):
    _slot: Slot

    @method
    def snapshot(self) -> object:
        clocks.catch_up()
        taken = game.world.snapshot()
        holder = singleton("ClassDB").call("instantiate", RelationshipSnapshot.__name__)
        holder.python_half().snapshot = taken
        holder.python_half().side_values = side_state.values()
        return holder

    @method
    def restore(self, snapshot: object) -> None:
        holder = snapshot.python_half() if isinstance(snapshot, Object) else None
        if not isinstance(holder, RelationshipSnapshot):
            game.world.restore(snapshot)  # It raises an error that names the fix.
            return
        with side_state.restoring(holder.side_values or {}):
            game.world.restore(holder.snapshot)

    @method
    def save_state_at(self, snapshot: object) -> dict[str, Any]:
        """What `save_state` would have given when the snapshot was taken. Nothing changes."""
        if game.registry.server is not None:  # A co-op client has changed nothing since.
            return game.world.save_state()
        saved: dict[str, Any] = {}

        def go_back_and_save() -> None:
            self.restore(snapshot)
            saved.update(game.world.save_state())

        game.world.preview(go_back_and_save)
        return saved

    @method
    def follow_loads(self, on_loaded: object) -> None:
        """Calls `on_loaded(is_restore, value)` at each load or restore, before any signal."""
        self._slot = side_state.add_slot(cast(Value, on_loaded))

    @method
    def keep_for_snapshots(self, value: object) -> None:
        """Sets the value that later snapshots will hand back to `follow_loads`' callable."""
        self._slot.value = value
