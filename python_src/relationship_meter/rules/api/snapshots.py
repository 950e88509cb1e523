"""Snapshots. This is not compiled, since it must learn when the game lets go of one."""

from __future__ import annotations

from ..base.errors import RelationshipError, show
from ..runtime import journal, restoring
from ..runtime.registry import Registry
from ..runtime.transaction import check_outside_hooks


class Snapshot:
    """The world at one moment, for `World.restore`. It holds only what has changed since."""

    __slots__ = ("_moment", "_registry")

    def __init__(self, registry: Registry) -> None:
        check_outside_hooks(registry)
        self._registry = registry
        self._moment = registry.journal.hold_moment()

    def __del__(self) -> None:
        if hasattr(self, "_moment"):
            journal.release(self._moment)

    def __copy__(self) -> Snapshot:
        return self

    def __deepcopy__(self, _memo: object) -> Snapshot:
        return self


def restore_snapshot(registry: Registry, snapshot: object) -> None:
    if not isinstance(snapshot, Snapshot) or snapshot._registry is not registry:
        raise RelationshipError(
            f"snapshot is {show(snapshot)}. Use what this world's snapshot() gave. For a save, "
            "use load_state."
        )
    restoring.restore(registry, snapshot._moment)
