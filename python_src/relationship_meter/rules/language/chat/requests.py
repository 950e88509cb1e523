"""The ways of asking for a reply, and the body of each request."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, Final

from ...base.errors import RelationshipError, show
from ...model.receipt import Receipt
from ..decoding import load
from .failures import field

_Data = dict[str, Any]

# The ways of asking that each format tries, in order. Each needs less of a server than the last.
#   forced, offered          the tool, with and without tool_choice
#   offered_with_reasoning   as offered, and earlier replies carry their reasoning
#   schema, object, plain    JSON, with a response_format of json_schema, of json_object, or none
# `auto` skips "offered", since a model that plays a character seldom calls a tool unasked.
WAYS: Final = {
    "auto": ("forced", "schema", "object", "plain"),
    "tool": ("forced", "offered", "offered_with_reasoning"),
    "json": ("schema", "object", "plain"),
}
_TOOL_FIELDS: Final = ("tools", "tool_choice", "parallel_tool_calls")
_ASK_FOR_CALL: Final = "After each of their messages, call {} once, then answer them in character."
_ASK_FOR_WORDS: Final = "Your feelings are recorded. Answer them in character, and call no tool."
_ASK_FOR_JSON: Final = (
    'Answer with one JSON object that follows this schema: {}\nIn "evaluation": {}\n'
    'In "reply": only the words that you say to them, in character.'
)


def check_options(options: object) -> _Data:
    """Returns a copy of the options, so that a later edit cannot change a turn under way."""
    if not isinstance(options, Mapping):
        raise RelationshipError(f"options is {show(options)}. Use a dictionary.")
    if "messages" in options:
        raise RelationshipError("options has 'messages', which the chat writes itself. Remove it.")
    try:
        return dict(json.loads(json.dumps(dict(options), allow_nan=False)))
    except (TypeError, ValueError):
        raise RelationshipError(
            "options holds a value that JSON cannot. Use only strings, finite numbers, booleans, "
            "null, arrays and dictionaries."
        ) from None


class Requests:
    """`fields` are sent with every request, unless `options` say otherwise."""

    def __init__(
        self,
        format: str,
        fields: _Data,
        options: _Data,
        system: str,
        tool: _Data,
        conversation: list[_Data],
    ) -> None:
        self._format: str = format
        self._fields: _Data = fields
        self._options: _Data = options
        self._system: str = system
        self._tool: _Data = tool
        self._conversation: list[_Data] = conversation

    def first(self, way: str) -> _Data:
        return self._for_json(way) if way in WAYS["json"] else self._for_call(way, "required", [])

    def for_words(self, way: str, call_message: _Data, receipt: Receipt, with_tool: bool) -> _Data:
        """The request that asks for the words of a model that answered with only its call."""
        result = {
            "changes": receipt.changes,
            "notes": receipt.notes,
            "where_you_stand": receipt.new_tier,
            "next": "Answer them in character. Do not mention this call.",
        }
        call_id = call_message["tool_calls"][0]["id"]
        more = [
            call_message,
            {"role": "tool", "tool_call_id": call_id, "content": json.dumps(result)},
        ]
        if with_tool:
            return self._for_call(way, "none", more)
        return self._body(way, _ASK_FOR_WORDS, more, {})

    def _for_call(self, way: str, choice: str, more: list[_Data]) -> _Data:
        fields: _Data = {"tools": [{"type": "function", "function": self._tool}]}
        if way == "forced":
            fields["tool_choice"] = choice
        return self._body(way, _ASK_FOR_CALL.format(self._tool["name"]), more, fields)

    def _for_json(self, way: str) -> _Data:
        # The evaluation comes first, so that the words can follow from it.
        reply = {"type": "string", "minLength": 1}
        schema = {
            "type": "object",
            "properties": {"evaluation": self._tool["parameters"], "reply": reply},
            "required": ["evaluation", "reply"],
            "additionalProperties": False,
        }
        named = {"name": "character_turn", "schema": schema}
        shape = {
            "schema": {"type": "json_schema", "json_schema": named},
            "object": {"type": "json_object"},
        }.get(way)
        # A server enforces the schema but does not show it to the model, so the prompt has it too.
        shown = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
        instruction = _ASK_FOR_JSON.format(shown, self._tool["description"])
        return self._body(way, instruction, [], {"response_format": shape})

    def _body(self, way: str, instruction: str, more: list[_Data], fields: _Data) -> _Data:
        # A server refuses tool options in a request for JSON, and the other way round.
        misplaced: list[str] = []
        if "tools" not in fields and self._format != "json":
            misplaced += _TOOL_FIELDS
        if "response_format" not in fields and self._format != "tool":
            misplaced.append("response_format")
        system = {"role": "system", "content": f"{self._system}\n\n{instruction}"}
        messages = [
            system,
            *[_message_to_send(message, way) for message in self._conversation],
            *more,
        ]
        options = {key: value for key, value in self._options.items() if key not in misplaced}
        body = self._fields | {"messages": messages} | fields | options
        return {key: value for key, value in body.items() if value is not None}


def _message_to_send(message: _Data, way: str) -> _Data:
    sent = {"role": message["role"], "content": message["content"]}
    if sent["role"] != "assistant":
        return sent
    if way == "offered_with_reasoning":
        sent["reasoning_content"] = field(message, "reasoning_content", "")
    elif way in ("object", "plain"):
        # No schema is enforced here, and a model imitates its earlier replies, so they go as JSON.
        turn = {
            "evaluation": load(field(message, "evaluation", "")) or {},
            "reply": sent["content"],
        }
        sent["content"] = json.dumps(turn, ensure_ascii=False)
    return sent
