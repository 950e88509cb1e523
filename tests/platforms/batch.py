"""Runs many GDScript test files in one start of an exported game."""

import json
import re

from shipping.support import PACE
from support.harness.process import Run
from support.harness.project import ROOT
from support.harness.report import Report, Script

_SCRIPT = "res://tests/platforms/batch.gd"
_FILE = re.compile(r"^@@file .*\n", re.MULTILINE)
_SECONDS_TO_START = 120
# Windows limits a command line, and that is how the plans travel.
_MOST_TESTS = 200


def run_files(staged, game, wanted):
    """`wanted` has the names of the tests to run, by file. Returns a Report for each file."""
    reports = {}
    for real_time in (False, True):
        waiting = [path for path in wanted if _is_real_time(path) == real_time]
        while waiting:
            batch = _first_few({path: wanted[path] for path in waiting})
            reports |= _run(staged, game, batch)
            waiting = [path for path in waiting if path not in reports]
    # Some need a process of their own, as on the desktop: a warning may be given only once.
    for path, report in reports.items():
        if any(map(report.faults, report.tests)):
            reports[path] = _run(staged, game, {path: wanted[path]})[path]
    return reports


def _is_real_time(path):
    return Script(path.read_text(encoding="utf-8")).constant("REAL_TIME", False)


def _first_few(wanted):
    batch = {}
    for path, tests in wanted.items():
        if batch and sum(map(len, [*batch.values(), tests])) > _MOST_TESTS:
            break
        batch[path] = tests
    return batch


def _run(staged, game, batch):
    """The files that began, at least one. The first answers for the start, the last for the end."""
    plans = [staged.plan(staged.path / path.relative_to(ROOT), batch[path]) for path in batch]
    timeout = _SECONDS_TO_START + sum(2 * plan["seconds"] for plan in plans)
    pace = [] if any(map(_is_real_time, batch)) else PACE
    env = {"TEST_PLANS": json.dumps(plans), "TEST_FUZZ_STRIDE": "16"}  # The engine is unoptimised.
    run = game("--script", _SCRIPT, *pace, timeout=timeout, env=env)
    start, *logs = _FILE.split(run.log)
    logs = [start + "".join(logs[:1]), *logs[1:]]
    codes = [0] * (len(logs) - 1) + [run.code]
    return {
        path: Report(Run(code, log, run.home), batch[path])
        for path, code, log in zip(batch, codes, logs, strict=False)
    }
