"""Games exported by the real editor, played as a player would."""

import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from relationship_meter.cli import layout
from relationship_meter.cli.archives import zip_bytes
from relationship_meter.cli.builder import bytecode, cpython, machine_code, runtime
from relationship_meter.cli.builder.licences import licence_file
from relationship_meter.cli.builder.platforms import ARCHIVE, LINUX, RUNTIME_FOLDER, WEB
from relationship_meter.cli.commands.package import write_release
from relationship_meter.cli.engine import find_template
from relationship_meter.cli.files import files_under
from relationship_meter.rules.compiled import LIBRARY
from support.harness.process import Run
from support.harness.project import ROOT, Project

from .support import GAME_OUTPUT, PACE, PLAYED, add_game, export

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="plays Linux exports")

DEBUG_SCRIPT = f"{layout.ADDON_PATH}/debug/probe.gd"
# Release templates log this about their own nodes, with no addon too: godotengine/godot#94868.
ENGINE_BUG = re.compile(r"ERROR: Attempt to disconnect a nonexistent .* callable: ''\.\n +at: .*\n")
OWN_RULES = """
extends Node

func _ready() -> void:
	if "--own-rules" in OS.get_cmdline_user_args():
		Relationships.load_script("res://town/game_rules.py")
		print("gain ", Relationships.apply_deed("wren", 60))
		Relationships.load_script("res://town/other.py")
		Relationships.load_script("res://ignored/rules.py")
		get_tree().quit()
"""


def add_own_rules(project):
    """An autoload that loads three Python files, of which only the first will be exported."""
    sample = (ROOT / "tests/nodes/own_rules/sample_rules.py").read_text(encoding="utf-8")
    project.write("town/game_rules.py", sample)
    project.write("town/other.py", "def setup(world): pass")
    project.write("ignored/rules.py", "def setup(world): pass")
    project.write("ignored/.gdignore", "")
    project.write("own_rules.gd", OWN_RULES)
    project.set("autoload", "OwnRules", '"res://own_rules.gd"')
    return project


def export_for_linux(project, output, kind="release", embed=False):
    options = {f"custom_template/{kind}": find_template(kind), "binary_format/embed_pck": embed}
    return export(project, "Linux", output, kind, options)


def play(game, *arguments, cwd, env):
    result = subprocess.run(
        [game, "--headless", *arguments],
        cwd=cwd,
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=180,
    )
    return Run(result.returncode, ENGINE_BUG.sub("", result.stdout.decode()), cwd)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return write_release(tmp_path_factory.mktemp("release"), [LINUX])


def unzip(archive, folder):
    """As Godot's asset installer does: without the top folder, links or run bits."""
    with zipfile.ZipFile(archive) as opened:
        assert len({name.partition("/")[0] for name in opened.namelist()}) == 1
        for name in opened.namelist():
            path = folder / name.partition("/")[2]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(opened.read(name))


def test_the_exported_village_needs_no_project_and_no_python(release, tmp_path, godot):
    project = Project(tmp_path / "village", godot)
    unzip(release[1], project.path)
    export_for_linux(add_own_rules(project), tmp_path / "out/village.x86_64").check()
    folder = (tmp_path / "out").rename(tmp_path / "Dachs größe 村")
    shutil.rmtree(project.path)

    junk = tmp_path / "junk"
    junk.mkdir()
    for module in ("encodings", "math", "relationship_meter", "sitecustomize"):
        (junk / f"{module}.py").write_text("raise SystemExit('the junk was imported')")
    for env in ({}, {"PYTHONHOME": str(junk), "PYTHONPATH": str(junk)}):
        run = play(folder / "village.x86_64", *PACE, "--", "--playthrough", cwd=junk, env=env)
        assert PLAYED in run.check().log

    run = play(folder / "village.x86_64", "--", "--own-rules", cwd=junk, env=env)
    missing = [["town/other.py", "end its name in rules.py"], ["ignored/rules.py", "in the export"]]
    assert "<wren> is friendly 村\ngain 45.0" in run.check(expect=missing).log


def test_the_editors_game_runs_any_script_and_warns_of_those_that_an_export_will_lack(project):
    run = add_own_rules(add_game(project)).run("--", "--own-rules")
    missing = [["town/other.py will be missing", "rules.py"], ["Move it out of res://ignored/"]]
    assert "<wren> is friendly 村\ngain 45.0" in run.check(expect=missing).log


