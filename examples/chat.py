"""Talk to Mira, a lighthouse keeper who remembers you from one run to the next.

    pip install . openai
    python examples/chat.py --base-url http://127.0.0.1:8080/v1 --model NAME

A key, if the server needs one, comes from OPENAI_API_KEY. An empty line ends the talk.
"""

import argparse
import json
import os
import sys
from pathlib import Path
from typing import Any

from openai import OpenAI, OpenAIError
from openai.types.chat import ChatCompletion, ChatCompletionMessage, ChatCompletionMessageParam

from relationship_meter import Personality, Relationship, RelationshipError, World, presets

PERSONA = "You are Mira, who keeps the lighthouse on a stormy coast. You speak briefly."
PERSONALITY = Personality(extraversion=0.2, secrets=["You once let the light go out."])
KEPT_MESSAGES = 40

Messages = list[ChatCompletionMessageParam]


class UnusableReplyError(Exception):
    pass


class Actor:
    """A model playing one character. It reads the relationship, and never changes it."""

    def __init__(self, client: OpenAI, model: str, character: Relationship) -> None:
        self.client, self.model, self.character = client, model, character
        self.tool = character.get_evaluation_tool()

    def by_tool(self, talk: Messages) -> tuple[str, object]:
        """The character's words and evaluation, from a model that makes tool calls."""
        tools = [{"type": "function", "function": self.tool}]
        ask = f"After each of their messages, call {self.tool['name']} once, then answer them."
        said = self._complete(ask, talk, tools=tools, tool_choice="required")
        if not said.tool_calls or said.tool_calls[0].type != "function":
            raise UnusableReplyError("The model made no tool call. Run with --json.")
        call = said.tool_calls[0]
        if not said.content:
            outcome = json.dumps(
                self.character.preview_evaluation(call.function.arguments).to_dict()
            )
            made: Any = call.to_dict()
            follow_up: Messages = [
                {"role": "assistant", "tool_calls": [made]},
                {"role": "tool", "tool_call_id": call.id, "content": outcome},
            ]
            said = self._complete(ask, talk + follow_up, tools=tools, tool_choice="none")
        return said.content or "", call.function.arguments

    def by_json(self, talk: Messages) -> tuple[str, object]:
        """The same from any model, which the server holds to a schema."""
        schema = {
            "type": "object",
            "properties": {"evaluation": self.tool["parameters"], "reply": {"type": "string"}},
            "required": ["evaluation", "reply"],
            "additionalProperties": False,
        }
        ask = f"{self.tool['description']} Answer in JSON with this schema: {json.dumps(schema)}"
        shape = {"type": "json_schema", "json_schema": {"name": "turn", "schema": schema}}
        said = self._complete(ask, talk, response_format=shape)
        try:
            turn = json.loads(said.content or "")
            return turn["reply"].strip(), json.dumps(turn["evaluation"])
        except (ValueError, LookupError, TypeError, AttributeError):
            raise UnusableReplyError(
                "The model's JSON is cut off or has the wrong shape."
            ) from None

    def _complete(self, ask: str, talk: Messages, **fields: Any) -> ChatCompletionMessage:
        system = f"{PERSONA}\n\n{self.character.get_prompt()}\n\n{ask}"
        messages: Messages = [{"role": "system", "content": system}, *talk]
        completion: ChatCompletion = self.client.chat.completions.create(
            model=self.model, messages=messages, stream=False, **fields
        )
        if not getattr(completion, "choices", None):
            raise UnusableReplyError("The answer is not a chat completion. Check --base-url.")
        return completion.choices[0].message


def converse(actor: Actor, use_json: bool, world: World, save: Path) -> None:
    history: Messages = []
    while line := input("> ").strip():
        talk: Messages = [*history, {"role": "user", "content": line}]
        try:
            words, evaluation = actor.by_json(talk) if use_json else actor.by_tool(talk)
            if not words:
                raise UnusableReplyError("The model said nothing.")
            receipt = actor.character.apply_evaluation(evaluation)
            if not receipt.ok:
                raise UnusableReplyError(receipt.error)
        except (OpenAIError, UnusableReplyError) as error:
            print(f"(Nothing has changed. {error})")
            continue
        talk.append({"role": "assistant", "content": words})
        history = talk[-KEPT_MESSAGES:]
        world.save_file(save)
        moves = [f"{axis} {change:+g}" for axis, change in receipt.changes.items()]
        print(f"Mira: {words}\n({', '.join([actor.character.tier, *moves])})")


def main() -> None:
    parser = argparse.ArgumentParser(description="Talk to Mira, who remembers you between runs.")
    parser.add_argument("--base-url", required=True, help="the server, up to and including /v1")
    parser.add_argument("--model", required=True, help="the server's name for the model")
    parser.add_argument("--json", action="store_true", help="for a model without tool calls")
    parser.add_argument("--save", type=Path, default=Path("mira.json"), help="default: mira.json")
    options = parser.parse_args()

    world = World()
    world.add_character("mira", profile=presets.five_axes(), personality=PERSONALITY)
    # The client insists on a key, even for a server that wants none.
    key = os.environ.get("OPENAI_API_KEY") or "none"
    client = OpenAI(base_url=options.base_url, api_key=key)
    try:
        if options.save.exists():
            world.load_file(options.save)
        mira = world.get("mira")
        print(f"You and Mira: {mira.tier}. An empty line ends the talk.")
        converse(Actor(client, options.model, mira), options.json, world, options.save)
    except (EOFError, KeyboardInterrupt):
        print()
    except RelationshipError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
