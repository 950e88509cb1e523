"""The autoload's methods that run a game's own Callable: hooks and previews."""

from typing import Any

from gdbind import Object, Value, method, singleton
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.change import RelationshipChange
from relationship_meter.nodes.game import game
from relationship_meter.rules.base.errors import RelationshipError, show
from relationship_meter.rules.runtime.hooks import Change

_CALLABLE = 25


class Callables(BackendBase):
    @method
    def add_hook(self, name: str, callable: object) -> None:
        _drop_freed_hooks()
        game.world.add_hook(name, _ScriptHook(_checked(callable)))
        if game.autoload:
            game.autoload.call("_watch_for_hook_errors")

    @method
    def remove_hook(self, name: str) -> bool:
        _drop_freed_hooks()
        return game.world.remove_hook(name)

    @method
    def note_script_error(self, text: str) -> None:
        """GDScript has met a runtime error. If a hook is running, its change fails."""
        game.registry.hooks.fail(f"failed. {text}.")

    @method
    def preview(self, callable: object) -> list[Any]:
        action = _checked(callable)

        def run() -> None:
            if _has_awaited(action.call("call")):
                raise RelationshipError(
                    "callable awaits, and what it does after that is no part of the preview. "
                    "Take the await out."
                )

        return game.world.preview(run)


class _ScriptHook:
    def __init__(self, function: Value) -> None:
        self.function = function
        # Making an engine object takes longer than a whole deed, so one serves every call.
        self._argument = singleton("ClassDB").call("instantiate", RelationshipChange.__name__)
        self._holder: RelationshipChange = self._argument.python_half()

    def __call__(self, change: Change) -> object:
        if not self.function.call("is_valid"):
            _drop_freed_hooks()
            return change.amount
        self._holder.change = change
        try:
            result = self.function.call("call", self._argument)
        except TypeError:
            raise game.registry.hooks.fail(
                "could not be called. Have it take one argument, a RelationshipChange."
            ) from None
        finally:
            self._holder.change = None
        if type(result) is not float and _has_awaited(result):
            raise game.registry.hooks.fail("must answer at once. Take its await out.")
        return result


def _drop_freed_hooks() -> None:
    for name, hook in game.registry.hooks.by_name.items():
        if isinstance(hook, _ScriptHook) and not hook.function.call("is_valid"):
            game.registry.hooks.remove(name)


def _has_awaited(result: object) -> bool:
    return isinstance(result, Object) and result.call("get_class") == "GDScriptFunctionState"


def _checked(function: object) -> Value:
    is_callable = isinstance(function, Value) and function.variant_type == _CALLABLE
    if not (isinstance(function, Value) and is_callable and function.call("is_valid")):
        shown = "a Callable that cannot be called" if is_callable else show(function)
        raise RelationshipError(f"callable is {shown}. Use a function, or a live object's method.")
    return function
