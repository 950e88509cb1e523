"""What the generated methods stand on."""

from typing import Any

from relationship_meter.nodes.refusals import ReportsRefusals
from relationship_meter.rules.api.relationship import Relationship
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError

NO_OPTIONS: dict[str, Any] = {}


class Front(ReportsRefusals):
    """An engine object that stands for one relationship: a meter or a handle."""

    __slots__ = ()

    def _use(self) -> Relationship:
        """The relationship. Raises RelationshipError if there is none."""
        raise NotImplementedError


def keywords(options: object, *arguments: str) -> dict[str, Any]:
    """A method's options as Python takes them. `arguments` are its other parameters."""
    given = inputs.mapping(options, "options")
    for name in ("self", *arguments):
        if name in given:
            raise RelationshipError(f"options has {name!r}, which is no option. Remove it.")
    return given