def test_the_release_runs_in_an_empty_project_and_exports_small(release, empty_project, tmp_path):
    unzip(release[0], empty_project.path)
    project = add_game(empty_project)
    for name in ("LICENSE", "README.md"):
        assert (project.path / layout.ADDON_PATH / name).is_file()
    project.write(".godot/extension_list.cfg", f"res://{layout.ADDON_PATH}/{layout.EXTENSION_FILE}")
    assert GAME_OUTPUT in project.run().check().log

    # With no plugin to leave out the editor tools, this is the most that an export can gain.
    game = tmp_path / "out/game.x86_64"
    export_for_linux(project, game).check()
    assert GAME_OUTPUT in play(game, cwd=tmp_path, env={}).check().log
    added = {name: path for name, path in files_under(game.parent).items() if path != game}
    assert sum(path.stat().st_size for path in added.values()) <= 12e6
    assert len(zip_bytes(added, zipfile.ZIP_DEFLATED)) <= 5e6
    licences = added[f"{RUNTIME_FOLDER}/relationship_meter_licences.txt"].read_text("utf-8")
    assert licences == licence_file(LINUX).decode()


@pytest.mark.parametrize(
    ("kind", "embed"),
    [
        ("debug", True),
        pytest.param("debug", False, marks=pytest.mark.slow),
        pytest.param("release", True, marks=pytest.mark.slow),
    ],
)
def test_each_kind_of_export_plays_and_says_when_its_runtime_is_lost(
    project, tmp_path, kind, embed
):
    game = tmp_path / "out/game.x86_64"
    project.write(DEBUG_SCRIPT, "extends Node")
    log = export_for_linux(add_game(project), game, kind, embed).check().log
    assert (f"Storing File: res://{DEBUG_SCRIPT}" in log) == (kind == "debug")
    assert game.with_suffix(".pck").exists() != embed
    assert GAME_OUTPUT in play(game, cwd=tmp_path, env={}).check().log

    (game.parent / RUNTIME_FOLDER / ARCHIVE).unlink()
    run = play(game, cwd=tmp_path, env={})
    assert run.code == 0
    assert any(f"{ARCHIVE} is missing" in text and "export again" in text for text in run.problems)


def test_a_game_that_has_lost_its_compiled_rules_says_so_and_plays_if_it_has_bytecode(project):
    if not machine_code.is_wanted():
        pytest.skip(f"{machine_code.SKIP_VARIABLE} is set, so there are no compiled rules to lose")
    next(project.path.rglob(f"{LIBRARY}*")).unlink()
    words = ["compiled rules did not load", "export again"]
    run = add_game(project).run()
    assert run.code == 0
    assert all(word in run.log for word in words), run.log

    # Windows and macOS have this archive.
    ours = bytecode.our_code()
    root = cpython.find(LINUX.targets[0], LINUX.standard_library)
    modules = ours.files | bytecode.standard_library(root, ours.imports).files
    archive = next(project.path.rglob(ARCHIVE))
    archive.unlink()
    archive.write_bytes(runtime.archive(modules, (), has_fallback=True))
    assert GAME_OUTPUT in project.run().check(expect=[words]).log


def test_an_unsupported_platform_is_named_and_editor_tools_are_left_out(project, tmp_path):
    project.write(DEBUG_SCRIPT, "extends Node")
    options = {"binary_format/architecture": "arm64"}
    for name in ("rules.py", "server/rules.py", ".venv/rules.py"):
        project.write(name, "")
    filters = {"include": "town/game_*", "exclude": "*.txt, server/*"}
    add_own_rules(add_game(project))
    run = export(project, "Linux", tmp_path / "game.zip", "pack", options, **filters)
    assert any("does not support linux arm64. Use Linux x86_64" in text for text in run.problems)
    with zipfile.ZipFile(tmp_path / "game.zip") as pack:
        names = [name.removeprefix(f"{layout.ADDON_PATH}/") for name in pack.namelist()]
    assert "relationships.gdc" in names
    assert [name for name in names if name.endswith(".py")] == ["rules.py", "town/game_rules.py"]
    assert not [name for name in names if name.startswith(("editor/", "debug/", "plugin.", "bin/"))]


def test_a_web_preset_is_told_of_a_missing_runtime_and_of_a_wrong_option(project, tmp_path):
    def complaints(extensions):
        options = {"variant/extensions_support": extensions}
        run = export(project, "Web", tmp_path / "game.zip", "pack", options)
        return [text for text in run.problems if "Relationship Meter:" in text]

    assert "--platform web" in complaints(extensions=True)[0]
    # The plugin reads only the list of files, so no module need be built.
    project.write(f"{layout.ADDON_PATH}/bin/{WEB.folder}/build.json", '{"files": {}}')
    assert "turn on Options > Variant > Extensions Support" in complaints(extensions=False)[0]
    assert complaints(extensions=True) == []


def test_a_runtime_that_is_not_installed_is_named_by_the_export_and_the_game(project, tmp_path):
    shutil.rmtree(project.path / layout.ADDON_PATH / "bin")
    words = ["runtime for linux x86_64 is not installed", "--platform linux", "export again"]
    game = tmp_path / "out/game.x86_64"
    for run in (export_for_linux(add_game(project), game), play(game, cwd=tmp_path, env={})):
        assert any(all(word in text for word in words) for text in run.problems), run.log
