"""Plays a game that was exported for Windows: under Wine, or as it is on Windows."""

import os
import shutil
import subprocess
import sys

import pytest

from support.harness.process import run_process

from .game import entry_arguments


class Wine:
    """Call it as the `godot` fixture."""

    slow = False

    def __init__(self, program, home):
        self.home = home
        self._command = [program] if sys.platform == "win32" else ["wine", program]
        self._prefix = program.parent.with_name("wine")  # Making one takes long, so tests share it.
        self._env = {
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            # Wine would offer to download the first two, and has a third that Windows may lack.
            "WINEDLLOVERRIDES": "mscoree,mshtml,vcruntime140=",
            "LC_ALL": "C.UTF-8",
        }

    def __enter__(self):
        if sys.platform == "win32":
            return self
        if not shutil.which("wine"):
            pytest.fail("Wine is missing: on Debian, install wine and wine64.", pytrace=False)
        if not self._prefix.exists():
            run_process(["wine", "wineboot"], self.home, timeout=600, env=self._env)
        for saved in self._prefix.glob("drive_c/users/*/AppData/Roaming/Godot"):
            shutil.rmtree(saved)
        return self

    def __exit__(self, *_):
        if sys.platform != "win32":
            subprocess.run(["wineserver", "--wait"], env=os.environ | self._env, timeout=120)

    def __call__(self, *arguments, display=False, timeout=120, env=None):
        assert not display, "Games under Wine run headless."
        command = [*self._command, "--headless", *entry_arguments(arguments, env)]
        run = run_process(command, self.home, timeout=timeout, env=self._env)
        run.log = run.log.replace("\r\n", "\n")
        return run
