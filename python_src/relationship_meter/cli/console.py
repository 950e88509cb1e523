"""What the commands print. Messages, progress and failures go to standard error."""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from rich.console import Console

from relationship_meter.rules.base.printable import printable

Command = Sequence[str | Path]

console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)


class CommandError(Exception):
    """A failure whose message tells the user what to do."""


def say(message: str, style: str | None = None) -> None:
    console.print(printable(message), style=style)


def report(text: str) -> None:
    """Print a command's result, on standard output."""
    print(printable(text), flush=True)


@contextmanager
def step(title: str) -> Iterator[None]:
    """Announce slow work, with a spinner on a terminal."""
    say(f"{title}...")
    with console.status(""):
        yield


def run_tool(
    command: Command, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> str:
    """Run a program and return its output. If it fails, the error holds what it printed."""
    result = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode != 0:
        printed = (result.stdout + result.stderr).strip()[-6000:]
        raise CommandError(f"{Path(command[0]).name} exited with {result.returncode}:\n{printed}")
    return result.stdout


def hand_over(command: Command) -> NoReturn:
    """Become another program, so that signals reach it and its exit code is ours."""
    if os.name == "nt":
        sys.exit(subprocess.run(command).returncode)
    sys.stdout.flush()
    os.execv(command[0], [str(part) for part in command])
