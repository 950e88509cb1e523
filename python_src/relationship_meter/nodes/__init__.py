"""The Godot classes: properties, methods and signals over the rules. Imports only inside Godot."""

from gdbind import log_warning, register
from relationship_meter.nodes import collector
from relationship_meter.nodes.backend import RelationshipInternals
from relationship_meter.nodes.clock import RelationshipClock
from relationship_meter.nodes.clock.driver import clocks
from relationship_meter.nodes.game import game
from relationship_meter.nodes.handle import RelationshipHandle
from relationship_meter.nodes.meter import RelationshipMeter
from relationship_meter.nodes.resources.classes import CLASSES
from relationship_meter.rules import COMPILED_PROBLEM


def start() -> None:
    """Called by the bridge, once, as the engine starts."""
    if COMPILED_PROBLEM:
        log_warning(COMPILED_PROBLEM)
    register(
        *CLASSES, RelationshipMeter, RelationshipHandle, RelationshipClock, RelationshipInternals
    )
    game.world.attach(clocks.emit).wanted = "days_passed"
    game.world.on_loaded = _start_over
    collector.start()


def _start_over() -> None:
    """After a load or reset, and before any handler hears of it."""
    clocks.start_over()
    game.announce_loaded()
    collector.sweep()
