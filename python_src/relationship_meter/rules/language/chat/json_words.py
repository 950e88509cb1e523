"""Reading an answer that should be one JSON object, with the character's words under "reply".

Markers count only outside the object, so nothing that the character says can break it.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from ..decoding import load
from .call_filter import FENCE, Nesting
from .marker_filter import MarkerFilter
from .words import Words

_STRING_PART: Final = re.compile(r'(?:[^"\\]++|\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])*+')
_LONGEST_ESCAPE: Final = len(r"\u0000")
_REPLY_KEY: Final = '"reply":"'
_OPEN_FENCE: Final = f"{FENCE}json"
# Read backwards, a quote comes before the backslashes that may escape it.
_BACKWARD_SIGNS: Final = re.compile(r'"\\*|[{}]')
_PLACEHOLDER: Final = "{\0}"


class JsonWords:
    """While the text arrives, `reply` has the words so far. At its end, ask `whole`."""

    def __init__(self, axes: Sequence[str] = ()) -> None:
        self.markers: MarkerFilter = MarkerFilter()
        self._axes: Sequence[str] = axes
        self._received: list[str] = []
        self._start_over()

    def _start_over(self) -> None:
        self.reply: Words = Words(self._axes)
        self._nesting: Nesting = Nesting()
        # The last few letters, without spaces.
        self._recent: str = ""
        self._unread: str = ""
        self._stage: str = "before_object"

    def feed(self, more: str, is_last: bool = False) -> None:
        self._received.append(more)
        # Cut after each brace, since the filter must not see past the one that opens the object.
        for piece in re.split("(?<={)", more):
            if self._stage == "before_reply":
                piece = self._find_reply(piece)
            if self._stage == "in_reply":
                piece = self._read_reply(self._unread + piece)
            if self._stage in ("before_object", "done"):
                self._read_outside(piece, False)
        if is_last:
            self._read_outside("", True)

    def is_blank(self) -> bool:
        return not MarkerFilter().feed("".join(self._received), is_last=True).strip()

    def whole(self, may_follow_words: bool = True) -> object:
        """The object that ends the text, or None. One within a sentence is only being quoted."""
        text = "".join(self._received)
        start, end = _last_object(text)
        self.markers = MarkerFilter()
        outside = self.markers.feed(text[:start] + _PLACEHOLDER + text[end:], is_last=True)
        before, found, after = outside.partition(_PLACEHOLDER)
        earlier, _, line = _without_fence(before).rstrip(" \t").rpartition("\n")
        has_words = line.strip() or after.strip().removeprefix(FENCE)
        if not found or has_words or (earlier.strip() and not may_follow_words):
            return None
        return load(text[start:end])

    def _read_outside(self, text: str, is_last: bool) -> None:
        restarts = self.markers.restarts
        shown = self.markers.feed(text, is_last)
        if self.markers.restarts != restarts:
            self._start_over()
        if self._stage == "before_object":
            self._recent += "".join(shown.lower().split())
            # An object that follows a sentence may be a draft in a thought, so it is not followed.
            if not _OPEN_FENCE.startswith(self._recent.removesuffix("{")):
                self._stage = "done"
            elif self._recent.endswith("{"):
                self._stage = "before_reply"
                self._nesting.step("{")

    def _find_reply(self, text: str) -> str:
        """Returns what follows the reply's opening quote, or the object's end."""
        nesting = self._nesting
        for position, letter in enumerate(text):
            nesting.step(letter)
            if not letter.isspace():
                self._recent = self._recent[-len(_REPLY_KEY) :] + letter
            is_reply = (
                nesting.depth == 1 and nesting.in_string and self._recent.endswith(_REPLY_KEY)
            )
            if is_reply or not nesting.depth:
                self._stage = "in_reply" if is_reply else "done"
                return text[position + 1 :]
        return ""

    def _read_reply(self, text: str) -> str:
        """Returns what follows the reply."""
        found = _STRING_PART.match(text)
        end = found.end() if found else 0
        self.reply.feed(str(load(f'"{text[:end]}"')))
        self._unread = text[end:]
        if self._unread.startswith('"') or len(self._unread) > _LONGEST_ESCAPE:
            self._stage = "done"
        return self._unread


def _without_fence(before: str) -> str:
    head, fence, label = before.rpartition(FENCE)
    return head if fence and label.strip().lower() in ("", "json") else before


def _last_object(text: str) -> tuple[int, int]:
    """Where the last object starts and ends. Searching from its end skips any drafts before it."""
    end = text.rfind("}") + 1
    depth, in_string = 0, False
    for found in _BACKWARD_SIGNS.finditer(text[:end][::-1]):
        sign = found[0]
        if sign[0] == '"':
            in_string ^= len(sign) % 2 == 1
        elif not in_string:
            depth += 1 if sign == "}" else -1
            if not depth:
                return end - found.end(), end
    return 0, 0
