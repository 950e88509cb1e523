"""examples/chat.py, on the real openai client, against a scripted server."""

import io
import json
import runpy
from pathlib import Path

import pytest

from addon.chat.chat_server import ChatServer, check_request
from addon.chat.replays import WORDS

EXAMPLE = Path(__file__).parents[3] / "examples/chat.py"


def calling(arguments, words=None):
    function = {"name": "update_evaluation", "arguments": arguments}
    calls = [{"id": "call_7", "type": "function", "function": function}]
    return {"message": {"content": words, "tool_calls": calls}}


@pytest.fixture
def server():
    with ChatServer() as server:
        yield server
    for request in server.requests:
        check_request(request["body"])


@pytest.fixture
def talk(server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)

    def run(typed, answers, *options):
        server.script = answers
        address = f"{server.address}/v1"
        monkeypatch.setattr("sys.argv", ["chat", "--base-url", address, "--model", "m", *options])
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        runpy.run_path(str(EXAMPLE), run_name="__main__")
        return capsys.readouterr().out

    return run


def test_the_relationship_is_kept_between_runs(talk, server):
    call = calling('{"trust": 4, "affection": 4, "remember": {"text": "They brought tea."}}')
    first = talk("Tea?\n\n", [call, {"message": {"content": "Thank you."}}])
    assert "You and Mira: strangers" in first and "Mira: Thank you." in first
    turn = json.dumps({"evaluation": {"trust": 5}, "reply": "You again."})
    second = talk("Hello\n", [{"message": {"content": turn}}], "--json")
    assert "You and Mira: acquaintances" in second and "trust +1" in second
    assert "They brought tea." in server.requests[-1]["body"]["messages"][0]["content"]


def test_a_failure_is_reported_and_saves_nothing(talk, tmp_path):
    answers = [
        {"status": 404, "body": '{"error": "No such model."}'},
        {"body": "{}"},
        {"pieces": [{"content": "Half a"}], "cut": True},
        calling('{"trust": ', "Hello."),
    ]
    printed = talk("Hello\n" * 4, answers)
    assert printed.count("Nothing has changed") == 4 and "No such model." in printed
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("flags", [[], ["--stream"]], ids=["whole", "streamed"])
@pytest.mark.parametrize("like", ["deepseek", "claude", "openrouter_gemini", "gemini", "ollama"])
def test_it_works_with_real_servers_ways(talk, server, like, flags):
    printed = talk("Hello\nAnd?\n", [{"like": like}], *flags)
    assert printed.count(f"Mira: {WORDS}\n") == printed.count("trust +1") == 2
    assert printed.count("Mira: ") == 3 and "ferry" not in printed
    assert {request["body"].get("stream", False) for request in server.requests} == {bool(flags)}
    server.requests.clear()  # They have these servers' own fields, which the types lack.


def test_a_damaged_save_is_left_alone(talk, tmp_path):
    (tmp_path / "mira.json").write_text("{")
    with pytest.raises(SystemExit, match=r"mira\.json"):
        talk("Hello\n", [])
    assert (tmp_path / "mira.json").read_text() == "{"
