"""The Windows build, under Wine. host.c stands in for Godot's Windows template."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution

import pefile
import pytest

from relationship_meter.cli.builder import build_addon
from relationship_meter.cli.builder.licences import LICENCES
from relationship_meter.cli.builder.platforms import WINDOWS
from relationship_meter.cli.diagnosis import examine
from relationship_meter.cli.installer import install_addon

from .support import add_game, build_host, check_runtime, export, export_signed

pytestmark = pytest.mark.slow

# Windows 10 and later have these, and the `api-ms-win-*` sets of its C runtime.
PART_OF_WINDOWS = {"kernel32.dll", "advapi32.dll", "bcrypt.dll", "version.dll", "ws2_32.dll"}
C_RUNTIME = "ucrtbase.dll"


@pytest.fixture
def wine(tmp_path):
    """The command that runs a Windows program, and its environment."""
    env = os.environ | {"PYTHONHOME": "C:\\junk", "PYTHONPATH": "C:\\junk"}
    if sys.platform == "win32":
        yield [], env
        return
    assert shutil.which("wine"), "This test needs Wine: on Debian, install wine and wine64."
    env |= {"WINEPREFIX": str(tmp_path / "wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
    # Wine would offer to download these two, and has a third that Windows may lack.
    env["WINEDLLOVERRIDES"] = "mscoree,mshtml=;vcruntime140="
    yield ["wine"], env
    subprocess.run(["wineserver", "--wait"], env=env, timeout=120)
    shutil.rmtree(tmp_path / "wine")


def test_a_windows_export_starts_its_runtime_and_runs_a_deed(project, tmp_path, wine):
    install_addon(project.path, [WINDOWS])
    template = build_host(WINDOWS.targets[0], tmp_path / "host.exe")
    game = tmp_path / "Spiel größe 村/game.exe"
    options = {"custom_template/release": template, "application/modify_resources": False}
    export(add_game(project), "Windows Desktop", game, options=options).check()
    shutil.rmtree(project.path)
    command, env = wine
    check_runtime([*command, game], WINDOWS, env)


def test_each_imported_dll_is_shipped_or_part_of_windows():
    folder = build_addon([WINDOWS]) / "bin" / WINDOWS.folder
    libraries = list(folder.rglob("*.dll"))
    assert {WINDOWS.loader, WINDOWS.bridge, "python313.dll"} <= {path.name for path in libraries}
    for path in libraries:
        library = pefile.PE(data=path.read_bytes())
        assert library.FILE_HEADER.Machine == pefile.MACHINE_TYPE["IMAGE_FILE_MACHINE_AMD64"]
        entries = library.DIRECTORY_ENTRY_IMPORT + getattr(
            library, "DIRECTORY_ENTRY_DELAY_IMPORT", []
        )
        imported = {entry.dll.decode().lower() for entry in entries}
        beside = {other.name.lower() for other in path.parent.iterdir()}
        others = imported - beside - PART_OF_WINDOWS - {C_RUNTIME}
        assert all(name.startswith("api-ms-win-") for name in others), (path.name, others)


def test_nothing_of_microsofts_is_shipped_and_windows_has_what_stands_in_for_it():
    folder = build_addon([WINDOWS]) / "bin" / WINDOWS.folder
    assert not list(folder.rglob("vcruntime*"))
    assert "MICROSOFT" not in next(folder.rglob(LICENCES)).read_text(encoding="utf-8")
    # MinGW's record of what the real library exports; Wine's own copy would prove nothing.
    mingw = distribution("ziglang").locate_file("ziglang/lib/libc/mingw")
    exported = set(re.findall(r"\w+", (mingw / "lib-common/ucrtbase-common.def.in").read_text()))
    wanted = {
        function.name.decode()
        for path in folder.rglob("*.dll")
        for entry in pefile.PE(data=path.read_bytes()).DIRECTORY_ENTRY_IMPORT
        for function in entry.imports
        if entry.dll.decode() == C_RUNTIME
    }
    assert "memcpy" in wanted
    assert wanted - exported == set()


@pytest.mark.skipif(not shutil.which("git"), reason="needs Git")
def test_every_platform_passes_doctor_after_a_commit_and_a_clone(project, tmp_path):
    install_addon(project.path, [WINDOWS])
    project.write(".gitattributes", "* text=auto eol=lf\n")  # What Godot gives a new project.
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-C", project.path]
    for step in (
        ["init"],
        ["add", "."],
        ["commit", "-m", "Add"],
        ["clone", ".", tmp_path / "clone"],
    ):
        subprocess.run([*git, *step], check=True, capture_output=True)
    assert [each for each in examine(tmp_path / "clone", "tool") if each.remedy] == []


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in signing tool is a shell script")
def test_a_signed_export_passes_every_library_to_the_signing_tool(project, tmp_path):
    install_addon(project.path, [WINDOWS])
    template = build_host(WINDOWS.targets[0], tmp_path / "host.exe")
    export_signed(add_game(project), tmp_path / "out/game.exe", template)
