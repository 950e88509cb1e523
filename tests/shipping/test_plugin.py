"""The plugin in the real editor: switching it on, and a runtime that does not start."""

import pytest

from relationship_meter.cli import layout
from relationship_meter.cli.builder.platforms import ARCHIVE, RUNTIME_FOLDER, host

SWITCHING = """
@tool
extends "res://tests/support/case.gd"

func test_the_autoload_comes_and_goes_with_the_plugin() -> void:
	for enabled: bool in [false, true]:
		EditorInterface.set_plugin_enabled("relationship_meter", enabled)
		await frames(3)
		assert_eq(ProjectSettings.has_setting("autoload/Relationships"), enabled)
"""
DIALOG = """
@tool
extends "res://tests/support/case.gd"

func test_a_dialog_gives_the_cause_and_warns_against_saving() -> void:
	var dialogs := get_tree().root.find_children("*", "AcceptDialog", true, false).filter(
		func(each: AcceptDialog) -> bool: return each.title == "Relationship Meter did not start"
	)
	assert_eq(dialogs.size(), 1)
	assert_eq(dialogs[0].visible, DisplayServer.get_name() != "headless")
	assert_has(dialogs[0].dialog_text, "relationship_meter_python.zip is missing")
	assert_has(dialogs[0].dialog_text, "Do not save scenes")
"""


def test_switching_the_plugin_adds_and_removes_the_autoload(project):
    project.run_tests(SWITCHING).check()


@pytest.mark.parametrize("display", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_the_editor_says_why_python_did_not_start(project, display):
    (
        project.path / layout.ADDON_PATH / "bin" / host()[0].folder / RUNTIME_FOLDER / ARCHIVE
    ).unlink()
    report = project.run_tests(DIALOG, display=display, arguments=["--single-window"])
    assert report.run.code == 0
    assert [fault for fault in report.faults(report.tests[0]) if "outside any" not in fault] == []
    assert any("Do not save scenes" in problem for problem in report.run.problems)
