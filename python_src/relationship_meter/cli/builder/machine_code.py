"""Compiles the rules engine with mypyc, which makes it several times as fast in a game."""

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder import native
from relationship_meter.cli.builder.compiled_modules import compiled_modules
from relationship_meter.cli.builder.platforms import LINUX, Platform, Target
from relationship_meter.cli.cache import cached, digest
from relationship_meter.cli.console import run_tool, step
from relationship_meter.rules.compiled import LIBRARY, MARK

SKIP_VARIABLE = "RELATIONSHIP_METER_INTERPRET"

_RULES = layout.PYTHON_SOURCE / "relationship_meter/rules"
_WORKER = Path(__file__).with_name("mypyc_worker.py")
# Warnings are off because nobody can act on one in generated code.
_FLAGS = ["-DNDEBUG", "-fwrapv", "-fno-strict-aliasing", "-fvisibility=hidden", "-w"]
_TUNING = ["-O2", "-fno-plt", "-fomit-frame-pointer"]
# Nothing unwinds through the rules, and on Linux nothing needs to be able to.
_ON_LINUX = ["-fno-asynchronous-unwind-tables", "-fno-unwind-tables"]
# The functions that run once, at import, or only turn arguments into those of another function.
_SELDOM_BUSY = re.compile(
    r"^(?=\S.*\b(CPyDef_\w+__top_level__|CPyExec_\w+|CPyInit_\w+|CPyPy_\w+)\(.*[){]$)", re.MULTILINE
)
# The import system looks for this function, which mypyc would put in a library of its own.
_ENTRY = """
PyObject *{init}(void);
PyMODINIT_FUNC PyInit_{last}(void) {{ return {init}(); }}
"""


@dataclass(frozen=True)
class Translation:
    """The rules as C, and the flags that any compiler needs for it."""

    sources: list[Path]
    flags: list[str]
    #: Of the C, so that an edit which leaves it as it was costs only the translation.
    key: str


def is_wanted() -> bool:
    return os.environ.get(SKIP_VARIABLE, "") in ("", "0")


def mark(has_fallback: bool) -> dict[str, bytes]:
    """What an archive holds so that the rules know to miss their library."""
    return {f"{MARK}.py": f"HAS_FALLBACK = {has_fallback}".encode()} if is_wanted() else {}


def rules_library(
    platform: Platform, target: Target, compiler: Sequence[str] = ()
) -> dict[str, Path]:
    """The compiled rules by file name, unless they are to be interpreted."""
    if not is_wanted():
        return {}
    name = LIBRARY + platform.module_suffix
    code = translation(pointer_size=8)

    def build(folder: Path) -> None:
        command = [*(compiler or native.zig_cc(target)), *code.flags, *_TUNING]
        command += native.library_flags(platform, name)
        command += _ON_LINUX if platform is LINUX else []
        python = native.python_flags(platform, target)
        with step(f"Compiling the rules for {target.zig} (a minute; {SKIP_VARIABLE}=1 skips it)"):
            native.run_compiler([*command, *code.sources, *python, "-o", folder / name])

    key = digest(code.key, *_TUNING, *_ON_LINUX, *compiler, repr(target), version("ziglang"))
    return {name: cached(f"rules/{target.zig}-{key}", build) / name}


def translation(pointer_size: int) -> Translation:
    """The C for every platform whose pointers have this many bytes."""
    generated = _generate(str(pointer_size))
    support = Path(str(files("mypyc"))) / "lib-rt"
    extra = (generated / "extra_sources.txt").read_text(encoding="utf-8").split()
    sources = [*sorted(generated.glob("*.c")), *(support / each for each in extra)]
    key = digest(*sources, *sorted(generated.glob("*.h")), *_FLAGS, version("mypy"))
    return Translation(sources, [*_FLAGS, "-I", str(support)], key)


def init_function(module: Path) -> str:
    """The C function that makes one of the compiled modules."""
    return "CPyInit_" + "___".join(module.with_suffix("").parts)


def _generate(pointer_size: str) -> Path:
    modules = compiled_modules()

    def translate(folder: Path) -> None:
        paths = [path.as_posix() for path in modules]
        group = LIBRARY.removesuffix("__mypyc")
        with step("Translating the rules to C"):
            command = [sys.executable, "-P", str(_WORKER), str(folder), pointer_size, group, *paths]
            run_tool(command, cwd=layout.PYTHON_SOURCE)
        for source in folder.glob("*.c"):
            code = _SELDOM_BUSY.sub("__attribute__((minsize)) ", source.read_text("utf-8"))
            source.write_text(code, "utf-8")
        entries = "".join(_ENTRY.format(init=init_function(m), last=m.stem) for m in modules)
        (folder / "entries.c").write_text("#include <Python.h>\n" + entries, encoding="utf-8")
        (folder / "ops.txt").unlink()

    # The C depends on the types of whatever the modules import.
    rules = sorted(_RULES.rglob("*.py"))
    key = digest(Path(__file__), _WORKER, version("mypy"), pointer_size, repr(modules), *rules)
    return cached(f"rules/c-{key}", translate)
