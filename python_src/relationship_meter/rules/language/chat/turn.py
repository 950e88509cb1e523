"""One message and its reply: which request comes next, and what each answer means."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, NamedTuple, Protocol

from ...base import inputs
from ...base.errors import RelationshipError, show
from ...definitions.profile import Profile
from ...model.receipt import Receipt
from ..decoding import decode
from ..wording import one_line
from .answer import Answer
from .failures import NoReplyError, without_secrets
from .habits import Habits
from .json_words import JsonWords
from .requests import WAYS, Requests, check_options
from .words import Words, storable

_Data = dict[str, Any]
_CAUSE_LENGTH: Final = 400
_HEADER_LENGTH: Final = 1 << 16
_OUT_OF_TOKENS: Final = " It ran out of tokens: allow more in options."


class _Character(Protocol):
    @property
    def profile(self) -> Profile: ...
    def get_axis(self, axis: str, /) -> float: ...
    def get_prompt(self, message: str, /) -> str: ...
    def get_evaluation_tool(self) -> _Data: ...
    def preview_evaluation(self, arguments: object, shown: Any, /) -> Receipt: ...


class _Call(NamedTuple):
    """A call of the tool that came without words."""

    message: _Data
    evaluation: str
    preview: Receipt


class ChatTurn:
    """Gets a character's reply to the last of `messages`, and changes no relationship.

    While there is a `request`, post it, then call `begin_answer`, `feed` and `end_answer`. In the
    end there is either an `error`, or a `reply` whose `evaluation` is ready to apply.
    Give each turn with one server, model and format the same `learned` dictionary.
    `api_key` and the values of `headers` are only kept out of `error`: you send them yourself.
    """

    def __init__(
        self,
        character: _Character,
        messages: Sequence[Mapping[str, Any]],
        *,
        model: str,
        persona: str = "",
        format: str = "auto",
        stream: bool = False,
        options: Mapping[str, object] | None = None,
        learned: _Data | None = None,
        api_key: str = "",
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self.request: _Data | None = None
        self.words: str = ""
        self.reply: dict[str, str] = {}
        self.error: str = ""
        self.error_kind: str = ""
        self.shown: dict[str, float] = {
            axis.name: character.get_axis(axis.name) for axis in character.profile.axes
        }
        self._character: _Character = character
        self._format: str = inputs.one_of(format, "format", WAYS)
        self._api_key: str = api_key
        self._headers: dict[str, str] = {
            name: inputs.text(value, f"headers[{name!r}]", _HEADER_LENGTH)
            for name, value in inputs.mapping(headers or {}, "headers").items()
        }
        extra_fields = check_options({} if options is None else options)
        self._habits: Habits = Habits({} if learned is None else learned, extra_fields)
        conversation = _checked_messages(messages)
        # A model that answers such a player with words and then an object may be quoting them.
        self._player_wrote_json: bool = any(
            each["role"] == "user" and "{" in each["content"] for each in conversation
        )
        self._requests: Requests = Requests(
            format,
            {
                "model": inputs.name(model, "model", inputs.MAX_TEXT).strip(),
                "stream": stream or None,
            },
            extra_fields,
            f"{persona}\n\n{character.get_prompt(conversation[-1]['content'])}".strip(),
            character.get_evaluation_tool(),
            conversation,
        )
        ways, known = WAYS[format], self._habits.way
        self._ways: list[str] = list(ways[ways.index(known) :] if known in ways else ways)
        self._offers_tool_again: bool = False
        self._call: _Call | None = None
        self._answer: Answer | None = None
        self._retry_after: str = ""
        self._words_size: int = 0
        self._sent: list[_Data] = []
        self._causes: list[str] = []
        self._next_way()

    def begin_answer(self, status: int, retry_after: str = "") -> None:
        """The server has answered `request` with this status and Retry-After header."""
        if self.request is None:
            raise RelationshipError("The turn is over. Post a request only while there is one.")
        reader = JsonWords if self._way in WAYS["json"] else Words
        self._answer = Answer(status, reader(list(self.shown)))
        self._retry_after = retry_after.strip()

    def feed(self, data: bytes) -> bool:
        """Takes the next bytes of the body, and returns whether more are wanted."""
        answer = self._answer
        if answer and self._run_or_recover(lambda: answer.feed(data)):
            self._update_words(answer)
        return bool(self._answer and not self._answer.is_done)

    def end_answer(self) -> None:
        """The body is over, or no more of it is wanted."""
        answer, self._answer = self._answer, None
        if answer:
            self._run_or_recover(lambda: self._read(answer))

    def _run_or_recover(self, step: Callable[[], None]) -> bool:
        try:
            step()
        except NoReplyError as failure:
            self._recover(failure)
        except RecursionError:
            self._recover(NoReplyError("malformed", "The answer is nested too deeply."))
        else:
            return True
        return False

    def _update_words(self, answer: Answer) -> None:
        streams = (self.request or {}).get("stream")
        has_called = bool(self._call) or answer.message.has_call
        if not (streams and self._habits.is_known_speech(answer, self._way, has_called)):
            return
        words = answer.reader.reply if isinstance(answer.reader, JsonWords) else answer.reader
        # The words are copied only once they have grown by a 256th, which keeps the time linear.
        if abs(words.size - self._words_size) > self._words_size >> 8:
            self.words, self._words_size = words.text(), words.size

    def _note_thoughts(self, reader: Words | JsonWords) -> None:
        if reader.markers.has_unopened_thought:
            self._habits.note_unopened_thought()

    def _read(self, answer: Answer) -> None:
        answer.end()
        if isinstance(answer.reader, JsonWords):
            self._read_json(answer, answer.reader)
        else:
            self._read_call(answer, answer.reader)

    def _read_call(self, answer: Answer, reader: Words) -> None:
        self._note_thoughts(reader)
        text, call = reader.text(), answer.message.call()
        if text and answer.is_cut_off:
            # A small model may talk until its tokens run out, before it makes a forced call.
            never_called = self._format == "auto" and not (call or self._call)
            raise NoReplyError("malformed", "The reply breaks off." + _OUT_OF_TOKENS, never_called)
        if self._call and text:
            self._succeed(answer, text, self._call.evaluation)
        elif call and not self._call:
            evaluation, receipt = self._check_evaluation(answer, call["function"]["arguments"])
            if text:
                self._succeed(answer, text, evaluation)
            else:
                self._call = _Call(answer.message.to_send_back(), evaluation, receipt)
                self._ask_for_words(self._way == "forced" and not self._habits.calls_again)
        elif not text:
            raise _said_nothing(answer, bool(call) or reader.has_written_call)
        elif self._format == "tool":
            self._succeed(answer, text, "{}")
        else:
            raise NoReplyError("malformed", "The model made no tool call.", True)

    def _read_json(self, answer: Answer, reader: JsonWords) -> None:
        data = reader.whole(may_follow_words=not self._player_wrote_json)
        self._note_thoughts(reader)
        fields = data if isinstance(data, dict) else {}
        reply, evaluation = fields.get("reply"), fields.get("evaluation")
        if not (isinstance(reply, str) and isinstance(evaluation, dict | str | None)):
            if reader.is_blank():
                raise _said_nothing(answer, False)
            problem = "The model did not write a JSON object with a reply and an evaluation."
            # A server that ignores the schema lets the model copy its earlier, plain replies.
            is_ignored = self._way == "schema" and not answer.is_cut_off
            problem += _OUT_OF_TOKENS * answer.is_cut_off
            raise NoReplyError("malformed", problem, is_ignored)
        words = Words(list(self.shown))
        words.feed(reply, is_last=True)
        self._note_thoughts(words)
        if not words.text():
            raise _said_nothing(answer, False)
        checked, _ = self._check_evaluation(answer, {} if evaluation is None else evaluation)
        self._succeed(answer, words.text(), checked)

    def _check_evaluation(self, answer: Answer, arguments: object) -> tuple[str, Receipt]:
        """The evaluation as plain JSON, and its preview."""
        try:
            receipt = self._character.preview_evaluation(arguments, self.shown)
        except RelationshipError as error:  # The profile has been changed meanwhile.
            raise NoReplyError("malformed", str(error)) from None
        if not receipt.ok:
            raise NoReplyError("malformed", receipt.error + _OUT_OF_TOKENS * answer.is_cut_off)
        return json.dumps(decode(arguments)), receipt

    def _succeed(self, answer: Answer, text: str, evaluation: str) -> None:
        self.request, self.words = None, text
        self.reply = {"role": "assistant", "content": text, "evaluation": evaluation}
        reasoning = storable(answer.message.text("reasoning_content"))
        if reasoning and self._format == "tool":
            self.reply["reasoning_content"] = reasoning
        self._habits.note_reply(self._way, not self._offers_tool_again if self._call else None)

    def _recover(self, failure: NoReplyError) -> None:
        """Tries the next way of asking if that may help. Otherwise the turn ends in an error."""
        self._answer, self.words, self._words_size = None, "", 0
        cause = one_line(without_secrets(str(failure), self._api_key, self._headers), _CAUSE_LENGTH)
        earlier = [each for each in self._causes if each != cause]
        self._causes = [*earlier, cause]
        if failure.may_try_another_way and self._call and self._offers_tool_again:
            self._ask_for_words(with_tool=False)
        elif not (failure.may_try_another_way and self._next_way()):
            if self._retry_after.isdecimal():
                cause += f" Try again in {self._retry_after} seconds."
            self.request, self.error_kind = None, failure.kind
            self.error = " Before that: ".join([cause, *reversed(earlier)])

    def _next_way(self) -> bool:
        self._call = None
        while self._ways:
            self._way: str = self._ways.pop(0)
            self.request = self._requests.first(self._way)
            # The options can make two ways send the same request, which is then sent only once.
            if self.request not in self._sent:
                self._sent.append(self.request)
                return True
        return False

    def _ask_for_words(self, with_tool: bool) -> None:
        assert self._call
        message, _, preview = self._call
        self._offers_tool_again = with_tool
        self.request = self._requests.for_words(self._way, message, preview, with_tool)


def _said_nothing(answer: Answer, called_instead: bool) -> NoReplyError:
    message = "The model said nothing." + _OUT_OF_TOKENS * answer.is_cut_off
    return NoReplyError("empty", message, called_instead)


def _checked_messages(messages: Sequence[Mapping[str, Any]]) -> list[_Data]:
    for message in messages:
        has_text = isinstance(message, Mapping) and isinstance(message.get("content"), str)
        if not (has_text and message.get("role") in ("user", "assistant")):
            raise RelationshipError(
                f'A message is {show(message)}. Use {{"role": "user" or "assistant", "content": '
                "a string}."
            )
    if not messages or messages[-1]["role"] != "user":
        raise RelationshipError("There is nothing to reply to. End messages with the player's.")
    return [dict(message) for message in messages]
