"""Reading the body of one HTTP answer: a completion, a stream of events, or an error."""

from __future__ import annotations

import codecs
import io
import json
import re
from typing import Final

from ..decoding import load
from .events import DONE, Event, EventReader
from .failures import NoReplyError, field, is_error, refusal
from .json_words import JsonWords
from .message import Message
from .words import Words

LARGEST_BODY: Final = 1 << 20
# Each token of a stream comes in a wrapper of some 250 bytes.
LARGEST_STREAM: Final = 16 << 20
_START_OF_EVENT: Final = re.compile("(?:data|event|id|retry)?:")
_SERVER_GAVE_UP: Final = ("error", "abort", "insufficient_system_resource")


class Answer:
    """`feed` and `end` raise NoReplyError. The content goes to `reader` as it comes."""

    def __init__(self, status: int, reader: Words | JsonWords) -> None:
        self.message: Message = Message()
        self.reader: Words | JsonWords = reader
        self.is_done: bool = False
        self._status: int = status
        self._finish_reason: str = ""
        self._decoder = io.IncrementalNewlineDecoder(
            codecs.getincrementaldecoder("utf-8")("replace"), translate=True
        )
        self._events: EventReader = EventReader()
        self._first_letters: str = ""
        self._unread: list[str] = []
        self._size: int = 0
        self._content_size: int = 0

    @property
    def is_cut_off(self) -> bool:
        return self._finish_reason == "length"

    @property
    def _is_stream(self) -> bool:
        # The body decides, since servers may ignore `stream` or send the wrong Content-Type.
        return self._status < 300 and bool(_START_OF_EVENT.match(self._first_letters))

    def feed(self, data: bytes) -> None:
        text = self._decoder.decode(data)
        self._first_letters = (self._first_letters + text).lstrip("\ufeff \r\n")[: len("event:")]
        self._size += len(data)
        self._check_size(self._size, LARGEST_STREAM if self._is_stream else LARGEST_BODY)
        self._unread.append(text)
        if self._is_stream:
            text, self._unread = "".join(self._unread), []
            for event in self._events.feed(text):
                self._read_event(event)

    def end(self) -> None:
        if not self._is_stream:
            self._read_body("".join(self._unread).removeprefix("\ufeff"))
        else:
            for event in self._events.feed("\n\n"):
                self._read_event(event, may_be_cut_off=True)
            if not (self.is_done or self._finish_reason):
                raise NoReplyError("connection", "The server hung up in the middle of its answer.")
        if self._finish_reason in _SERVER_GAVE_UP:
            raise NoReplyError("server_error", f"The server gave up: {self._finish_reason}.")
        if self.message.text("refusal"):
            raise NoReplyError("empty", f"The model refused: {self.message.text('refusal')}")
        if self._finish_reason == "content_filter":
            raise NoReplyError("empty", "The server's content filter stopped the reply.")
        self.reader.feed("", is_last=True)

    def _read_body(self, text: str) -> None:
        if self._status >= 300:
            raise refusal(self._status, text)
        if not text.strip():
            raise NoReplyError("empty", "The server's answer is empty.")
        if not self._read_choice(text, load(text), "message"):
            raise NoReplyError("malformed", "The answer is not a chat completion. Check base_url.")

    def _read_event(self, event: Event, may_be_cut_off: bool = False) -> None:
        if self.is_done:
            return
        if event.is_error:
            raise refusal(self._status, event.text)
        self.is_done = event.text == DONE
        if isinstance(event.data, dict) or is_error(event.data):
            self._read_choice(event.text, event.data, "delta")
        elif not (self.is_done or may_be_cut_off):
            raise NoReplyError("malformed", "A part of the streamed answer is not JSON.")

    def _read_choice(self, text: str, data: object, key: str) -> bool:
        choices = [each for each in field(data, "choices", []) if not field(each, "index", 0)]
        choice = choices[0] if choices else None
        if is_error(data):
            raise refusal(self._status, text)
        if is_error(choice):
            raise refusal(self._status, json.dumps(choice))
        self._finish_reason = field(choice, "finish_reason", "") or self._finish_reason
        piece = field(choice, key, {})
        content = self.message.add(piece, is_delta=key == "delta")
        self._content_size += len(content)
        self._check_size(self._content_size, LARGEST_BODY)
        self.reader.feed(content)
        return bool(piece)

    @staticmethod
    def _check_size(size: int, limit: int) -> None:
        if size > limit:
            raise NoReplyError("malformed", f"The answer is over the {limit >> 20}-megabyte limit.")
