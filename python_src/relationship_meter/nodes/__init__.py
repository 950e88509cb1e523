"""The Godot classes: properties, methods and signals over the rules. Imports only inside Godot."""

from gdbind import log_warning, print_line, register
from relationship_meter.nodes import collector
from relationship_meter.nodes.backend import RelationshipInternals, project_files
from relationship_meter.nodes.change import RelationshipChange
from relationship_meter.nodes.clock import RelationshipClock
from relationship_meter.nodes.clock.driver import clocks
from relationship_meter.nodes.game import game
from relationship_meter.nodes.handle import RelationshipHandle
from relationship_meter.nodes.meter import RelationshipMeter
from relationship_meter.nodes.resources.classes import CLASSES
from relationship_meter.nodes.side_state import side_state
from relationship_meter.nodes.snapshot import RelationshipSnapshot
from relationship_meter.rules import COMPILED_PROBLEM
from relationship_meter.rules.runtime.signals import Listener


def start() -> None:
    """Called by the bridge, once, as the engine starts."""
    if COMPILED_PROBLEM:
        log_warning(COMPILED_PROBLEM)
    register(*CLASSES, RelationshipMeter, RelationshipHandle, RelationshipClock)
    register(RelationshipChange, RelationshipSnapshot, RelationshipInternals)
    Listener(clocks.emit, game.registry.listeners).wanted = "days_passed"
    Listener(_refresh_reasons, game.registry.listeners).wanted = "days_passed"
    game.registry.on_loaded = _start_over
    game.registry.scripts.read_file = project_files.read_and_warn
    game.registry.scripts.print_line = print_line
    collector.start()


def _start_over(is_whole: bool) -> None:
    """After a load, reset or restore, and before any handler hears of it."""
    clocks.start_over()
    side_state.hand_back()
    game.announce_loaded()
    if is_whole:
        collector.sweep()


def _refresh_reasons(_signal: str, _arguments: tuple[object, ...]) -> None:
    """A fade that a modifier hides has no signal, but a control that lists reasons must show it."""
    if game.autoload and (tree := game.autoload.call("get_tree")):
        tree.call("call_group", "_relationship_reasons", "_on_changed")
