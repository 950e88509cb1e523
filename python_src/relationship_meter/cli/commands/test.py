"""`test [PYTEST ARGS...]`"""

import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Annotated

import typer

from relationship_meter.cli import layout
from relationship_meter.cli.builder import build_addon
from relationship_meter.cli.console import CommandError, say

_LINTERS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["gdlint", "."],
    ["mypy"],
    ["lint-imports", "--no-logo"],
]
_TWO_WORKERS = ["-n", "2", "--dist", "loadfile"]


def test(
    context: typer.Context,
    lint: Annotated[bool, typer.Option("--lint", help="Run only the linters and mypy.")] = False,
) -> None:
    """Run the linters, the type checker and every test. Further arguments go to pytest alone."""
    if not lint:
        build_addon()
    if context.args and not lint:
        raise typer.Exit(_run([sys.executable, "-m", "pytest", *context.args]))
    scripts = Path(sysconfig.get_path("scripts"))
    checks = {" ".join(words): [str(scripts / words[0]), *words[1:]] for words in _LINTERS}
    if not lint:
        checks["pytest"] = [sys.executable, "-m", "pytest", *_TWO_WORKERS]
    failed = []
    for name, command in checks.items():
        say(f"== {name}", style="bold")
        if _run(command) != 0:
            failed.append(name)
    if failed:
        raise CommandError(f"these checks failed: {', '.join(failed)}.")


def _run(command: list[str]) -> int:
    return subprocess.run(command, cwd=layout.PROJECT).returncode
