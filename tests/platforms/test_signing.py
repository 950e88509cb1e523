"""A signed export, played in Godot for Windows."""

import sys

import pytest

from relationship_meter.cli.builder.platforms import WINDOWS
from relationship_meter.cli.engine.templates import windows_template
from relationship_meter.cli.installer import install_addon
from shipping.support import GAME_OUTPUT, add_game, export_signed

from .wine import Wine


@pytest.mark.only_on("wine")
@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in signing tool is a shell script")
def test_a_game_whose_libraries_are_all_signed_plays(engine, project, tmp_path):
    install_addon(project.path, [WINDOWS])
    export_signed(add_game(project), tmp_path / "out/game.exe", windows_template())
    with Wine(tmp_path / "out/game.exe", project.godot.home) as game:
        assert GAME_OUTPUT in game().check().log
