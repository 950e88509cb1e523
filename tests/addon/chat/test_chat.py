"""RelationshipChat in real Godot, against a scripted server on loopback."""

import socket
from pathlib import Path

import pytest

from addon.chat.chat_server import ChatServer, check_request

KEY = "sk-test-7f3a9c"


@pytest.mark.parametrize("script", ["chat_replies.gd", "chat_failures.gd"])
def test_chat(root_project, script):
    with ChatServer() as server, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # It is ours and never listens, so it refuses.
        env = {
            "CHAT_SERVER": server.address,
            "CHAT_CLOSED_PORT": f"http://127.0.0.1:{closed.getsockname()[1]}/v1",
            "CHAT_TEST_KEY": KEY,
        }
        report = root_project.run_tests(Path(__file__).with_name(script), env=env).check()
    assert KEY not in report.run.log
    assert len(server.requests) > 20
    for request in server.requests:
        check_request(request["body"])


@pytest.mark.parametrize(
    "fault",
    [
        {"model": None},
        {"tool_choice": "always"},
        {"functions_": []},
        {"messages": [{"role": "tool", "content": "no id"}]},
        {"messages": [{"role": "assistant", "tool_calls": [{"id": "a", "type": "function"}]}]},
        {"tools": [{"name": "unwrapped"}]},
        {"response_format": {"type": "json_schema", "schema": {}}},
    ],
)
def test_the_check_of_requests_can_fail(fault):
    body = {"model": "m", "messages": [{"role": "user", "content": "Hello"}]}
    check_request(body)
    with pytest.raises(ValueError):
        check_request(body | fault)
