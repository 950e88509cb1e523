"""Exports the benchmark's games with the release template, and runs their measurements."""

import json
import re
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from relationship_meter.cli.engine import find_template
from shipping.support import export
from support.harness import workspace
from support.harness.plant import PROBE, plant
from support.harness.process import fail_on, run_process
from support.harness.project import ROOT, Project

_SOURCES = "tests/benchmarks/game"
_OF_THE_PEER = ("main", "bench", "alone_peer", "peer_meter", "peer_clock")
# Debian's release template logs this whenever a Container loses a child, with or without the addon.
_TEMPLATE_NOISE = re.compile(r"nonexistent connection .* '(size_flags|visibility)_changed'")
# Timed from just before the game's own process starts, and so after any virtual display has.
_STOPWATCH = ["bash", "-c", 'echo "launched $EPOCHREALTIME"; exec "$@"', "bash"]


def needs_the_addon(_folder, names):
    """The files to leave out of the peer's game."""
    return [name for name in names if name.split(".")[0] not in _OF_THE_PEER]


@dataclass
class Games:
    """Each game is exported into `folder` when it is first needed."""

    folder: Path

    @cached_property
    def ours(self):
        return self._export("ours", workspace.installed_project, None)

    @cached_property
    def peer(self):
        """The game of a user who wrote the rules in GDScript, and so has no addon at all."""
        return self._export("peer", Project.create, needs_the_addon)

    @cached_property
    def probed(self):
        """Our game with a class that can watch the interpreter."""
        copy = shutil.copytree(self.ours.parent, self.folder / "probed")
        plant(copy, PROBE)
        return copy / self.ours.name

    def measure(self, game, script, function, display=False):
        mode = ["--audio-driver", "Dummy"] if display else ["--headless"]
        command = [*_STOPWATCH, game, *mode, "--fixed-fps", "60", "--", script, function]
        home = self.folder / "home"
        run = run_process(command, home, display=display, timeout=600)
        problems = [text for text in run.problems if not _TEMPLATE_NOISE.search(text)]
        log = run.log
        fail_on(run.exit_faults(0) + problems, log)
        figures = json.loads(re.search(r"^figures (.*)", log, re.MULTILINE)[1])
        if "time" in figures:
            figures["time"] -= float(re.search(r"launched (\S+)", log)[1].replace(",", "."))
        return figures

    def _export(self, name, create, ignore):
        project = create(self.folder / f"{name}-project", workspace.engine(self.folder / "home"))
        shutil.copytree(ROOT / _SOURCES, project.path / _SOURCES, ignore=ignore)
        memory = "tests/support/harness/memory.gd"
        project.write(memory, (ROOT / memory).read_text(encoding="utf-8"))
        project.set("application", "run/main_scene", f'"res://{_SOURCES}/main.tscn"')
        game = self.folder / name / "game.x86_64"
        options = {"custom_template/release": find_template("release")}
        export(project, "Linux", game, options=options).check()
        return game
