"""Times a deed and the start in Chromium, beside the same rules in typed GDScript.

Run it from tests/ with `../.venv/bin/python -m platforms.bench`.
"""

import json
import re
import shutil
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.games import needs_the_addon
from relationship_meter.cli.builder.platforms import WEB
from relationship_meter.cli.installer import install_addon
from relationship_meter.cli.web_game import PAGE, web_options
from shipping.support import PACE, export
from support.harness import workspace
from support.harness.project import ROOT, Project

from .browser import Browser, chromium

_SOURCES = "tests/benchmarks/game"
_NO_MEMORY = "static func resident_bytes() -> int:\n\treturn 0  # A page has no /proc.\n"
_STARTS = 5
_SILENT = ["--audio-driver", "Dummy"]  # These games quit before a page's audio could start.


def _browser(folder, with_addon):
    project = Project.create(folder / "project", workspace.engine(folder / "editor"))
    if with_addon:
        install_addon(project.path, [WEB])
    ignore = None if with_addon else needs_the_addon
    shutil.copytree(ROOT / _SOURCES, project.path / _SOURCES, ignore=ignore)
    project.write("tests/support/harness/memory.gd", _NO_MEMORY)
    project.set("application", "run/main_scene", f'"res://{_SOURCES}/main.tscn"')
    export(project, "Web", folder / "site" / PAGE, "debug", web_options(threads=False)).check()
    browser = Browser(chromium, folder / "site", folder / "home")
    browser.javascript = "console.log('launched', Date.now() / 1000);"
    return browser


def _measure(browser, script, function):
    log = browser(*PACE, *_SILENT, "--", script, function, timeout=600).check().log
    figures = json.loads(re.search(r"^figures (.*)", log, re.MULTILINE)[1])
    if "time" in figures:
        return figures["time"] - float(re.search(r"launched (\S+)", log)[1])
    return figures


def _row(work, ours, peer, scale, unit):
    print(f"{work}: {median(ours) / median(peer):.2f} x")
    for side, times in (("ours", ours), ("GDScript", peer)):
        least, middle, most = (pick(times) * scale for pick in (min, median, max))
        print(f"  {side}: {middle:.1f} {unit} ({least:.1f} to {most:.1f})", flush=True)


def main(folder):
    with _browser(folder / "ours", True) as ours, _browser(folder / "peer", False) as peer:
        seconds = _measure(ours, "side_by_side", "deed")
        _row("A classic deed, one listener", seconds["ours"], seconds["peer"], 1e6, "us")
        rounds = [
            (_measure(ours, "alone_ours", "start"), _measure(peer, "alone_peer", "start"))
            for _ in range(_STARTS + 1)
        ]
        # The first round fills the caches.
        _row("Start to first frame, headless", *zip(*rounds[1:], strict=True), 1e3, "ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="bench-") as temporary:
        main(Path(temporary))
