"""The bridge under AddressSanitizer and UBSan. --slow adds the compiled rules and a longer fuzz."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from relationship_meter.cli import layout
from relationship_meter.cli.builder import build_platform, machine_code, native, platforms
from support.harness.needs import lacking
from support.harness.report import Script

HERE = Path(__file__).parent
COMPILER = ["gcc", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
# Only the end of a log is shown, and the start of a report says the most.
SHORT_REPORT = "print_legend=0:malloc_context_size=6"
FILES = ("stress/test_fuzz", "binding/test_threads", "nodes/meter/test_signals")
SLOW_FILES = ("binding/test_binding",)
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs LD_PRELOAD")


def sanitizer_runtime():
    ask = ["gcc", "-print-file-name=libasan.so"]
    found = subprocess.check_output(ask, text=True).strip() if shutil.which("gcc") else ""
    if not Path(found).is_absolute():
        lacking("The sanitizer tests need gcc with its libasan and libubsan: install gcc.")
    return found


@pytest.fixture
def sanitized(project, tmp_path, monkeypatch, slow):
    """Rebuilds the project's addon with the sanitizers, and gives the variables to run it with."""
    runtime = sanitizer_runtime()
    if not slow:
        monkeypatch.setenv(machine_code.SKIP_VARIABLE, "1")
    platform, target = platforms.host()
    build_platform(platform, project.path / layout.ADDON_PATH, COMPILER)
    shim = tmp_path / "shim.so"
    flags = ["-shared", "-fPIC", *native.python_flags(platform, target)]
    subprocess.run(["gcc", *flags, HERE / "sanitizer_shim.c", "-o", shim], check=True)
    return {
        "LD_PRELOAD": f"{shim}:{runtime}",
        # Leaks have their own test; the engine and Python both keep memory until the end.
        "ASAN_OPTIONS": f"detect_leaks=0:verify_asan_link_order=0:{SHORT_REPORT}",
        "UBSAN_OPTIONS": "print_stacktrace=1",
        "TEST_FUZZ_STRIDE": "40",
    }


def test_the_bridge_is_clean(project, sanitized, slow):
    bridge = next(project.path.rglob(platforms.host()[0].bridge)).read_bytes()
    assert b"__asan_report_load" in bridge
    assert b"__ubsan_handle" in bridge
    shutil.copytree(HERE, project.path / "tests/stress")
    for name in FILES + (SLOW_FILES if slow else ()):
        file = HERE.parent / f"{name}.gd"
        tests = Script(file.read_text(encoding="utf-8")).tests
        chosen = [test for test in tests if slow or not test.startswith("test_slow_")]
        report = project.run_tests(file, tests=chosen, env=sanitized).check()
        assert "Python uses malloc" in report.run.log
