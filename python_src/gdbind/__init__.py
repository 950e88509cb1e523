"""Turns annotated, documented Python classes into Godot classes. It imports only inside Godot.

class Lamp(Node):
    '''A light that can be dimmed.'''

    level: float = export(1.0, "How bright it is.", hint=between(0, 1))

    @signal
    def dimmed(self, level: float) -> None:
        '''Emitted when the light gets darker.'''

    @method
    def dim(self, amount: float = 0.1) -> None:
        '''Lowers `level`.'''

register(Lamp)
"""

from gdbind._native import (
    Object,
    RefusedError,
    Value,
    changed,
    is_heard,
    is_main_thread,
    log_error,
    log_warning,
    singleton,
)
from gdbind.engine import (
    connect_first,
    connect_once,
    defer,
    is_editor,
    print_line,
    to_callable,
    vector2,
    vector3,
)
from gdbind.hints import MULTILINE, Hint, at_least, between, one_of
from gdbind.members import computed, export, method, notification, signal, steady, virtual
from gdbind.objects import Bound, Node, RefCounted, Resource
from gdbind.registry import register
from gdbind.types import AnyNode, AsDictionary, Error, Signal, Vector2, Vector3

__all__ = [
    "MULTILINE",
    "AnyNode",
    "AsDictionary",
    "Bound",
    "Error",
    "Hint",
    "Node",
    "Object",
    "RefCounted",
    "RefusedError",
    "Resource",
    "Signal",
    "Value",
    "Vector2",
    "Vector3",
    "at_least",
    "between",
    "changed",
    "computed",
    "connect_first",
    "connect_once",
    "defer",
    "export",
    "is_editor",
    "is_heard",
    "is_main_thread",
    "log_error",
    "log_warning",
    "method",
    "notification",
    "one_of",
    "print_line",
    "register",
    "signal",
    "singleton",
    "steady",
    "to_callable",
    "vector2",
    "vector3",
    "virtual",
]
