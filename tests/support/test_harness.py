"""The harness fails a test for each way that it can go wrong in the real engine."""

import pytest

from support.harness import workspace
from support.harness.process import find_problems
from support.harness.project import Project

HEAD = 'extends "res://tests/support/case.gd"\n'
PASS = "assert_true(true)"

# Each test's body, and the words of its fault.
FAULTY = {
    "unequal": ("assert_eq(1, 2)", "expected 2, got 1"),
    "other_type": ('assert_eq("1", 1)', 'expected 1, got "1"'),
    "unequal_inside": ('assert_eq({"a": [1]}, {"a": [1, 2]})', "expected {"),
    "equal": ("assert_ne(1, 1.0)", "anything but"),
    "not_true": ("assert_true(false)", "script.gd:"),
    "not_false": ('assert_false(true, "why")', "(why)"),
    "not_near": ("assert_near(NAN, 1.0)", "within"),
    "not_less": ("assert_lt(1, 1)", "under"),
    "not_greater": ("assert_gt(1, 1)", "over"),
    "absent": ("assert_has([1], 2)", "expected 2 in"),
    "present": ('assert_lacks("abc", "b")', "expected no"),
    "mistyped_property": ('add_node("Node", {"nome": 1})', "has no property nome"),
    "error": (f'push_error("boom"); {PASS}', "unexpected: boom"),
    "warning": (f'push_warning("hmm"); {PASS}', "unexpected: hmm"),
    "late_error": (f'(func(): push_error("late")).call_deferred(); {PASS}', "unexpected: late"),
    "no_error": ('expect_error("boom")', "got 0"),
    "other_words": ('push_error("boom"); expect_error(["boom", "bang"])', "got 0"),
    "two_errors": ('push_error("boom"); push_error("boom"); expect_error("boom")', "got 2"),
    "warning_for_error": ('push_warning("boom"); expect_error("boom")', "got 0"),
    "script_error": (f"{PASS}; var none = null; none.go(); take_errors()", "Nonexistent function"),
    "script_error_later": (f"{PASS}; await frames(); var none = null; none.go()", "Nonexistent"),
    "raw_traceback": (f'printerr("Traceback (most recent call last):"); {PASS}', "did not report"),
    "no_assertion": ("pass", "asserted nothing"),
}
SOUND = {
    "equal_values": 'assert_eq([1, &"a", {"b": PackedInt32Array([2])}], [1.0, "a", {"b": [2]}])',
    "expected_error": 'push_error("big\\nboom"); expect_error(["big", "boom"])',
    "expected_warning": 'push_warning("hmm"); await frames(2); expect_warning("hmm")',
    "recording": "var seen = record(child_entered_tree); var node = add_node('Node');"
    " assert_eq(seen, [[node]])",
    "leaves_a_mess": f"get_tree().paused = true; {PASS};"
    " add_node('Node', {'name': 'Mess'}, get_tree().root)",
    "finds_no_mess": "assert_false(get_tree().paused); assert_false(has_node('../Mess'))",
}


def script(**bodies):
    return HEAD + "".join(f"func test_{name}():\n\t{body}\n" for name, body in bodies.items())


@pytest.fixture(scope="module")
def mixed_report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harness")
    project = Project.create(folder / "game", workspace.engine(folder / "home"))
    return project.run_tests(script(**{name: body for name, (body, _) in FAULTY.items()}, **SOUND))


@pytest.mark.parametrize("name", FAULTY)
def test_a_faulty_test_fails_for_its_own_reason(mixed_report, name):
    assert FAULTY[name][1] in "\n".join(mixed_report.faults(f"test_{name}"))
    with pytest.raises(pytest.fail.Exception):
        mixed_report.check(f"test_{name}")


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_test_passes_beside_faulty_ones(mixed_report, name):
    assert mixed_report.faults(f"test_{name}") == []


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        (f"Node.new(); {PASS}", "leaked the node"),
        (f"Object.new(); {PASS}", "leaked at exit"),
        (f"{PASS}; get_tree().quit(); await frames(5)", "did not reach its end"),
        (f"{PASS}; OS.kill(OS.get_process_id())", "exited with"),
        (f"{PASS}; await renamed\nconst TIMEOUT_SECONDS = 1", "did not reach its end in 1"),
        ("this is not GDScript", "never ran"),
    ],
)
def test_a_fault_of_the_whole_process_fails_the_test(empty_project, body, fault):
    with pytest.raises(pytest.fail.Exception, match=fault):
        empty_project.run_tests(script(only=body)).check()


@pytest.mark.parametrize(
    ("body", "timeout", "fault"),
    [
        ("quit(3)", 60, "exited with 3"),
        ("pass", 1, "timed out"),
        ('push_warning("hmm"); quit()', 60, "unexpected: WARNING: hmm"),
    ],
)
def test_a_plain_run_is_checked_too(empty_project, body, timeout, fault):
    empty_project.write("main.gd", f"extends SceneTree\nfunc _initialize():\n\t{body}\n")
    with pytest.raises(pytest.fail.Exception, match=fault):
        empty_project.run("--script", "main.gd", timeout=timeout).check()


def test_a_missing_engine_fails_and_does_not_skip(godot, tmp_path):
    godot.binary = tmp_path / "godot"
    with pytest.raises(pytest.fail.Exception, match="Godot is missing"):
        godot("--version")


def test_user_files_stay_in_the_folder_of_the_test(empty_project):
    body = 'assert_true(FileAccess.open("user://mine.txt", FileAccess.WRITE).store_8(1))'
    empty_project.run_tests(script(writes=body)).check()
    assert len(list(empty_project.godot.home.rglob("mine.txt"))) == 1


def test_a_tool_script_runs_in_the_editor(empty_project):
    source = script(sound="assert_true(Engine.is_editor_hint())", faulty="assert_eq(1, 2)")
    report = empty_project.run_tests("@tool\n" + source)
    assert report.faults("test_sound") == []
    assert "expected 2, got 1" in report.faults("test_faulty")[0]


def test_a_traceback_inside_an_error_is_one_problem():
    log = "fine\nERROR: Traceback (most recent call last):\nValueError: x\n   at: f (a.c:1)\nfine"
    assert find_problems(log) == ["ERROR: Traceback (most recent call last):\nValueError: x"]
