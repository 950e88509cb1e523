"""What a side module takes from the page, and whether a template has it."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

_IMPORTS, _EXPORTS = 2, 7
_FUNCTION, _TABLE, _MEMORY = 0, 1, 2
_HAS_MAXIMUM = 1
# The page's loader makes these for each module.
_FROM_LOADER = {
    *("memory", "__indirect_function_table", "__memory_base", "__table_base", "__stack_pointer")
}


def imported_names(module: bytes) -> set[str]:
    """The functions and variables of the C library that a module uses."""
    names = set()
    for entry in _entries(module, _IMPORTS):
        _name(entry)
        names.add(_name(entry))
        kind = _number(entry)
        if kind == _TABLE:
            _number(entry)
        first = _number(entry)
        if kind != _FUNCTION:
            _number(entry)
        if kind in (_TABLE, _MEMORY) and first & _HAS_MAXIMUM:
            _number(entry)
    return names - _FROM_LOADER


def missing_from(template: Path, module: bytes) -> list[str]:
    """The module's imports that neither the template's code nor its JavaScript provides."""
    with zipfile.ZipFile(template) as opened:
        main, script = opened.read("godot.wasm"), opened.read("godot.js").decode()
    provided = set()
    for entry in _entries(main, _EXPORTS):
        provided.add(_name(entry))
        _number(entry), _number(entry)
    for table in re.findall(r"\bwasmImports ?= ?\{(.*?)\}", script, re.DOTALL):
        provided.update(re.findall(r"(\w+)['\"]? ?[:,]", table + ","))
    return sorted(imported_names(module) - provided)


def _entries(module: bytes, section: int) -> Iterator[io.BytesIO]:
    """The same stream once for each entry of a section. The caller reads the entry from it."""
    stream = io.BytesIO(module[8:])
    while found := stream.read(1):
        content = io.BytesIO(stream.read(_number(stream)))
        if found[0] == section:
            yield from [content] * _number(content)


def _number(stream: io.BytesIO) -> int:
    (byte,) = stream.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (_number(stream) << 7)


def _name(stream: io.BytesIO) -> str:
    return stream.read(_number(stream)).decode()
