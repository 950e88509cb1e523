"""Parameter types for the public methods.

mypyc raises its own TypeError for a wrong `str` or `float` argument, and turns True into 1.0,
before our checks could explain the mistake. It lets protocols through untouched.
"""

from __future__ import annotations

from typing import Protocol, SupportsFloat, TypeAlias

Number: TypeAlias = SupportsFloat
"""An int or a float."""
Whole: TypeAlias = SupportsFloat
"""An int; 2.0 will do."""
Flag: TypeAlias = object
"""A bool."""


class Text(Protocol):
    """A str."""

    def casefold(self) -> str: ...


Path: TypeAlias = object
"""A str, or in plain Python any path."""
Function: TypeAlias = object
"""Anything that can be called."""
