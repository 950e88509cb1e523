"""RelationshipSnapshot: what `Relationships.snapshot` returns."""

from gdbind import RefCounted
from relationship_meter.nodes.side_state import Values


class RelationshipSnapshot(RefCounted):
    """The world at one moment. `Relationships.snapshot` makes one, for `Relationships.restore`.

    It holds only what has changed since, and is freed when your game lets go of it. It cannot be
    saved: for that, use `Relationships.save_state`.
    """

    snapshot: object = None
    side_values: Values | None = None
