"""Presents each test function of a GDScript file to pytest as one item."""

import shutil
import tempfile
from functools import cached_property
from pathlib import Path

import pytest

from . import workspace
from .report import Script


class ScriptFile(pytest.File):
    @cached_property
    def script(self):
        return Script(self.path.read_text(encoding="utf-8"))

    def collect(self):
        if not self.script.tests:
            raise self.CollectError(f"{self.path.name} has no `func test_*`.")
        for name in self.script.tests:
            item = ScriptTest.from_parent(self, name=name)
            if name.startswith("test_slow_"):
                item.add_marker(pytest.mark.slow)
            yield item

    @cached_property
    def report(self):
        """Runs the file's selected tests, all in one process, when the first one is due."""
        tests = [item.name for item in self.session.items if item.path == self.path]
        folder = Path(tempfile.mkdtemp(prefix="godot-test-"))
        try:
            godot = workspace.engine(folder / "home", self.config.getoption("slow"))
            if self.script.in_editor:
                project = workspace.installed_project(folder / "game", godot)
            else:
                project = workspace.root_project(godot)
            display = self.script.constant("DISPLAY", False)
            return project.run_tests(self.path, tests=tests, display=display)
        finally:
            shutil.rmtree(folder, ignore_errors=True)


class ScriptTest(pytest.Item):
    def runtest(self):
        report = self.parent.report
        self.add_report_section("call", "stdout", report.output(self.name))
        report.check(self.name)

    def repr_failure(self, excinfo, style=None):
        if excinfo.errisinstance(pytest.fail.Exception):
            return excinfo.value.msg
        return super().repr_failure(excinfo, "short")

    def reportinfo(self):
        return self.path, self.parent.script.tests[self.name], self.name
