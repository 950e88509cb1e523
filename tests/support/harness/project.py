"""The engine, and the Godot projects that tests run it on."""

import json
import os
import re
import shutil
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest

from .process import Run, run_process
from .report import Report, Script

ROOT = Path(__file__).resolve().parents[3]
_HARNESS = "tests/support/harness"
_SECONDS_PER_TEST = 60
_SECONDS_TO_START_AND_QUIT = 120
_WINDOW = ["--rendering-method", "gl_compatibility", "--audio-driver", "Dummy"]


@dataclass
class Godot:
    """Call it with command-line arguments to run the engine; `.check()` the result."""

    binary: Path
    home: Path
    slow: bool = False

    def __call__(self, *arguments, display=False, timeout=120, env=None, binary=None) -> Run:
        binary = binary or self.binary
        if not Path(binary).is_file():
            pytest.fail(f"Godot is missing: there is no {binary}.", pytrace=False)
        command = [binary, *(_WINDOW if display else ["--headless"]), *arguments]
        return run_process(command, self.home, display=display, timeout=timeout, env=env)


@dataclass
class Project:
    """A Godot project. Runs within one test share a private user:// folder."""

    path: Path
    godot: Godot

    @classmethod
    def create(cls, path, godot):
        project = cls(path, godot)
        project.write("project.godot", "config_version=5\n")
        project.set("application", "config/name", '"Test game"')
        project.set("rendering", "renderer/rendering_method", '"gl_compatibility"')
        return project

    @property
    def screenshots(self):
        return Path(os.environ.get("TEST_SCREENSHOTS") or self.godot.home / "screenshots")

    def write(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return file

    def read(self, name):
        return (self.path / name).read_text(encoding="utf-8")

    def set(self, section, key, value):
        """Sets a project setting. The value is in Godot's syntax, quotes included."""
        # Godot merges repeated sections, and a later value replaces an earlier one.
        self.write("project.godot", f"{self.read('project.godot')}\n[{section}]\n{key}={value}\n")

    def run(self, *arguments, **options) -> Run:
        return self.godot("--path", self.path, *arguments, **options)

    def run_tests(self, script, *, tests=None, display=False, env=None, arguments=()) -> Report:
        """Runs a GDScript test file, given as a Path or as text; `.check()` the result.

        It runs in the real editor if it is a @tool script, and otherwise as a game.
        """
        file = self._receive(script)
        source = Script(file.read_text(encoding="utf-8"))
        tests = list(source.tests if tests is None else tests)
        plan = self.plan(file, tests)
        if source.in_editor:
            self._enable_runner_plugin()
            mode = ["--editor"]
        else:
            pace = [] if source.constant("REAL_TIME", False) else ["--fixed-fps", "60"]
            mode = ["--script", f"res://{_HARNESS}/game.gd", *pace]
        self.screenshots.mkdir(parents=True, exist_ok=True)
        variables = {"TEST_PLAN": json.dumps(plan), "TEST_SCREENSHOTS": str(self.screenshots)}
        run = self.run(
            *mode,
            *arguments,
            display=display,
            timeout=2 * plan["seconds"] + _SECONDS_TO_START_AND_QUIT,
            env=variables | (env or {}),
        )
        return Report(run, tests)

    def plan(self, file, tests):
        """What runner.gd must know to run these tests of one of the project's files."""
        source = Script(file.read_text(encoding="utf-8"))
        seconds = source.constant("TIMEOUT_SECONDS", _SECONDS_PER_TEST)
        return {
            "script": f"res://{file.relative_to(self.path).as_posix()}",
            "tests": tests,
            "seconds": seconds * (10 if self.godot.slow else 1),
            "slow": self.godot.slow,
        }

    def _receive(self, script):
        if self.path == ROOT:
            assert isinstance(script, Path), "Text needs a temporary project: use `project`."
            return script.resolve()
        unwanted = shutil.ignore_patterns("*.py", "__pycache__")
        shutil.copytree(ROOT / _HARNESS, self.path / _HARNESS, ignore=unwanted, dirs_exist_ok=True)
        for base in (ROOT / "tests/support").glob("*case.gd"):
            shutil.copy(base, self.path / "tests/support")
        if isinstance(script, Path):
            return self.write(script.resolve().relative_to(ROOT), script.read_text("utf-8"))
        return self.write("tests/script.gd", script)

    def _enable_runner_plugin(self):
        assert self.path != ROOT, "The editor rewrites what it opens: use the `project` fixture."
        lists = re.findall(r"^enabled=PackedStringArray\((.*)\)", self.read("project.godot"), re.M)
        plugins = json.loads(f"[{lists[-1]}]") if lists else []
        runner = f"res://{_HARNESS}/plugin.cfg"
        if runner not in plugins:
            names = json.dumps([*plugins, runner])[1:-1]
            self.set("editor_plugins", "enabled", f"PackedStringArray({names})")
