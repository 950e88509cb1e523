"""`bench ARGS...`"""

import sys

import typer

from relationship_meter.cli import layout
from relationship_meter.cli.builder import build_addon
from relationship_meter.cli.console import hand_over


def bench(context: typer.Context) -> None:
    """Run the benchmarks."""
    build_addon()
    hand_over([sys.executable, layout.PROJECT / "tests/benchmarks/run.py", *context.args])
