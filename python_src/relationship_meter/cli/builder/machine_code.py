"""Compiles the rules engine with mypyc, which makes it several times as fast in a game."""

import os
import sys
from collections.abc import Sequence
from importlib.metadata import distribution, version
from importlib.resources import files
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder import native
from relationship_meter.cli.builder.compiled_modules import compiled_modules
from relationship_meter.cli.builder.platforms import Platform, Target
from relationship_meter.cli.cache import cached, digest
from relationship_meter.cli.console import run_tool, step
from relationship_meter.rules.compiled import LIBRARY

SKIP_VARIABLE = "RELATIONSHIP_METER_INTERPRET"

_RULES = layout.PYTHON_SOURCE / "relationship_meter/rules"
_LICENCE = "mypy-{}.dist-info/licenses/LICENSE"
_WORKER = Path(__file__).with_name("mypyc_worker.py")
# Warnings are off because nobody can act on one in generated code.
_FLAGS = ["-DNDEBUG", "-fwrapv", "-fno-strict-aliasing", "-fvisibility=hidden", "-w"]
_TUNING = ["-O2", "-fno-plt", "-fomit-frame-pointer"]
# The import system looks for this function, which mypyc would put in a library of its own.
_ENTRY = """
PyObject *CPyInit_{whole}(void);
PyMODINIT_FUNC PyInit_{last}(void) {{ return CPyInit_{whole}(); }}
"""


def is_wanted() -> bool:
    return os.environ.get(SKIP_VARIABLE, "") in ("", "0")


def licence() -> Path:
    """mypyc's support code is linked into the library."""
    return Path(str(distribution("mypy").locate_file(_LICENCE.format(version("mypy")))))


def rules_library(
    platform: Platform, target: Target, compiler: Sequence[str] = ()
) -> dict[str, Path]:
    """The compiled rules by file name, unless they are to be interpreted."""
    if not is_wanted():
        return {}
    name = LIBRARY + platform.module_suffix
    generated = _generate()
    support = Path(str(files("mypyc"))) / "lib-rt"
    extra = (generated / "extra_sources.txt").read_text(encoding="utf-8").split()
    sources = [*sorted(generated.glob("*.c")), *(support / each for each in extra)]

    def build(folder: Path) -> None:
        command = [*(compiler or native.zig_cc(target)), *_FLAGS, *_TUNING, "-I", str(support)]
        command += native.library_flags(platform, name)
        python = native.python_flags(platform, target)
        with step(f"Compiling the rules for {target.zig} (a minute; {SKIP_VARIABLE}=1 skips it)"):
            native.run_compiler([*command, *sources, *python, "-o", folder / name])

    # Keyed by the C, so that an edit which leaves it as it was costs only the translation.
    inputs = [*sources, *sorted(generated.glob("*.h")), Path(__file__)]
    key = digest(*inputs, *compiler, repr(target), version("ziglang"), version("mypy"))
    return {name: cached(f"rules/{target.zig}-{key}", build) / name}


def _generate() -> Path:
    """The folder of C that the modules translate to. It serves every platform."""
    modules = compiled_modules()

    def translate(folder: Path) -> None:
        paths = [path.as_posix() for path in modules]
        group = LIBRARY.removesuffix("__mypyc")
        with step("Translating the rules to C"):
            command = [sys.executable, "-P", str(_WORKER), str(folder), group, *paths]
            run_tool(command, cwd=layout.PYTHON_SOURCE)
        entries = "".join(
            _ENTRY.format(whole="___".join(path.with_suffix("").parts), last=path.stem)
            for path in modules
        )
        (folder / "entries.c").write_text("#include <Python.h>\n" + entries, encoding="utf-8")
        (folder / "ops.txt").unlink()

    # The C depends on the types of whatever the modules import.
    key = digest(
        Path(__file__), _WORKER, version("mypy"), repr(modules), *sorted(_RULES.rglob("*.py"))
    )
    return cached(f"rules/c-{key}", translate)
