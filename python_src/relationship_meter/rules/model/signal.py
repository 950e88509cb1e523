"""A signal's one declaration. The meter's, the autoload's and the network's follow from it."""

from __future__ import annotations


class Signal:
    """A relationship's signal.

    Each argument is a `str`, `float`, `bool`, `Receipt`, or an `int` that is 0 or more.
    """

    def __init__(self, name: str, help: str, /, **arguments: type) -> None:
        self.name: str = name
        self.help: str = help
        self.arguments: dict[str, type] = arguments


class CastSignal(Signal):
    """The world repeats it for its own target, with the character's id first."""


class CharacterSignal(Signal):
    """Only the world has it. It fires for any target, with the character's id first."""


class WorldSignal(Signal):
    """Only the world has it, and it is about no character."""
