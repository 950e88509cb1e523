"""The rules as games run them: compiled, under the CPython that ships."""

import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import version
from pathlib import Path

import pytest

from relationship_meter.rules.compiled import LIBRARY

HERE = Path(__file__).parent
STARTING_PROCESSES = (HERE / "saves/test_crashes.py", HERE / "language/test_linear.py")
RUN = """
import sys
sys.path[:0] = sys.argv[1:4]
import pytest
from relationship_meter.rules.api import world
assert "mypyc" in world.__file__, f"not compiled: {world.__file__}"

class Quick:
    @pytest.fixture
    def slow(self):
        return False

sys.exit(pytest.main(sys.argv[4:], plugins=[Quick()]))
"""


def shipped_pytest():
    """A folder with pytest and hypothesis for the shipped CPython, whatever runs this test."""
    from relationship_meter.cli.cache import cached, digest

    pins = [f"{name}=={version(name)}" for name in ("pytest", "hypothesis")]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--only-binary=:all:"]
    command = [*pip, "--python-version=3.13", *pins, "--target"]
    return cached(f"pytest/{digest(*pins)}", lambda to: subprocess.run([*command, to], check=True))


def test_the_same_tests_pass_compiled(tmp_path):
    pytest.importorskip("rattler", reason="building needs the godot extra")
    from relationship_meter.cli import layout
    from relationship_meter.cli.builder import cpython, machine_code, platforms

    if not machine_code.is_wanted():
        pytest.skip(f"{machine_code.SKIP_VARIABLE} is set")
    (library,) = machine_code.rules_library(*platforms.host()).values()
    shutil.copy(library, tmp_path / (LIBRARY + EXTENSION_SUFFIXES[-1]))
    paths = [tmp_path, layout.PYTHON_SOURCE, shipped_pytest()]
    options = [
        f"--confcutdir={HERE}",
        "-q",
        "-pno:cacheprovider",
        f"--basetemp={tmp_path / 'inner'}",
    ]
    options += ["-omarkers=slow", "-mnot slow"]
    left_out = [f"--ignore={path}" for path in (__file__, *STARTING_PROCESSES)]
    report = cpython.run_python(["-B", "-c", RUN, *paths, *options, *left_out, HERE])
    assert " passed" in report.splitlines()[-1]
