"""What the debugger asks of the world."""

from relationship_meter.nodes.backend.characters import BackendBase


class Inspection(BackendBase):
    pass
