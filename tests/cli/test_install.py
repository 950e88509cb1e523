"""`install`: refusals, upgrades and interruptions."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from relationship_meter.cli import installer, layout, swap
from relationship_meter.cli.builder import cpython_source, platforms_for
from relationship_meter.cli.builder.platforms import LINUX, MACOS, PLATFORMS, WEB, WINDOWS, host
from relationship_meter.cli.cache import cached
from relationship_meter.cli.commands.platform_option import PlatformChoice, chosen_platforms
from relationship_meter.cli.console import CommandError
from relationship_meter.cli.engine import debian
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


@pytest.mark.parametrize("how", ["killed", "Ctrl+C"])
def test_an_interruption_at_any_point_leaves_the_old_folder_or_the_new(tmp_path, how):
    folder = tmp_path / "addon"
    outcomes = []
    for point in range(100):
        replace_folder(folder, OLD)
        assert os.listdir(tmp_path) == ["addon"], "the next run clears up"
        arguments = [sys.executable, "-c", INTERRUPTED, folder, str(point), how]
        finished = subprocess.run(arguments, capture_output=True).returncode == 0
        if how == "killed" and not folder.exists():
            swap.settle(folder)  # It was between the two renames. The next install begins so.
        outcomes.append([OLD, NEW].index(contents(folder)))
        if finished:
            break
    assert finished
    assert outcomes == sorted(outcomes)
    assert outcomes.count(0) > 3
    assert outcomes.count(1) > 1


def run_without_privileges(*command):
    """Root writes anywhere, unless it gives that up."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    prefix = ["setpriv", "--bounding-set=-dac_override,-fowner"] if is_root else []
    return subprocess.run([*prefix, *command], capture_output=True, encoding="utf-8")


@pytest.mark.skipif(os.name == "nt", reason="a Windows folder cannot be read-only")
def test_a_read_only_addon_is_upgraded_and_a_read_only_parent_is_one_line(project):
    addon = project.path / layout.ADDON_PATH
    fresh = contents(addon)
    project.write(f"{layout.ADDON_PATH}/dropped_since.gd", "old")
    install = [sys.executable, "-m", "relationship_meter.cli", "install", project.path]
    for path in (addon.parent, addon, *addon.rglob("*")):
        path.chmod(path.stat().st_mode & ~0o222)

    (line,) = run_without_privileges(*install).stderr.splitlines()
    assert f"make {addon.parent} writable" in line
    assert os.listdir(addon.parent) == [addon.name]
    addon.parent.chmod(0o755)
    assert run_without_privileges(*install).returncode == 0
    assert os.listdir(addon.parent) == [addon.name]
    assert contents(addon) == fresh


@pytest.fixture
def held_open(monkeypatch):
    """Renames fail as on Windows while a file is open, once for each item put in the list."""
    refusals = []
    rename = Path.rename

    def refuse_or_rename(path, target):
        if refusals:
            raise PermissionError(errno.EACCES, refusals.pop())
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", refuse_or_rename)
    monkeypatch.setattr(swap, "_RETRY_PAUSES", (0, 0))
    return refusals


def test_a_folder_that_is_held_open_is_waited_for_and_then_left_whole(tmp_path, held_open):
    held_open += ["Access is denied"] * 2
    replace_folder(tmp_path / "addon", OLD)
    held_open += ["Access is denied"] * 3
    with pytest.raises(CommandError, match=r"Access is denied.*Close Godot"):
        replace_folder(tmp_path / "addon", NEW)
    assert contents(tmp_path) == {f"addon/{name}": data for name, data in OLD.items()}


def test_a_download_that_is_held_open_is_not_fetched_again(cache, held_open):
    held_open += ["Access is denied"] * 3
    with pytest.raises(CommandError, match="It is kept"):
        cached("entry", lambda folder: (folder / "file").write_text("fetched"))
    assert (cached("entry", pytest.fail) / "file").read_text() == "fetched"


def test_the_windows_editors_copy_of_the_library_is_not_installed(monkeypatch, project):
    addon = project.path / layout.ADDON_PATH
    clean = set(files_under(addon))
    (addon / "bin" / host()[0].folder / "~relationship_meter.dll").touch()
    monkeypatch.setattr(installer, "build_addon", lambda platforms: addon)
    assert set(installer.built_addon_files(platforms_for(addon))) == clean


def test_all_leaves_out_a_web_that_cannot_be_built_and_says_so(cache, server, monkeypatch, capsys):
    server.answers = [(404, b"", 0)]
    monkeypatch.setattr(debian, "is_debian", lambda: False)
    monkeypatch.setattr(cpython_source, "_RELEASE", f"{server.url}/Python.tar.xz")
    assert chosen_platforms([PlatformChoice.WINDOWS]) == [WINDOWS]
    assert server.requests == []
    assert chosen_platforms([PlatformChoice.ALL]) == [LINUX, WINDOWS, MACOS]
    assert "The web is left out" in capsys.readouterr().err
    assert WEB in chosen_platforms([PlatformChoice.ALL, PlatformChoice.WEB])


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


def test_the_home_of_a_user_who_does_not_exist_is_refused_in_one_line(command):
    result = command("install", "~nobody_here/x")
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "~nobody_here" in line) == (1, True)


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
    assert sorted(folders) == [".gdignore", *sorted(each.folder for each in PLATFORMS.values())]
