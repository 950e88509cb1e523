"""Lets the modules that a game's build has compiled with mypyc stand in for their bytecode.

They are all in one library, outside the package, because an exported game has one flat folder for
its libraries. Where there is no such library, as in plain Python, the same source is interpreted.
"""

from __future__ import annotations

import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from types import ModuleType

LIBRARY = "relationship_meter_rules__mypyc"
#: A module that a build ships with the library. It says whether there is bytecode to fall back on.
MARK = "relationship_meter_rules_are_compiled"


class _Finder:
    def __init__(self, library: ModuleType) -> None:
        self._library = library

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if not hasattr(self._library, "init_" + name.replace(".", "___")):
            return None
        file = str(self._library.__file__)
        return ModuleSpec(name, ExtensionFileLoader(name, file), origin=file)


def use_if_present() -> str:
    """Returns what to tell the user if the library should have loaded and did not, else ""."""
    try:
        library = __import__(LIBRARY)
    except ImportError as error:
        try:
            mark = __import__(MARK)
        except ImportError:
            return ""
        problem = f"Relationship Meter's compiled rules did not load ({error})"
        fix = "Install or export again, and ship every file that it writes."
        if not mark.HAS_FALLBACK:
            raise ImportError(f"{problem}. {fix}") from None
        return f"{problem}, so the same rules run several times slower. {fix}"
    if LIBRARY in sys.builtin_module_names:
        library.__file__ = LIBRARY  # The interpreter finds the modules, but each asks for this.
    else:
        sys.meta_path.insert(0, _Finder(library))
    return ""
