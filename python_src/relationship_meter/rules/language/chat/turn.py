"""One message and its reply: which request comes next, and what each answer means."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, Protocol

from ...base import inputs
from ...base.errors import RelationshipError, show
from ...definitions.profile import Profile
from ...model.receipt import Receipt
from ..decoding import decode
from ..wording import one_line
from .answer import Answer
from .failures import NoReplyError, without_secrets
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
        self._learned: _Data = {} if learned is None else learned
        self._api_key: str = api_key
        self._headers: dict[str, str] = {
            name: inputs.text(value, f"headers[{name!r}]", _HEADER_LENGTH)
            for name, value in inputs.mapping(headers or {}, "headers").items()
        }
        self._options: _Data = check_options({} if options is None else options)
        talk = _checked(messages)
        # A model that answers such a player with words and then an object may be quoting them.
        self._player_wrote_json: bool = any(
            each["role"] == "user" and "{" in each["content"] for each in talk
        )
        self._requests: Requests = Requests(
            format,
            {
                "model": inputs.name(model, "model", inputs.MAX_TEXT).strip(),
                "stream": stream or None,
            },
            self._options,
            f"{persona}\n\n{character.get_prompt(talk[-1]['content'])}".strip(),
            character.get_evaluation_tool(),
            talk,
        )
        ways, known = WAYS[format], self._learned.get("way")
        self._ways: list[str] = list(ways[ways.index(known) :] if known in ways else ways)
        self._words_with_tool: bool = False
        # A call that came without words: the message to send back, its evaluation and preview.
        self._call: tuple[_Data, str, Receipt] | None = None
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
        if answer and self._attempt(lambda: answer.feed(data)):
            self._follow_words(answer)
        return bool(self._answer and not self._answer.is_done)

    def end_answer(self) -> None:
        """The body is over, or no more of it is wanted."""
        answer, self._answer = self._answer, None
        if answer:
            self._attempt(lambda: self._read(answer))

    def _attempt(self, step: Callable[[], None]) -> bool:
        try:
            step()
        except NoReplyError as failure:
            self._recover(failure)
        except RecursionError:
            self._recover(NoReplyError("malformed", "The answer is nested too deeply."))
        else:
            return True
        return False

    def _follow_words(self, answer: Answer) -> None:
        if not ((self.request or {}).get("stream") and self._is_known_speech(answer)):
            return
        words = answer.reader.reply if isinstance(answer.reader, JsonWords) else answer.reader
        # In steps of a 256th, so that copying the words so far stays linear in their length.
        if abs(words.size - self._words_size) > self._words_size >> 8:
            self.words, self._words_size = words.text(), words.size

    def _is_known_speech(self, answer: Answer) -> bool:
        """Whether the words so far may be shown, while more of the answer is to come."""
        # Before its call, an untried model may be about to be asked again.
        is_tried = self._call or answer.message.has_call or "way" in self._learned
        if isinstance(answer.reader, Words) and not is_tried:
            return False
        if answer.reader.markers.has_thought:
            return True
        # A thought that only has an end marker reads as speech until that marker comes.
        if self._learned.get("has_unopened_thoughts"):
            return False
        return answer.message.has_reasoning or self._learned.get("spoke_under") == self._settings()

    def _settings(self) -> list[object]:
        """What may turn a model's thinking on."""
        return [self._way, self._options]

    def _note_thoughts(self, reader: Words | JsonWords) -> None:
        if reader.markers.has_unopened_thought:
            self._learned["has_unopened_thoughts"] = True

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
            # Even a forced call may follow words, and a small model may never come to it.
            never_called = self._format == "auto" and not (call or self._call)
            raise NoReplyError("malformed", "The reply breaks off." + _OUT_OF_TOKENS, never_called)
        if self._call and text:
            self._succeed(answer, text, self._call[1])
        elif call and not self._call:
            evaluation, receipt = self._check(answer, call["function"]["arguments"])
            if text:
                self._succeed(answer, text, evaluation)
            else:
                self._call = (answer.message.to_send_back(), evaluation, receipt)
                self._ask_for_words(self._way == "forced" and not self._learned.get("calls_again"))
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
        checked, _ = self._check(answer, {} if evaluation is None else evaluation)
        self._succeed(answer, words.text(), checked)

    def _check(self, answer: Answer, arguments: object) -> tuple[str, Receipt]:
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
        self._learned["way"], self._learned["spoke_under"] = self._way, self._settings()
        if self._call:
            self._learned["calls_again"] = not self._words_with_tool

    def _recover(self, failure: NoReplyError) -> None:
        """Asks in a plainer way if that may help and one is left, and otherwise ends the turn."""
        self._answer, self.words, self._words_size = None, "", 0
        cause = one_line(without_secrets(str(failure), self._api_key, self._headers), _CAUSE_LENGTH)
        earlier = [each for each in self._causes if each != cause]
        self._causes = [*earlier, cause]
        if failure.may_try_another_way and self._call and self._words_with_tool:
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
            self.request = self._requests.opening(self._way)
            # Options can make two ways one.
            if self.request not in self._sent:
                self._sent.append(self.request)
                return True
        return False

    def _ask_for_words(self, with_tool: bool) -> None:
        assert self._call
        said, _, receipt = self._call
        self._words_with_tool = with_tool
        self.request = self._requests.for_words(self._way, said, receipt, with_tool)


def _said_nothing(answer: Answer, called_instead: bool) -> NoReplyError:
    message = "The model said nothing." + _OUT_OF_TOKENS * answer.is_cut_off
    return NoReplyError("empty", message, called_instead)


def _checked(messages: Sequence[Mapping[str, Any]]) -> list[_Data]:
    for message in messages:
        is_sound = isinstance(message, Mapping) and isinstance(message.get("content"), str)
        if not (is_sound and message.get("role") in ("user", "assistant")):
            raise RelationshipError(
                f'A message is {show(message)}. Use {{"role": "user" or "assistant", "content": '
                "a string}."
            )
    if not messages or messages[-1]["role"] != "user":
        raise RelationshipError("There is nothing to reply to. End messages with the player's.")
    return [dict(message) for message in messages]
