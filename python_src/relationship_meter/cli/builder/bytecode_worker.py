"""Compiles modules and follows their imports. The shipped CPython runs this, as a script.

Usage: bytecode_worker.py REQUEST.json. It writes .pyc files beside the request, and prints the
names that are imported but are not source files under the request's root.
"""

import ast
import json
import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name, source_hash
from pathlib import Path

_UNCHECKED_HASH = (1).to_bytes(4, "little")
_NEVER_TRUE = {"__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING"}
_RULES = "relationship_meter/rules/"
_DEFINITIONS = f"{_RULES}definitions/"  # The editor shows their docstrings.


def _imports(node: ast.AST, package: str, lazy: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether it is imported only when a function runs."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{base}.{alias.name}", lazy) for alias in node.names)
    elif not isinstance(node, ast.expr):
        skipped = isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER_TRUE
        children = node.orelse if isinstance(node, ast.If) and skipped else None
        for child in ast.iter_child_nodes(node) if children is None else children:
            yield from _imports(child, package, lazy or isinstance(node, ast.FunctionDef))


def _trim_functions(tree: ast.AST) -> None:
    """Drop their annotations and docstrings. Only those of the nodes are read in a game."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
            if ast.get_docstring(node):
                node.body[0] = ast.copy_location(ast.Pass(), node.body[0])


def _source_of(root: Path, module: str) -> str | None:
    stem = module.replace(".", "/")
    for name in (f"{stem}/__init__.py", f"{stem}.py"):
        # The last test tells the class `json.Decoder` from `json/decoder.py` on every system.
        if (root / name).is_file() and (root / name).resolve().as_posix().endswith(name):
            return name
    return None


def _main(request_file: Path) -> None:
    request = json.loads(request_file.read_text(encoding="utf-8"))
    root = Path(request["root"])
    unwanted = tuple(f"{name}." for name in request["skip_when_lazy"])
    waiting: list[str] = request["modules"]
    seen: set[str] = set()
    elsewhere: set[str] = set()
    while waiting:
        module = waiting.pop()
        if not module or module in seen:
            continue
        seen.add(module)
        waiting.append(module.rpartition(".")[0])
        name = _source_of(root, module)
        if name is None:
            if _source_of(root, module.partition(".")[0]) is None:
                elsewhere.add(module)
            continue
        source = (root / name).read_bytes()
        tree = ast.parse(source, name)
        if name.startswith(_RULES) and not name.startswith(_DEFINITIONS):
            _trim_functions(tree)
        code = compile(tree, name, "exec", dont_inherit=True, optimize=request["optimize"])
        output = request_file.parent / f"{name}c"
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(
            MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)
        )
        for imported, lazy in _imports(tree, ".".join(name.split("/")[:-1])):
            if not (lazy and f"{imported}.".startswith(unwanted)):
                waiting.append(imported)
    print(json.dumps(sorted(elsewhere)))


if __name__ == "__main__":
    _main(Path(sys.argv[1]))
