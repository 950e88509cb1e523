"""Long play, many starts, and the bridge under sanitizers. --slow gives the full sizes."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from relationship_meter.cli import layout
from relationship_meter.cli.builder import build_platform, native, platforms
from support.harness.plant import PROBE, plant

HERE = Path(__file__).parent
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc or LD_PRELOAD")

GAME = """
[gd_scene format=3]
[ext_resource type="Resource" path="res://addons/relationship_meter/presets/companion.tres" id="1"]
[node name="Game" type="Node"]
[node name="Clock" type="RelationshipClock" parent="."]
seconds_per_day = 0.001
[node name="Bram" type="RelationshipMeter" parent="."]
character_id = "bram"
starting_value = 50.0
[node name="Fern" type="RelationshipMeter" parent="."]
profile = ExtResource("1")
[connection signal="value_changed" from="Bram" to="." method="print_tree" unbinds=2]
"""


@linux_only
def test_long_play_leaves_memory_flat(project):
    plant(project.path, PROBE)
    report = project.run_tests(HERE / "long_play.gd").check()
    print(*(line for line in report.run.log.splitlines() if line.startswith("objects")), sep="\n")


def test_the_game_starts_and_quits_cleanly_again_and_again(project, slow):
    project.write("game.tscn", GAME)
    for _ in range(100 if slow else 5):
        run = project.run("game.tscn", "--fixed-fps", "60", "--quit-after", "3").check()
        assert "Bram" in run.log, "a day should have passed"


@linux_only
@pytest.mark.slow
def test_the_bridge_is_clean_under_address_and_undefined_behaviour_sanitizers(project, tmp_path):
    platform, target = platforms.host()
    compiler = ["gcc", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    build_platform(platform, project.path / layout.ADDON_PATH, compiler)
    shim = tmp_path / "shim.so"
    flags = ["-shared", "-fPIC", *native.python_flags(platform, target)]
    subprocess.run(["gcc", *flags, HERE / "sanitizer_shim.c", "-o", shim], check=True)
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    env = {
        "LD_PRELOAD": f"{shim}:{runtime}",
        # Leaks have their own test; the engine and Python both keep memory until the end.
        "ASAN_OPTIONS": "detect_leaks=0:verify_asan_link_order=0",
        "UBSAN_OPTIONS": "print_stacktrace=1",
    }
    shutil.copytree(HERE, project.path / "tests/stress")
    for name in (
        "stress/test_fuzz",
        "nodes/meter/test_signals",
        "binding/test_binding",
        "binding/test_threads",
    ):
        report = project.run_tests(HERE.parent / f"{name}.gd", env=env).check()
        assert "Python uses malloc" in report.run.log
