"""Talk to Mira, a lighthouse keeper who remembers you from one run to the next.

    pip install . openai
    python examples/chat.py --base-url http://127.0.0.1:8080/v1 --model NAME

A key, if the server needs one, comes from OPENAI_API_KEY. An empty line ends the talk.
"""

import argparse
import os
import sys
from pathlib import Path
from typing import Any

from httpx2 import TransportError
from openai import APIStatusError, OpenAI, OpenAIError

from relationship_meter import ChatTurn, Personality, RelationshipError, World, presets

PERSONA = "You are Mira, who keeps the lighthouse on a stormy coast. You speak briefly."
PERSONALITY = Personality(extraversion=0.2, secrets=["You once let the light go out."])
KEPT_MESSAGES = 40


class Speech:
    """Prints the words so far, on a new line if they have started over."""

    def __init__(self) -> None:
        self.shown = ""

    def show(self, words: str) -> None:
        if not words.startswith(self.shown):
            self.end()
        if words != self.shown:
            print(words.removeprefix(self.shown) if self.shown else f"Mira: {words}", end="")
            sys.stdout.flush()
        self.shown = words

    def end(self) -> None:
        if self.shown:
            print()
        self.shown = ""


def post(client: OpenAI, turn: ChatTurn, request: dict[str, Any], speech: Speech) -> None:
    """Sends one request, and gives the turn whatever comes back."""
    create = client.chat.completions.with_streaming_response.create
    try:
        with create(model=request["model"], messages=[], extra_body=request) as answer:
            turn.begin_answer(answer.status_code)
            for data in answer.iter_bytes():
                if not turn.feed(data):
                    break
                speech.show(turn.words)
    except APIStatusError as refusal:
        turn.begin_answer(refusal.status_code, refusal.response.headers.get("Retry-After", ""))
        turn.feed(refusal.response.content)
    turn.end_answer()
    speech.show(turn.words)


def converse(client: OpenAI, world: World, save: Path, **settings: Any) -> None:
    mira = world.get("mira")
    print(f"You and Mira: {mira.tier}. An empty line ends the talk.")
    history: list[dict[str, str]] = []
    learned: dict[str, Any] = {}
    while line := input("> ").strip():
        talk = [*history, {"role": "user", "content": line}]
        turn = ChatTurn(mira, talk, persona=PERSONA, learned=learned, **settings)
        speech = Speech()
        try:
            while turn.request:
                post(client, turn, turn.request, speech)
            problem = turn.error
        except (OpenAIError, TransportError) as error:
            problem = str(error)
        speech.end()
        if not turn.reply:
            print(f"(Nothing has changed. {problem})")
            continue
        receipt = mira.apply_evaluation(turn.reply["evaluation"], turn.shown)
        history = [*talk, turn.reply][-KEPT_MESSAGES:]
        world.save_file(save)
        moves = [f"{axis} {change:+g}" for axis, change in receipt.changes.items()]
        print(f"({', '.join([mira.tier, *moves])})")


def main() -> None:
    parser = argparse.ArgumentParser(description="Talk to Mira, who remembers you between runs.")
    parser.add_argument("--base-url", required=True, help="the server, up to and including /v1")
    parser.add_argument("--model", required=True, help="the server's name for the model")
    parser.add_argument("--json", action="store_true", help="do not try a tool call first")
    parser.add_argument("--stream", action="store_true", help="print the words as they come")
    parser.add_argument("--save", type=Path, default=Path("mira.json"), help="default: mira.json")
    options = parser.parse_args()

    world = World()
    world.add_character("mira", profile=presets.five_axes(), personality=PERSONALITY)
    # The client insists on a key, even for a server that wants none.
    key = os.environ.get("OPENAI_API_KEY", "")
    client = OpenAI(base_url=options.base_url, api_key=key or "none")
    settings = {
        "model": options.model,
        "format": "json" if options.json else "auto",
        "stream": options.stream,
        "api_key": key,
    }
    try:
        if options.save.exists():
            world.load_file(options.save)
        converse(client, world, options.save, **settings)
    except (EOFError, KeyboardInterrupt):
        print()
    except RelationshipError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
