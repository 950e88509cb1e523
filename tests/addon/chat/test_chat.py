"""RelationshipChat in real Godot, against a scripted server on loopback."""

import contextlib
import socket
import ssl
from pathlib import Path

import pytest

from addon.chat.chat_server import ChatServer, check_request

KEY = "sk-test-7f3a9c"


@pytest.mark.parametrize("streams", [False, True], ids=["whole", "streamed"])
@pytest.mark.parametrize("script", ["chat_replies.gd", "chat_failures.gd", "chat_servers.gd"])
def test_chat(root_project, script, streams):
    with ChatServer() as server, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # It is ours and never listens, so it refuses.
        env = {
            "CHAT_SERVER": server.address,
            "CHAT_CLOSED_PORT": f"http://127.0.0.1:{closed.getsockname()[1]}/v1",
            "CHAT_TEST_KEY": KEY,
        } | ({"CHAT_STREAM": "1"} if streams else {})
        report = root_project.run_tests(Path(__file__).with_name(script), env=env).check()
    assert KEY not in report.run.log
    assert len(server.requests) > 20
    for request in server.requests:
        assert request["body"].get("stream", False) is streams
        if script != "chat_servers.gd":  # Those servers want fields of their own.
            check_request(request["body"])


def test_streams(root_project):
    with ChatServer() as server:
        env = {"CHAT_SERVER": server.address, "CHAT_STREAM": "1"}
        root_project.run_tests(Path(__file__).with_name("chat_streams.gd"), env=env).check()


def test_https(project):
    script = Path(__file__).with_name("chat_secure.gd")
    project.run("--import").check()
    project.run_tests(script, tests=["test_make_a_certificate"]).check()
    project.set("network", "tls/certificate_bundle_override", '"res://server.crt"')
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(project.path / "server.crt", project.path / "server.key")
    server = ChatServer()
    server.socket = context.wrap_socket(server.socket, server_side=True)
    server.script = [{"like": "openrouter_gemini"}]
    with server:
        tests = [
            "test_replies_come_whole_and_streamed",
            "test_another_hosts_certificate_is_refused",
        ]
        project.run_tests(script, tests=tests, env={"CHAT_PORT": str(server.server_port)}).check()
    assert [request["body"].get("stream") for request in server.requests] == [None] * 2 + [True] * 2


def test_localhost_does_not_wait_for_a_silent_ipv6(root_project):
    with ChatServer() as server, contextlib.ExitStack() as sockets:
        place = ("::1", server.server_port)
        try:
            silent = socket.create_server(place, family=socket.AF_INET6, backlog=0)
        except OSError:
            pytest.skip("this machine has no IPv6 loopback")
        sockets.enter_context(silent)
        # With its queue full it neither takes nor refuses a connection, as on Windows.
        sockets.enter_context(socket.create_connection(place))
        env = {"CHAT_SERVER": server.address}
        root_project.run_tests(Path(__file__).with_name("chat_localhost.gd"), env=env).check()
    assert server.requests[0]["host"] == f"localhost:{server.server_port}"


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
