"""Small services of the engine."""

from collections.abc import Callable
from functools import cache

from gdbind._native import Object, Value, construct, make_callable, singleton
from gdbind.types import VECTOR2, VECTOR3

_CONNECT_ONE_SHOT = 4


@cache
def is_editor() -> bool:
    """Whether this process is the editor, and not a game that it started."""
    return bool(singleton("Engine").call("is_editor_hint"))


def print_line(text: str) -> None:
    """As GDScript's `print`, which an Expression can reach without a binding of its own."""
    expression = singleton("ClassDB").call("instantiate", "Expression")
    expression.call("parse", "print(text)", ["text"])
    expression.call("execute", [text])


def to_callable(function: Callable[..., object], owner: Object | None = None) -> Value:
    """A Callable that passes its arguments on as Values. Its connections end with `owner`."""
    return make_callable(function, owner.instance_id if owner else 0)


def defer(function: Callable[[], object], owner: Object | None = None) -> None:
    """Calls `function` on the main thread later in this frame, unless `owner` is freed first."""
    to_callable(function, owner).call("call_deferred")


def connect_once(emitter: Object, signal: str, function: Callable[[], None], owner: Object) -> None:
    """Calls `function` at the signal's next emission, unless `owner` is freed first."""
    emitter.call("connect", signal, to_callable(function, owner), _CONNECT_ONE_SHOT)


def connect_first(emitter: Object, signal: str, receiver: Value) -> None:
    """Connects ahead of the signal's other receivers, which keep their order and their flags.

    The engine calls receivers in the order of their connection, so the others connect again.
    """
    others = emitter.call("get_signal_connection_list", signal)
    emitter.call("connect", signal, receiver)
    for other in others:
        target, count = other["callable"], 0
        if not target.call("is_valid"):
            continue
        # A reference-counted connection ends only at its last disconnection.
        while emitter.call("is_connected", signal, target):
            emitter.call("disconnect", signal, target)
            count += 1
        for _ in range(count):
            emitter.call("connect", signal, target, other["flags"])


def vector2(x: float, y: float) -> Value:
    return construct(VECTOR2, (x, y))


def vector3(x: float, y: float, z: float) -> Value:
    return construct(VECTOR3, (x, y, z))
