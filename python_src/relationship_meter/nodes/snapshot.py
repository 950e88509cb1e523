"""RelationshipSnapshot: what `Relationships.snapshot` returns."""

from gdbind import RefCounted


class RelationshipSnapshot(RefCounted):
    """The world at one moment. `Relationships.snapshot` makes one, for `Relationships.restore`.

    It holds only what has changed since, and is freed when your game lets go of it. It cannot be
    saved: for that, use `Relationships.save_state`.
    """

    snapshot: object = None
