"""A script can edit a meter's own dictionaries and lists in place, which no setter sees."""

from gdbind import Bound, Value
from relationship_meter.nodes.resources.edits import edits

CONTAINERS = ("starting_values", "factions", "character_tags")


class ExposedContainers:
    """Once the engine has read one of them, the meter follows them as it does a resource."""

    def __init__(self, meter: Bound, name: str) -> None:
        self.names = {name}
        """The names of the containers that the engine has read."""
        self._meter = meter
        self._content: object = None
        edits.expose(self)

    def reread(self) -> bool:
        before, self._content = self._content, [getattr(self._meter, name) for name in CONTAINERS]
        return self._content != before

    def exposed_containers(self) -> list[Value]:
        return [self._meter.exports[name].container_of(self._meter) for name in CONTAINERS]

    def _resource_edited(self) -> None:
        """It follows no resource, so this is never called."""
