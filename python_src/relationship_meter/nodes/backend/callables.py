"""The autoload's methods that run a game's own Callable: hooks and previews."""

from typing import Any

from gdbind import Object, Value, method, singleton
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.change import RelationshipChange
from relationship_meter.nodes.game import game
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError, show
from relationship_meter.rules.runtime.hooks import Change

_CALLABLE = 25


class Callables(BackendBase):
    @method
    def add_hook(self, name: str, callable: object) -> None:
        game.world.add_hook(name, _ScriptHook(inputs.name(name, "name"), _checked(callable)))

    @method
    def preview(self, callable: object) -> list[Any]:
        action = _checked(callable)

        def run() -> None:
            result = action.call("call")
            if isinstance(result, Object) and result.call("get_class") == "GDScriptFunctionState":
                raise RelationshipError(
                    "callable awaits, and what it does after that is no part of the preview. "
                    "Take the await out."
                )

        return game.world.preview(run)


class _ScriptHook:
    def __init__(self, name: str, function: Value) -> None:
        self._name, self._function = name, function
        # Making an engine object takes longer than a whole deed, so one serves every call.
        self._argument = singleton("ClassDB").call("instantiate", RelationshipChange.__name__)
        self._holder: RelationshipChange = self._argument.python_half()

    def __call__(self, change: Change) -> object:
        if not self._function.call("is_valid"):  # Its object has been freed.
            in_its_place: object = game.registry.hooks.by_name.get(self._name)
            if in_its_place is self:
                game.registry.hooks.remove(self._name)
            return change.amount
        self._holder.change = change
        try:
            return self._function.call("call", self._argument)
        finally:
            self._holder.change = None


def _checked(function: object) -> Value:
    is_callable = isinstance(function, Value) and function.variant_type == _CALLABLE
    if not (isinstance(function, Value) and is_callable and function.call("is_valid")):
        shown = "a Callable that cannot be called" if is_callable else show(function)
        raise RelationshipError(f"callable is {shown}. Use a function, or a live object's method.")
    return function
