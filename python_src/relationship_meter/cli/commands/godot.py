"""`godot ARGS...`"""

from typing import NoReturn

import typer

from relationship_meter.cli.builder import build_addon
from relationship_meter.cli.console import hand_over
from relationship_meter.cli.engine import find_godot


def godot(context: typer.Context) -> None:
    """Run Godot with exactly the arguments that follow."""
    run_engine(context.args)


def run_engine(arguments: list[str]) -> NoReturn:
    build_addon()
    hand_over([find_godot(), *arguments])
