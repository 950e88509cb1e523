"""The modules that a game's script may import. They are the same wherever the script runs."""

from __future__ import annotations

import builtins
from typing import Any

STANDARD_MODULES = (
    *("__future__", "abc", "collections", "collections.abc", "contextlib", "copy", "csv"),
    *("dataclasses", "enum", "functools", "heapq", "itertools", "json", "math", "operator", "re"),
    *("textwrap", "types", "typing", "unicodedata"),
)
"""Every build ships these."""
_ALLOWED = (*STANDARD_MODULES, "relationship_meter")


def checked_import(
    name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
) -> object:
    """A script's `__import__`. It keeps a script portable, and is no sandbox."""
    # C code that the script calls imports through here too, and only it passes a list.
    if not isinstance(fromlist, list) and (level or name not in _ALLOWED):
        raise ImportError(
            f"A script cannot import {'.' * level}{name}, since not every game has it. Use "
            f"{', '.join(_ALLOWED[1:])}, or world.load_script for another file of your own."
        )
    return builtins.__import__(name, globals, locals, fromlist, level)
