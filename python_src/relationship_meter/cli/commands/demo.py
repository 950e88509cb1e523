"""`demo`"""

import os
import sys
import tempfile
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from relationship_meter.cli import web_game
from relationship_meter.cli.builder import build_addon
from relationship_meter.cli.console import CommandError, hand_over, say
from relationship_meter.cli.engine import find_godot
from relationship_meter.cli.godot_project import import_if_stale, own_project

# With nobody watching, frames need not wait for the wall clock.
_UNWATCHED = ["--headless", "--fixed-fps", "60"]
_BY_SCRIPT = ["--", "--playthrough"]
# Always the same, because a browser keeps each address's saves apart.
_PORT = 8060


def demo(
    context: typer.Context,
    headless: Annotated[
        bool, typer.Option("--headless", help="Open no window. Implies --playthrough.")
    ] = False,
    playthrough: Annotated[
        bool, typer.Option("--playthrough", help="Play by script; exit 0 if all went as expected.")
    ] = False,
    web: Annotated[
        bool, typer.Option("--web", help="Export it for the web, and serve it on this machine.")
    ] = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help=f"For --web. The default is {_PORT}.")
    ] = None,
) -> None:
    """Play the village. Further arguments go to Godot."""
    if web and headless:
        raise CommandError("--web plays in a browser, so leave out --headless.")
    if web:
        _serve([*context.args, *(_BY_SCRIPT if playthrough else [])], port)
        return
    if port is not None:
        raise CommandError("--port is for the web. Add --web, or leave it out.")
    if not headless and not has_display():
        say("There is no display, so the village is played by script.")
        headless = True
    build_addon()
    project = own_project()
    import_if_stale(project)
    arguments = [*_UNWATCHED, *context.args] if headless else context.args
    if headless or playthrough:
        arguments = [*arguments, *_BY_SCRIPT]
    hand_over([find_godot(), "--path", project, *arguments])


def _serve(arguments: list[str], port: int | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        site = web_game.export_village(Path(folder))
        page = site / web_game.PAGE
        page.write_text(web_game.with_arguments(page.read_text("utf-8"), arguments), "utf-8")
        with web_game.listen(site, _PORT if port is None else port) as server:
            address = f"http://127.0.0.1:{server.server_port}/"
            print(f"The village is at {address} until you press Ctrl+C.", flush=True)
            if has_display():
                webbrowser.open(address)
            server.serve_forever()


def has_display() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
