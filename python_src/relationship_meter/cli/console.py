"""Messages, progress and failures. All go to standard error, which leaves output clean."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from rich.console import Console

Command = Sequence[str | Path]

console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class CommandError(Exception):
    """A failure whose message tells the user what to do."""


def printable(text: str) -> str:
    """Control characters spelt out, since a terminal would obey them and XML forbids them."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def say(message: str, style: str | None = None) -> None:
    console.print(message, style=style)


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
