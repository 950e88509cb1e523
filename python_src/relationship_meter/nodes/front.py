"""The base class and the helpers that the generated methods use."""

from typing import Any

from gdbind import Object
from relationship_meter.nodes.refusals import ReportsRefusals
from relationship_meter.nodes.resources.mirror import to_record
from relationship_meter.rules.api.relationship import Relationship
from relationship_meter.rules.base import inputs

NO_OPTIONS: dict[str, Any] = {}


class Front(ReportsRefusals):
    """An engine object that stands for one relationship: a meter or a handle."""

    __slots__ = ()

    def _use(self) -> Relationship:
        """The relationship. Raises RelationshipError if there is none."""
        raise NotImplementedError


def with_records(fields: object) -> Any:
    """Settings as the rules take them, with each resource read now."""
    if fields is None:
        return None
    return {
        name: to_record(value.python_half() or value) if isinstance(value, Object) else value
        for name, value in inputs.mapping(fields, "settings").items()
    }
