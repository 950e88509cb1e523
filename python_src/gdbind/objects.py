"""The engine classes that a Python class can extend.

The engine makes every instance, and no `__init__` runs: give attributes immutable class defaults.
"""

from collections.abc import Callable
from typing import ClassVar

from gdbind._native import Object, RefusedError, is_main_thread
from gdbind.hints import Hint
from gdbind.properties import Export
from gdbind.types import USAGE_DEFAULT, USAGE_STORAGE


class Bound(Object):
    """The Python half of an engine object, with the hooks that a class may override."""

    engine_class: ClassVar[str]
    # Names whose `set_` and `get_` methods belong to the engine class.
    engine_accessors: ClassVar[tuple[str, ...]] = ()
    # Whether its methods take an argument of the wrong type, to refuse it in their own words.
    checks_own_arguments: ClassVar[bool] = False
    # Whether only the addon's own scripts use it, so that its members need no help.
    is_internal: ClassVar[bool] = False
    # Whether `_is_shown` and `_hint_for` apply in a game too. They slow every duplicate().
    adjusts_in_games: ClassVar[bool] = True
    # Whether setting a property to the value that it has counts as a change.
    notes_every_set: ClassVar[bool] = True
    # By a method's name, a faster callable that the bridge calls in its place.
    shortcuts: ClassVar[dict[str, Callable[..., object]]] = {}
    exports: ClassVar[dict[str, Export]]

    PREDELETE: ClassVar = 1
    # After PREDELETE, in which a node leaves the tree and handlers may still use it.
    PREDELETE_CLEANUP: ClassVar = 3

    def _begin(self) -> None:
        """Fills the `__slots__` of a class that has some, for speed. It must do nothing else."""

    def _label(self) -> str:
        """How errors name this object."""
        return type(self).__name__

    def _explain_refusal(self, error: BaseException) -> str | None:
        """The words for a caller's mistake, or None for a fault, which needs its traceback."""
        return str(error) if isinstance(error, RefusedError) else None

    def _check_property(self, name: str, value: object) -> None:
        """Raises to refuse a value, which then is not stored."""

    def _property_changed(self, name: str) -> None:
        """Runs after the engine has set a property, on whichever thread set it."""

    def _property_exposed(self, name: str) -> None:
        """Runs when the engine gets an array or a dictionary, which it may then edit in place."""

    def _property_renewed(self, name: str) -> None:
        """Runs when a setter puts in an array or a dictionary that the engine has yet to get."""

    def _is_shown(self, name: str) -> bool:
        """Whether the Inspector shows a property now. A hidden one is still stored."""
        return True

    def _hint_for(self, name: str) -> Hint | None:
        """A hint that depends on other properties, to replace the declared one."""
        return None

    def _adjust_property(self, name: str) -> tuple[int, int, str] | None:
        """Called by the bridge for each property that the engine lists."""
        declared = self.exports.get(name)
        if declared is None:
            return None
        usage = USAGE_DEFAULT if self._is_shown(name) else USAGE_STORAGE
        info = declared.godot_type.info(name, self._hint_for(name) or declared.hint, usage)
        return info[5], info[3], info[4]


class RefCounted(Bound):
    engine_class = "RefCounted"


class Resource(Bound):
    engine_class = "Resource"
    engine_accessors = ("name", "path")

    def _label(self) -> str:
        path = self.call("get_path") if self.is_alive() else ""
        return f"{type(self).__name__} {path}".rstrip()


class Node(Bound):
    engine_class = "Node"
    engine_accessors = ("name", "owner")

    ENTER_TREE: ClassVar = 10
    EXIT_TREE: ClassVar = 11
    PARENTED: ClassVar = 18
    PATH_RENAMED: ClassVar = 23
    INTERNAL_PROCESS: ClassVar = 25

    def _label(self) -> str:
        if not self.is_alive():
            return f"{type(self).__name__} (freed)"
        # Another thread may not ask the tree for a path.
        in_tree = is_main_thread() and self.call("is_inside_tree")
        place = self.path() if in_tree else self.call("get_name")
        return f"{type(self).__name__} {place}".rstrip()

    def path(self) -> str:
        """The absolute path of a node that is in the tree."""
        return "/" + str(self.call("get_path").call("get_concatenated_names"))
