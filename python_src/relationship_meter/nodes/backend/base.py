"""What the parts of `RelationshipInternals` share."""

from gdbind import RefCounted
from relationship_meter.nodes.refusals import ReportsRefusals


class BackendBase(ReportsRefusals, RefCounted):
    is_internal = True

    def _label(self) -> str:
        return "Relationships"
