"""`install`: refusals, upgrades and interruptions."""

import os
import subprocess
import sys

import pytest

from relationship_meter.cli import layout
from relationship_meter.cli.files import files_under, replace_file
from relationship_meter.cli.godot_project import EXTENSION
from relationship_meter.cli.installer import AUTOLOAD, install_addon
from relationship_meter.cli.swap import replace_folder

OLD = {"a": b"old", "gone/b": b"old"}
NEW = {"a": b"new", "added/c": b"new"}

# Stops at the Nth change to the disk, by being killed or by Ctrl+C.
INTERRUPTED = f"""
import os, sys
from pathlib import Path
from relationship_meter.cli import swap

folder, left, how = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
if how == "without exchange":
    swap._exchange = lambda first, second: False

def interrupt(event, arguments):
    global left
    if event in ("os.mkdir", "os.rename", "os.remove", "os.rmdir"):
        left -= 1
        if left == -1:
            if how == "killed":
                os._exit(9)
            raise KeyboardInterrupt

sys.addaudithook(interrupt)
swap.replace_folder(folder, {NEW!r})
"""


def contents(folder):
    return {name: path.read_bytes() for name, path in files_under(folder).items()}


@pytest.mark.parametrize("how", ["killed", "without exchange"])
def test_an_interruption_at_any_point_leaves_the_old_folder_or_the_new(tmp_path, how):
    if how == "killed" and os.name == "nt":
        pytest.skip("Windows cannot swap two folders in one step")
    folder = tmp_path / "addon"
    outcomes = []
    for point in range(100):
        replace_folder(folder, OLD)
        assert os.listdir(tmp_path) == ["addon"], "the next run clears up"
        arguments = [sys.executable, "-c", INTERRUPTED, folder, str(point), how]
        finished = subprocess.run(arguments, capture_output=True).returncode == 0
        outcomes.append([OLD, NEW].index(contents(folder)))
        if finished:
            break
    assert finished
    assert outcomes == sorted(outcomes)
    assert outcomes.count(0) > 3
    assert outcomes.count(1) > 1


@pytest.mark.skipif(os.name == "nt", reason="Windows locks open files")
def test_a_file_in_use_is_replaced_and_never_written_into(tmp_path):
    path = tmp_path / "library.so"
    path.write_bytes(b"loaded")
    with path.open("rb") as in_use:
        replace_file(path, b"rebuilt")
        assert (in_use.read(), path.read_bytes()) == (b"loaded", b"rebuilt")


def test_a_folder_that_is_no_project_is_refused_untouched(command, tmp_path):
    result = command("install", tmp_path)
    assert result.returncode == 1
    assert "has no project.godot" in result.stderr
    assert "Traceback" not in result.stderr
    assert os.listdir(tmp_path) == []


def test_our_own_project_is_refused(command):
    assert "own source folder" in command("install", layout.PROJECT).stderr


def test_a_second_install_upgrades_and_keeps_what_is_not_ours(command, empty_project):
    project = empty_project
    project.write("addons/other/plugin.cfg", "theirs")
    project.write(".godot/extension_list.cfg", "res://other.gdextension")
    install_addon(project.path)
    fresh = contents(project.path)
    assert project.read(".godot/extension_list.cfg").split() == [
        "res://other.gdextension",
        EXTENSION,
    ]

    project.write(f"{layout.ADDON_PATH}/dropped_since.gd", "old")
    project.write(f"{layout.ADDON_PATH}/plugin.cfg", 'version="0.0.1"')
    result = command("install", project.path / "project.godot")
    assert result.returncode == 0, result.stderr
    assert contents(project.path) == fresh
    assert fresh["addons/other/plugin.cfg"] == b"theirs"


def test_an_autoload_that_godot_saved_by_uid_is_known_as_ours(project):
    uid = project.read(f"{AUTOLOAD.removeprefix('res://')}.uid").strip()
    saved = project.read("project.godot").replace(AUTOLOAD, uid)
    project.write("project.godot", saved)
    install_addon(project.path)
    assert project.read("project.godot") == saved


def test_a_project_with_a_visible_data_folder_gets_the_extension_listed_there(empty_project):
    empty_project.set("application", "config/use_hidden_project_data_directory", "false")
    install_addon(empty_project.path)
    assert empty_project.read("godot/extension_list.cfg") == f"{EXTENSION}\n"


@pytest.mark.slow
def test_other_platforms_are_added_and_outlast_an_upgrade(command, empty_project):
    for options in (["--platform", "windows"], ["--platform", "all"], []):
        assert command("install", empty_project.path, *options).returncode == 0
    folders = os.listdir(empty_project.path / layout.ADDON_PATH / "bin")
    assert sorted(folders) == [".gdignore", "linux-x86_64", "macos-universal", "windows-x86_64"]
