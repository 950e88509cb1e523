"""Runs a game's own Python file on a world. It is imported on first use."""

from __future__ import annotations

import builtins
import errno
import io
import os
import sys
from collections.abc import Callable
from functools import partial
from types import AsyncGeneratorType, CoroutineType, GeneratorType, ModuleType
from typing import Any

from ..base.errors import RelationshipError
from ..cast.findings import UnreadableError
from ..runtime import restoring, witnesses
from ..runtime.hooks import Hook
from ..runtime.registry import Registry
from ..runtime.scripts import MODULE_PREFIX, RunningScript, describe
from ..runtime.signals import Listener
from ..runtime.transaction import check_outside_hooks
from ..saves.errors import Cause, SaveError
from . import game_files
from .script_imports import checked_import


def load_script(registry: Registry, world: object, path: object) -> None:
    check_outside_hooks(registry)
    script = RunningScript(*game_files.locate(registry, path))
    if registry.previewed is not None:
        raise SaveError(f"Could not load the script {script.path} in a preview. Load it before.")
    if _key(script) in map(_key, registry.scripts.running):
        raise SaveError(f"The script {script.path} loads itself. Take that call out.")
    source = _read(script)
    witnesses.expect_all(registry, False)

    def run() -> None:
        earlier_hooks = registry.hooks.by_name
        _run(registry, world, script, source)
        if not registry.scripts.running:  # A script that another loads counts as part of it.
            _replace_last_load(registry, _key(script), earlier_hooks)

    restoring.attempt(registry, run)


def _key(script: RunningScript) -> str:
    return os.path.normpath(script.path) if "://" in script.path else os.path.abspath(script.path)


def _read(script: RunningScript) -> bytes:
    try:
        return script.read_file(script.path)
    except OSError as error:
        cause: Cause = "missing" if error.errno == errno.ENOENT else "cannot_read"
        problem = f"{error.strerror}."
    except UnreadableError as error:
        cause, problem = "too_large", str(error)
    raise SaveError(f"Could not load the script {script.path}: {problem}", cause)


def _run(registry: Registry, world: object, script: RunningScript, source: bytes) -> None:
    # Only the outermost script can say that nothing has changed.
    opening = "" if registry.scripts.running else "A script failed, and nothing has changed. "
    try:
        code = compile(source, script.path, "exec", dont_inherit=True)
    except SyntaxError as error:
        place = f"{script.path}:{error.lineno or 1}"
        raise SaveError(f"{opening}{place}: {type(error).__name__}: {error.msg}") from None
    module = _new_module(script.path, registry.scripts.print_line)
    registry.scripts.running.append(script)
    try:
        exec(code, vars(module))
        _call_setup(module, world)
    except (Exception, SystemExit) as error:
        raise SaveError(opening + describe(error)) from error
    finally:
        registry.scripts.running.pop()


def _new_module(path: str, print_line: Callable[[str], None] | None) -> ModuleType:
    module = ModuleType(MODULE_PREFIX + path)
    names = {**vars(builtins), "__import__": checked_import}
    if print_line is not None:
        names["print"] = partial(_print, print_line)
    vars(module).update(__file__=path, __builtins__=names)
    sys.modules[module.__name__] = module  # A dataclass looks its module up.
    return module


def _print(print_line: Callable[[str], None], *values: object, **options: Any) -> None:
    if options.get("file") is not None:
        print(*values, **options)
        return
    text = io.StringIO()
    print(*values, **{**options, "file": text})
    print_line(text.getvalue().removesuffix("\n"))


def _call_setup(module: ModuleType, world: object) -> None:
    setup = vars(module).get("setup")
    code = getattr(setup, "__code__", None)
    if not callable(setup):
        raise RelationshipError(f"{module.__file__} has no setup. Add def setup(world): to it.")
    place = f"{module.__file__}:{getattr(code, 'co_firstlineno', 1)}"
    try:
        result = setup(world)
    except TypeError as error:
        if code is None or error.__traceback__ is None or error.__traceback__.tb_next:
            raise
        raise RelationshipError(f"{place}: setup must take one argument, the world.") from None
    if isinstance(result, CoroutineType):
        result.close()  # Or Python warns that it was never awaited.
    if isinstance(result, (CoroutineType, GeneratorType, AsyncGeneratorType)):
        raise RelationshipError(f"{place}: setup would never run. Take out its async or yield.")


def _replace_last_load(registry: Registry, key: str, earlier_hooks: dict[str, Hook]) -> None:
    """A scene that loads its script in `_ready` must not listen twice when it is entered again."""
    hooks = registry.hooks.by_name.items()
    added = {name: hook for name, hook in hooks if earlier_hooks.get(name) is not hook}
    if key in registry.scripts.undo:
        registry.scripts.undo[key]()
    registry.scripts.undo[key] = partial(_remove, registry, added, registry.new_listeners or [])


def _remove(registry: Registry, hooks: dict[str, Hook], listeners: list[Listener]) -> None:
    for name, hook in hooks.items():
        if registry.hooks.by_name.get(name) is hook:
            registry.hooks.remove(name)
    for listener in listeners:
        listener.disconnect()
