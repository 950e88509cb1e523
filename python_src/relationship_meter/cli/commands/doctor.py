"""`doctor [PROJECT]`"""

import textwrap
from pathlib import Path
from typing import Annotated

import typer

from relationship_meter.cli.console import report
from relationship_meter.cli.diagnosis import examine
from relationship_meter.cli.godot_project import project_folder


def doctor(
    context: typer.Context,
    project: Annotated[
        Path | None, typer.Argument(help="A Godot project. Without it, the addon's own.")
    ] = None,
) -> None:
    """Check Godot, the addon, its autoload and its runtime, and say how to mend each."""
    program = context.find_root().info_name or ""
    problems = 0
    for finding in examine(project and project_folder(project), program):
        text = f"{finding.topic}: {finding.text}"
        if finding.remedy:
            problems += 1
            text += f"\nTo mend it: {finding.remedy}"
        status = "PROBLEM" if finding.remedy else "ok"
        report(f"{status:9}{textwrap.indent(text, ' ' * 9).lstrip()}")
    report(f"\nProblems found: {problems}." if problems else "\nAll is well.")
    raise typer.Exit(1 if problems else 0)
