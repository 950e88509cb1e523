"""A page as the client of a desktop server."""

from functools import partial
from pathlib import Path

import pytest

from addon.sync.sessions import hold_a_client_still
from support.harness.needs import lacking

from .engines import BROWSERS
from .game import run_tests


@pytest.mark.only_on(*BROWSERS)
def test_a_hidden_tab_agrees_with_the_server_once_it_is_shown(root_project, staged, exported, game):
    if "godot_js_websocket_create" not in (exported / "index.js").read_text(encoding="utf-8"):
        lacking("Install Godot's own export templates: this one was built without networking.")
    game.javascript = Path(__file__).with_name("hidden_tab.js").read_text(encoding="utf-8")
    hold_a_client_still(root_project, partial(run_tests, staged, game))
