"""Reads a GDScript test file, and the runner's account of it."""

import json
import re
from dataclasses import dataclass

from .process import Run, fail_on, find_problems

_TEST = re.compile(r"^func (test_\w+)\s*\(", re.MULTILINE)
_SECTION = re.compile(r"@@begin (\w+)\n(.*?)@@end ([^\n]*)\n", re.DOTALL)


@dataclass
class Script:
    """What the text of a test file says about how to run it."""

    source: str

    @property
    def tests(self):
        """The line number of each test, by name."""
        found = _TEST.finditer(self.source)
        return {match[1]: self.source.count("\n", 0, match.start()) for match in found}

    @property
    def in_editor(self):
        return re.search(r"^@tool\b", self.source, re.MULTILINE) is not None

    def constant(self, name, default):
        match = re.search(rf"^const {name}\b[^=\n]*= *(\w+)", self.source, re.MULTILINE)
        return json.loads(match[1]) if match else default


class Report:
    """The outcome of each test in one process. A fault outside every test fails them all."""

    def __init__(self, run: Run, tests):
        self.run = run
        self.tests = list(tests)
        self._sections = {name: rest for name, *rest in _SECTION.findall(run.log)}
        self._outside = _SECTION.sub("", run.log)

    def output(self, test):
        """What the engine printed during one test."""
        return self._sections.get(test, [""])[0]

    def faults(self, test):
        shared = self.run.exit_faults()
        # An unfinished test may have expected what it logged, which then says nothing of the rest.
        problems = find_problems(self._outside.partition("@@begin")[0])
        shared += [f"outside any finished test: {text}" for text in problems]
        if "@@begin" in self._outside:
            shared.append("the process ended in the middle of a test")
        if test not in self._sections:
            began = f"@@begin {test}\n" in self._outside
            return ["did not reach its end" if began else "never ran", *shared]
        log, outcome = self._sections[test]
        outcome = json.loads(outcome)
        faults = outcome["failures"] + [f"unexpected: {text}" for text in outcome["unexpected"]]
        # Python and the sanitizers write straight to the stream, past the engine's loggers.
        if len(find_problems(log)) > outcome["accepted"] + len(outcome["unexpected"]):
            faults.append("the log has a problem that the engine did not report")
        return faults + shared

    def check(self, test=None):
        """Fails if the named test did, or without a name, if any did."""
        __tracebackhide__ = True
        if test:
            fail_on(self.faults(test), self._outside + self.output(test))
        else:
            faults = [f"{name}: {fault}" for name in self.tests for fault in self.faults(name)]
            fail_on(faults if self.tests else ["the script has no test_* function"], self.run.log)
        return self
