"""The declarations that a class is written with. Each needs annotations and documentation."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar, overload

from gdbind.calls import Fallback
from gdbind.hints import NO_HINT, Hint
from gdbind.properties import Export

_Function = TypeVar("_Function", bound=Callable[..., object])


class Role:
    """What a function is to the engine."""

    def __init__(
        self,
        kind: Literal["method", "computed", "signal", "virtual", "notification"],
        *,
        fallback: Fallback | None = None,
        any_thread: bool = False,
        notification: int = -1,
        is_steady: bool = False,
    ) -> None:
        self.kind = kind
        self.fallback = fallback
        self.any_thread = any_thread
        self.notification = notification
        self.is_steady = is_steady

    def __call__(self, function: _Function) -> _Function:
        function.__dict__["godot_role"] = self
        return function


@overload
def method(function: _Function, /) -> _Function: ...
@overload
def method(*, fallback: Fallback | None = None, any_thread: bool = False) -> Role: ...
def method(
    function: Callable[..., object] | None = None,
    /,
    *,
    fallback: Fallback | None = None,
    any_thread: bool = False,
) -> object:
    """A method. Calls from other threads are refused, unless `any_thread` is set.

    A default of None stands for the type's empty value, such as `[]`.
    """
    role = Role("method", fallback=fallback, any_thread=any_thread)
    return role(function) if function else role


def computed(function: _Function) -> _Function:
    """A read-only property that is neither stored nor shown in the Inspector."""
    return Role("computed")(function)


def steady(function: _Function) -> _Function:
    """A computed property that the bridge remembers until other Python code runs.

    Its getter must read only Python's own state, and call `changed` if it alters any.
    """
    return Role("computed", is_steady=True)(function)


def signal(function: _Function) -> _Function:
    """A signal with this function's name and arguments. Send it with `emit`."""
    return Role("signal")(function)


def virtual(function: _Function) -> _Function:
    """Overrides the engine's virtual method of the same name."""
    return Role("virtual", any_thread=True)(function)


def notification(what: int) -> Role:
    """Runs on that notification. Unlike `_ready`, a script on the node does not replace it."""
    return Role("notification", any_thread=True, notification=what)


def export(default: object, doc: str, *, hint: Hint = NO_HINT, group: str = "") -> Any:
    """A stored property that the Inspector edits."""
    return Export(default, doc, hint, group)
