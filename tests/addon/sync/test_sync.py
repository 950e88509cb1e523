"""RelationshipSync in real Godot: a server and two clients, as three processes on 127.0.0.1."""

from pathlib import Path

import pytest

from addon.sync.sessions import run_session

HERE = Path(__file__).parent


@pytest.mark.parametrize("transport", ["enet", "websocket"])
def test_play(root_project, transport):
    run_session(root_project, HERE / "sync_play.gd", transport)


def test_clients(root_project):
    run_session(root_project, HERE / "sync_clients.gd", "enet")
