"""Exports with the real editor, and runs a runtime without one."""

import ast
import os
import subprocess
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder import native
from relationship_meter.cli.builder.bytecode import shipped_sources
from relationship_meter.cli.builder.platforms import RUNTIME_FOLDER
from relationship_meter.cli.web_game import preset_text

HERE = Path(__file__).parent

GAME_SCRIPT = """
extends Node

func _ready() -> void:
	if ClassDB.class_exists("RelationshipMeter"):
		var meter: Node = ClassDB.instantiate("RelationshipMeter")
		add_child(meter)
		print("changes ", [meter.call("apply_deed", 8), meter.call("apply_deed", -200)])
	get_tree().quit()
"""
GAME_SCENE = """
[gd_scene format=3]
[ext_resource type="Script" path="res://game.gd" id="1"]
[node name="Game" type="Node"]
script = ExtResource("1")
"""
GAME_OUTPUT = "changes [8.0, -108.0]"
PLAYED = " passed, 0 failed"
PACE = ["--fixed-fps", "60"]
# Godot ends the command with "-in FILE -out FILE". The real tool also refuses all but programs.
SIGNING_TOOL = """#!/bin/sh
shift $(($# - 3))
[ "$(head -c 2 "$1")" = MZ ] || { echo "SignTool Error: $1 is no program"; exit 1; }
{ cat "$1"; printf SIGNED; } > "$3"
"""


def add_game(project):
    """A main scene that does two deeds, the second cut by the end of the range."""
    project.write("game.gd", GAME_SCRIPT)
    project.write("game.tscn", GAME_SCENE)
    project.set("application", "run/main_scene", '"res://game.tscn"')
    return project


def export(
    project, platform, output, kind="release", options=None, include="", env=None, exclude=""
):
    """Export with a preset that is Godot's default but for `options`."""
    preset = preset_text(platform, options or {}, include)
    project.write(
        "export_presets.cfg", preset.replace('exclude_filter="', f'exclude_filter="{exclude}')
    )
    output.parent.mkdir(parents=True, exist_ok=True)
    return project.run(f"--export-{kind}", "Game", output, env=env)


def export_signed(project, game, template):
    """Export for Windows with a stand-in signing tool, and check that it signed every library."""
    tool = game.parent.with_name("signing") / "osslsigncode"
    tool.parent.mkdir()
    tool.write_text(SIGNING_TOOL)
    tool.chmod(0o755)
    options = {"custom_template/debug": template, "application/modify_resources": False}
    options |= {"codesign/enable": True, "codesign/timestamp": False}
    env = {"PATH": f"{tool.parent}:{os.environ['PATH']}", "GODOT_WINDOWS_CODESIGN_IDENTITY": "test"}
    export(project, "Windows Desktop", game, "debug", options, env=env).check()
    files = [path for path in game.parent.rglob("*") if path.is_file()]
    signed = {path.name for path in files if path.read_bytes().endswith(b"SIGNED")}
    assert "python313.dll" in signed
    assert signed == {path.name for path in files if path.suffix in (".dll", ".exe")}


def build_host(target, output):
    """Compile host.c."""
    sources = [HERE / "host.c", *(layout.NATIVE / "loader").glob("system_*.c")]
    includes = ["-I", layout.NATIVE, "-isystem", native.godot_header().parent]
    flags = ["-std=c11", "-O2", "-Wall", "-Wextra", "-Werror"]
    native.run_compiler([*native.zig_cc(target), *flags, *includes, *sources, "-o", output])
    return output


def our_imports():
    """Every import statement in shipped code, also those inside functions."""
    statements = {f"import {module}" for module in shipped_sources()}
    for path in shipped_sources().values():
        waiting = [ast.parse(path.read_bytes())]
        while waiting:
            node = waiting.pop()
            if isinstance(node, ast.Import) or (
                isinstance(node, ast.ImportFrom) and not node.level
            ):
                statements.add(ast.unparse(node))
            elif not (isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test)):
                waiting.extend(ast.iter_child_nodes(node))
    return sorted(statements)


def check_runtime(command, platform, env=None):
    """Have a host run two deeds, each of our imports, and the library's lazily importing paths."""
    script = (HERE / "inside_runtime.py").read_text(encoding="utf-8")
    result = subprocess.run(
        [*command, platform.loader, f"{RUNTIME_FOLDER}/{platform.python_library}"],
        input=f"{script}\ncheck({our_imports()!r})\n",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=env,
        timeout=300,
    )
    account = f"host.c exited with {result.returncode}, after:\n{result.stdout}"
    assert result.stdout.splitlines()[-3:] == ["change 8", "change -108", "runtime ok"], account
    assert result.returncode == 0, account
