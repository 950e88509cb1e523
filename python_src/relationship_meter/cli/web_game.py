"""Exports a game for the web, and serves it on this machine."""

import json
from collections.abc import Mapping, Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from relationship_meter.cli.builder.platforms import WEB, host
from relationship_meter.cli.console import CommandError, run_tool, step
from relationship_meter.cli.engine import find_godot
from relationship_meter.cli.engine.templates import web_template
from relationship_meter.cli.files import mirror
from relationship_meter.cli.installer import village_project

PAGE = "index.html"
#: The line of Godot's page before which its settings can still be changed.
ENGINE_START = "const engine = new Engine("


def preset_text(platform: str, options: Mapping[str, object], include: str = "") -> str:
    """An export_presets.cfg with one preset, "Game", that is Godot's default but for `options`."""
    values = [f"{name}={json.dumps(value, default=str)}" for name, value in options.items()]
    return "\n".join(
        [
            *("[preset.0]", 'name="Game"', f'platform="{platform}"', "runnable=true"),
            *('export_filter="all_resources"', f'include_filter="{include}"', 'exclude_filter=""'),
            *("[preset.0.options]", *values, ""),
        ]
    )


def web_options(threads: bool) -> dict[str, object]:
    """What a preset needs for a debug export with the addon."""
    return {
        "custom_template/debug": web_template(threads),
        "variant/extensions_support": True,
        "variant/thread_support": threads,
        "html/experimental_virtual_keyboard": True,
    }


def export_village(folder: Path, threads: bool = False) -> Path:
    """Export the village by way of an empty folder. Returns the folder with its page."""
    preset = preset_text("Web", web_options(threads))
    project, site = folder / "project", folder / "site"
    files = village_project([host()[0], WEB])
    mirror({**files, "export_presets.cfg": preset.encode()}, project)
    site.mkdir()
    with step("Exporting the village"):
        run_tool([find_godot(), "--headless", "--path", project, "--import"])
        run_tool(
            [find_godot(), "--headless", "--path", project, "--export-debug", "Game", site / PAGE]
        )
    return site


def with_arguments(page: str, arguments: Sequence[str]) -> str:
    """Godot's page, changed to give the engine these command-line arguments."""
    setting = f"GODOT_CONFIG.args = {json.dumps(list(arguments))};\n"
    return page.replace(ENGINE_START, setting + ENGINE_START)


class Site(SimpleHTTPRequestHandler):
    """Serves a folder's files, with the headers that Thread Support needs."""

    def end_headers(self) -> None:
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *arguments: object) -> None:
        pass


def listen(site: Path, port: int, handler: type[Site] = Site) -> ThreadingHTTPServer:
    """A server that only this machine can reach. Port 0 is any that is free."""
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(site)))
    except OSError as error:
        raise CommandError(f"port {port} cannot be used ({error}). Pass another --port.") from error
