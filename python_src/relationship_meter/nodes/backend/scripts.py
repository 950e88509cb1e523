"""The autoload's `load_script`."""

from gdbind import Error, method
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.game import game
from relationship_meter.nodes.save_outcome import OK, outcome


class Scripts(BackendBase):
    @method(fallback=outcome.failed)
    def load_script(self, path: str) -> Error:
        outcome.begin()
        game.current_world().load_script(path)
        return OK
