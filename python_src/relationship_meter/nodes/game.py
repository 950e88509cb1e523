"""The one world of the running game."""

from gdbind import is_heard, log_error, log_warning
from relationship_meter.rules.api.world import World


def _log_problem(level: str, message: str) -> None:
    (log_warning if level == "warning" else log_error)(f"Relationships: {message}")


world = World()
world.on_problem = _log_problem
world.queue.is_heard = is_heard
world.lacks_clock = True
