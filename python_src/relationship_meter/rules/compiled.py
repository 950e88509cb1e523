"""Lets the modules that a game's build has compiled with mypyc stand in for their bytecode.

They are all in one library, outside the package, because an exported game has one flat folder for
its libraries. Where there is no such library, as in plain Python, the same source is interpreted.
"""

from __future__ import annotations

import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from types import ModuleType

LIBRARY = "relationship_meter_rules__mypyc"


class _Finder:
    def __init__(self, library: ModuleType) -> None:
        self._library = library

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if not hasattr(self._library, "init_" + name.replace(".", "___")):
            return None
        file = str(self._library.__file__)
        return ModuleSpec(name, ExtensionFileLoader(name, file), origin=file)


def use_if_present() -> None:
    try:
        library = __import__(LIBRARY)
    except ImportError:
        return
    sys.meta_path.insert(0, _Finder(library))
