"""What the editor asks for its pacing forecast."""

from relationship_meter.nodes.backend.characters import BackendBase


class Forecasting(BackendBase):
    pass
