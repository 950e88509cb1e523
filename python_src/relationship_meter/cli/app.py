"""The table of commands. Each is one module in `commands`, with one function of its name."""

import io
import sys

import typer

from relationship_meter.cli import layout
from relationship_meter.cli.commands import (
    bench,
    cast,
    demo,
    doctor,
    editor,
    forecast,
    godot,
    install,
    package,
    reference,
    test,
)
from relationship_meter.cli.console import CommandError, say

_PASS_ON = {"allow_extra_args": True, "ignore_unknown_options": True}


def _make_app() -> typer.Typer:
    app = typer.Typer(
        help="Build, try and ship Relationship Meter, a Godot 4 addon.",
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
    )
    app.command(context_settings=_PASS_ON)(demo.demo)
    app.command()(install.install)
    app.command()(doctor.doctor)
    app.command()(package.package)
    app.command()(cast.cast)
    app.command()(forecast.forecast)
    app.command(context_settings=_PASS_ON)(godot.godot)
    if layout.IS_CHECKOUT:
        app.command(context_settings=_PASS_ON)(editor.editor)
        app.command(context_settings=_PASS_ON)(test.test)
        app.command()(reference.reference)
        app.command(context_settings=_PASS_ON, add_help_option=False)(bench.bench)
    return app


def run(program: str) -> None:
    """Run one command, and turn a failure that the user can mend into a message."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A path may have letters that a Windows pipe's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        # The parser would take `--` and `--help` for itself; the engine must get them.
        if sys.argv[1:2] == ["godot"]:
            godot.run_engine(sys.argv[2:])
        _make_app()(prog_name=program)
    except (CommandError, OSError) as error:
        say(f"error: {error}", style="red")
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
