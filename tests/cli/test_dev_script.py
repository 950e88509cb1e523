"""What dev.py says when the tools cannot be installed."""

import platform
import runpy
import subprocess

import pytest

from relationship_meter.cli import layout


@pytest.mark.parametrize(
    ("macos", "words"),
    [("12.7.6", "needs macOS 13 or newer"), ("13.0", "the network"), ("", "the network")],
)
def test_a_failed_install_names_its_likely_cause(monkeypatch, macos, words):
    def pip_fails(command, **_):
        return subprocess.CompletedProcess(command, 1)

    script = runpy.run_path(str(layout.PROJECT / "dev.py"))
    monkeypatch.setattr(platform, "mac_ver", lambda: (macos, ("", "", ""), ""))
    monkeypatch.setattr(subprocess, "run", pip_fails)
    with pytest.raises(SystemExit, match=f"Installing the tools failed.*{words}"):
        script["prepare"]({"ziglang==0"})
