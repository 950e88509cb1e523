"""Starts one Godot process, and judges its exit and its log."""

import os
import re
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

from .display import virtual_display

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_ENTRY = re.compile(r"(USER )?(SCRIPT |SHADER )?(ERROR|WARNING):")
_ENTRY_END = re.compile(r"\s+at: ")
_TROUBLE = re.compile(
    r"Traceback \(most recent|Exception ignored|Fatal Python error|handle_crash|Leaked instance"
    r"|Orphan StringName|unclaimed string names|==\d+==ERROR|runtime error:|\w+Warning: "
    r"|Unicode parsing error"
)
# Mesa's software driver under Xvfb has no V-Sync; every windowed run there says so.
_XVFB_NOTICE = "WARNING: Could not set V-Sync mode"


def find_problems(log):
    """Lists a log's errors, warnings and leaks, each with all the lines of its message."""
    problems = []
    inside = False
    for line in log.splitlines():
        if _ENTRY.match(line):
            problems.append(line)
            inside = True
        elif inside and _ENTRY_END.match(line):
            inside = False
        elif inside:
            problems[-1] += "\n" + line
        elif _TROUBLE.search(line):
            problems.append(line)
    return [problem for problem in problems if not problem.startswith(_XVFB_NOTICE)]


@dataclass
class Run:
    """A finished process. `code` is None if it timed out; `log` has both output streams."""

    code: int | None
    log: str
    home: Path

    @property
    def problems(self):
        return find_problems(self.log)

    def exit_faults(self, code=0):
        if self.code is None:
            return ["Godot timed out"]
        return [] if self.code == code else [f"Godot exited with {self.code}, not {code}"]

    def check(self, expect=(), code=0):
        """Fails unless the exit code is right and the log has just the expected problems.

        Each item of `expect` is a string, or a list of them, that exactly one problem contains.
        """
        __tracebackhide__ = True
        faults = self.exit_faults(code)
        problems = self.problems
        for words in expect:
            wanted = [words] if isinstance(words, str) else words
            found = [text for text in problems if all(word in text for word in wanted)]
            if len(found) != 1:
                faults.append(f"expected one error or warning with {wanted}, got {len(found)}")
            problems = [text for text in problems if text not in found]
        fail_on(faults + [f"unexpected: {text}" for text in problems], self.log)
        return self


def fail_on(faults, log):
    __tracebackhide__ = True
    if faults:
        pytest.fail("\n".join([*faults[:30], "", "Godot's log:", log[-6000:]]), pytrace=False)


def run_process(command, home, *, display=False, timeout=120, env=None):
    """Runs a command whose user://, editor settings and caches all lie under `home`."""
    if display:
        with virtual_display() as screen:
            return run_process(command, home, timeout=timeout, env=screen | (env or {}))
    command = [str(part) for part in command]
    home.mkdir(parents=True, exist_ok=True)
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | _private_folders(home) | (env or {}),
        start_new_session=True,
    ) as process:
        try:
            output, code = process.communicate(timeout=timeout)[0], process.returncode
        except subprocess.TimeoutExpired:
            _stop(process)
            output, code = process.communicate()[0], None
        except BaseException:
            _stop(process)
            raise
    return Run(code, _COLOUR.sub("", output.decode(errors="replace")), home)


def _private_folders(home):
    return {
        "HOME": str(home),
        "APPDATA": str(home / "data"),
        "XDG_DATA_HOME": str(home / "data"),
        "XDG_CONFIG_HOME": str(home / "config"),
        "XDG_CACHE_HOME": str(home / "cache"),
        "GODOT_SILENCE_ROOT_WARNING": "1",
    }


def _stop(process):
    # The whole group, so that a game goes with the editor that started it.
    if hasattr(os, "killpg"):
        os.killpg(process.pid, signal.SIGKILL)
    else:
        process.kill()
