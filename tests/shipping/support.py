"""Exports with the real editor, and runs a runtime without one."""

import ast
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


def add_game(project):
    """A main scene that does two deeds, the second cut by the end of the range."""
    project.write("game.gd", GAME_SCRIPT)
    project.write("game.tscn", GAME_SCENE)
    project.set("application", "run/main_scene", '"res://game.tscn"')
    return project


def export(project, platform, output, kind="release", options=None, include=""):
    """Export with a preset that is Godot's default but for `options`."""
    project.write("export_presets.cfg", preset_text(platform, options or {}, include))
    output.parent.mkdir(parents=True, exist_ok=True)
    return project.run(f"--export-{kind}", "Game", output)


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
