"""A fresh clone on a machine with nothing cached. It downloads everything again."""

import os
import shutil
import subprocess
import sys

import pytest

from relationship_meter.cli import layout
from relationship_meter.cli.console import run_tool


@pytest.mark.slow
def test_the_demo_needs_nothing_before_it_and_no_set_up_the_second_time(tmp_path, cache):
    clone = tmp_path / "my clone é"
    run_tool(["git", "clone", layout.PROJECT, clone])
    unset = ("PYTHONPATH", "DISPLAY", "WAYLAND_DISPLAY")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env["XDG_DATA_HOME"] = str(tmp_path / "data")
    headless = [] if sys.platform == "linux" else ["--headless"]
    command = [sys._base_executable, clone / "dev.py", "demo", *headless]
    first, second = (
        subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=1200)
        for _ in range(2)
    )
    shutil.rmtree(cache)
    assert (first.returncode, second.returncode) == (0, 0), first.stdout + first.stderr
    for work in ("Making .venv", "Downloading python", "Compiling the binding", "Importing"):
        assert work in first.stderr
        assert work not in second.stderr
    assert headless or "There is no display" in second.stderr
    assert run_tool(["git", "status", "--porcelain"], cwd=clone) == ""
