"""What the `reference` command asks."""

from gdbind import method, registry
from relationship_meter.nodes.backend.base import BackendBase


class Reference(BackendBase):
    @method
    def class_reference(self) -> dict[str, object]:
        """The help page of each public class, as the engine's XML, by the class's name."""
        from gdbind.help import class_xml

        classes = registry.registered
        return {cls.__name__: class_xml(cls, classes) for cls in classes if not cls.is_internal}
