"""Odile's typed talk, against a scripted server on loopback."""

import json
from pathlib import Path

from addon.chat.chat_server import ChatServer

VERDICT = {"name": "update_evaluation", "arguments": json.dumps({"affection": 4})}
CALL = {"id": "a", "type": "function", "function": VERDICT}
# Once the thought has come in a field of its own, the chat knows that the rest is speech.
THOUGHT = {"reasoning_content": "A lantern."}
DONE = "data: [DONE]\n\n"


def test_a_typed_message_survives_a_failure_and_moves_odile(root_project):
    with ChatServer() as server:
        server.script = [
            {"status": 500, "body": "{}"},
            {"message": {"tool_calls": [CALL]}},
            {"pieces": [THOUGHT, {"content": "Hoo. "}, "pause", {"content": "You noticed."}, DONE]},
        ]
        script = Path(__file__).with_name("typed_talk.gd")
        env = {"CHAT_SERVER": server.address, "VILLAGE_API_KEY": "acorn"}
        root_project.run_tests(script, env=env).check()
    assert server.requests[-1]["authorization"] == "Bearer acorn"
    system, said = server.requests[-2]["body"]["messages"]
    assert "You are Odile" in system["content"]
    assert "afraid of the dark" not in system["content"]
    assert said == {"role": "user", "content": "a jade lantern"}
