"""The embedded interpreter: its faults, its isolation, and its start and end."""

from pathlib import Path

import pytest

from relationship_meter.cli.builder.platforms import ARCHIVE
from support.harness.plant import PROBE, plant

HERE = Path(__file__).parent

ISOLATED = """
extends "res://tests/support/case.gd"

func test_isolation():
	var probe = make("PythonProbe")
	assert_eq(probe.evaluate("[sys.flags.isolated, sys.flags.utf8_mode]"), [1, 1])
	assert_eq(probe.evaluate("sys.version_info[:2]"), [3, 13])
	assert_eq(probe.evaluate("__import__('math').sqrt(9)"), 3)
	for path in probe.evaluate("sys.path"):
		assert_has(path, "Jeu d'été 村/addons/relationship_meter/bin/")
	assert_eq(add_node("RelationshipMeter").apply_deed(8), 8)

func test_an_idle_frame_makes_no_call_into_python():
	var probe = make("PythonProbe")
	var clock = add_node("RelationshipClock")
	for index in 20:
		var watcher = {"character_id": str(index), "witness_radius": 5}
		add_node("RelationshipMeter", watcher, add_node("Node2D"))
	await frames(2)
	probe.watch_calls()
	await frames(10)
	assert_eq(probe.count_calls(), 0)
	probe.watch_calls()
	clock.advance_days(1)
	assert_gt(probe.count_calls(), 0)
"""

QUITS_IN_A_HANDLER = """
extends SceneTree

static var kept = RelationshipPersonality.new()

func _initialize():
	await process_frame
	var clock = RelationshipClock.new()
	clock.seconds_per_day = 0.001
	root.add_child(clock)
	for index in 20:
		var meter = RelationshipMeter.new()
		meter.character_id = "npc%d" % index
		meter.profile = load("res://addons/relationship_meter/presets/companion.tres")
		meter.personality = kept
		meter.tree_exiting.connect(meter.perform.bind("lie"))
		meter.value_changed.connect(func(_old, _new): quit())
		root.add_child(meter)
	root.get_child(-1).perform("make_laugh")
	root.add_child(RelationshipMeter.new())
	print("quitting")
"""


def test_a_fault_in_python_is_one_error_and_the_engine_lives(project):
    plant(project.path, HERE / "faulty.py")
    project.run_tests(HERE / "python_faults.gd").check()


def test_the_interpreter_ignores_the_players_python_and_locale(project, tmp_path):
    plant(project.path, PROBE)
    for module in ("encodings", "math", "gdbind", "sitecustomize"):
        (tmp_path / f"{module}.py").write_text("raise SystemExit('the wrong module')")
    env = {"PYTHONHOME": str(tmp_path), "PYTHONPATH": str(tmp_path), "LC_ALL": "C"}
    project.run_tests(ISOLATED, env=env | {"PYTHONUTF8": "0"}).check()


def test_a_game_pays_for_nothing_that_it_does_not_do(project):
    plant(project.path, PROBE)
    project.run_tests(HERE / "hidden_costs.gd").check()


def test_a_game_quits_cleanly_with_live_nodes_and_resources(project):
    project.write("main.gd", QUITS_IN_A_HANDLER)
    assert "quitting" in project.run("--script", "main.gd").check().log


@pytest.mark.parametrize(
    ("damage", "cause"),
    [(Path.unlink, ARCHIVE), (None, "cannot start today")],
    ids=["lost", "raises"],
)
def test_a_game_whose_python_cannot_start_says_why(project, tmp_path, damage, cause):
    if damage:
        damage(next(project.path.rglob(ARCHIVE)))
    else:
        (tmp_path / "broken.py").write_text(f"raise SystemExit({cause!r})")
        plant(project.path, tmp_path / "broken.py")
    script = """
        extends SceneTree
        func _initialize():
            await process_frame
            print("answer ", root.get_node("Relationships").apply_deed("bram", 5))
            print("handle ", load("res://inn.gd").new().find_bram())
            ProjectSettings.save()
            quit()
    """
    project.write("inn.gd", 'func find_bram(): return Relationships.of("bram")')
    project.write("main.gd", script)
    run = project.run("--script", "main.gd")
    assert (run.code, "answer 0.0\nhandle <null>" in run.log) == (0, True), run.log
    assert "RelationshipHandle" not in project.read("project.godot")
    assert any(cause in text and "doctor" in text for text in run.problems)
    assert not any("SCRIPT ERROR" in text for text in run.problems), run.log
