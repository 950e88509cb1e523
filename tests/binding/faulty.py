"""Runs inside Godot, in a temporary project: a class that goes wrong at every kind of entry."""

import sys

from gdbind import Node, defer, export, method, notification, register


class Faulty(Node):
    """Raises."""

    level: float = export(0.0, "Setting it raises.")

    @method
    def divide(self) -> float:
        """Raises an ordinary exception."""
        return 1 / 0

    @method
    def leave(self) -> str:
        """Asks the process to end."""
        sys.exit(3)

    @method
    def recurse(self) -> int:
        """Runs out of stack."""
        return self.recurse()

    @method
    def give_nonsense(self) -> object:
        """Returns what the engine has no type for."""
        return sys

    @method
    def leave_later(self) -> None:
        """Asks the process to end from a deferred call."""
        defer(sys.exit)

    @notification(Node.ENTER_TREE)
    def _on_enter(self) -> None:
        raise KeyError("on entering")

    def _property_changed(self, name):
        raise OSError("on setting")


register(Faulty)
