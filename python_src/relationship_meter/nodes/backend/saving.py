"""The autoload's methods that save and load the world."""

from relationship_meter.nodes.backend.characters import BackendBase


class Saving(BackendBase):
    pass
