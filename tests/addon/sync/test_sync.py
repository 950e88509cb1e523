"""RelationshipSync in real Godot: a server and two clients, as three processes on 127.0.0.1."""

from pathlib import Path

import pytest

from addon.sync.sessions import hold_a_client_still, run_session

HERE = Path(__file__).parent


@pytest.mark.parametrize("transport", ["enet", "websocket"])
def test_play(root_project, transport):
    run_session(root_project, HERE / "sync_play.gd", transport)


def test_clients(root_project):
    run_session(root_project, HERE / "sync_clients.gd", "enet")


def test_a_client_with_a_pages_buffer_is_held_still_and_then_agrees(root_project):
    hold_a_client_still(root_project, root_project.run_tests)
