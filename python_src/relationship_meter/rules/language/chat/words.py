"""The character's words, out of all that a model writes. Each letter is read as it arrives."""

from __future__ import annotations

import re
from typing import Final

from ..decoding import load
from ..tool import NAME
from .markers import Unmarker


def _any_of(texts: list[str]) -> str:
    return "|".join(map(re.escape, texts))


_FENCE: Final = "```"
_CALLS: Final = [lead + NAME for lead in ("", "[", "call:", "functions.")]
_CALL_STARTS: Final = [call[:end] for call in _CALLS for end in range(1, len(call))]
_MACHINE: Final = re.compile(
    rf"""{_FENCE}|(?:\[\s{{0,64}})?\{{\s{{0,64}}(?:["'}}]|\w{{1,40}}:)"""
    rf"""|(?<!\w)(?:{_any_of(_CALLS)})"""
)
_UNFINISHED: Final = re.compile(
    rf"(?:``?|\[\s{{0,64}}|(?:\[\s{{0,64}})?\{{\s{{0,64}}\w{{0,40}}"
    rf"|(?<!\w)(?:{_any_of(_CALL_STARTS)}))\Z"
)
_LONGEST_START: Final = 200
_STRING_PART: Final = re.compile(r'(?:[^"\\]++|\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])*+')
_LONGEST_ESCAPE: Final = len(r"\u0000")
_CONTROLS: Final = dict.fromkeys([*range(9), 11, 12, *range(14, 32), 0xFEFF])


def storable(text: str) -> str:
    """An emoji can come as two halves, and Godot can hold neither a half nor a NUL."""
    halves = text.encode("utf-16-le", "surrogatepass")
    return halves.decode("utf-16-le", "ignore").translate(_CONTROLS)


class _Nesting:
    """Follows the brackets and strings of JSON, a letter at a time."""

    def __init__(self) -> None:
        self.depth: int = 0
        self.in_string: bool = False
        self._is_escaped: bool = False

    def step(self, letter: str) -> None:
        if self._is_escaped:
            self._is_escaped = False
        elif letter == '"':
            self.in_string = not self.in_string
        elif self.in_string:
            self._is_escaped = letter == "\\"
        else:
            self.depth += (letter in "{[(") - (letter in "}])")


class _Prose:
    """Keeps what is neither fenced, nor JSON, nor a call written out as text."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.size: int = 0
        self.has_machine_text: bool = False
        self._in_fence: bool = False
        self._nesting: _Nesting | None = None
        # It starts with the last letter read, which tells where a word begins.
        self._held: str = " "

    def feed(self, more: str, is_last: bool) -> None:
        text, position = self._held + more, 1
        # What begins here may yet turn out to be machine text, and take in a later match.
        tail = None if is_last else _UNFINISHED.search(text, max(len(text) - _LONGEST_START, 1))
        undecided = tail.start() if tail else len(text)
        while position < len(text):
            if self._nesting:
                position = self._skip_nested(self._nesting, text, position)
            elif self._in_fence:
                end = text.find(_FENCE, position)
                if end < 0:
                    position = max(position, len(text) - len(_FENCE))
                    break
                position, self._in_fence = end + len(_FENCE), False
            elif (found := _MACHINE.search(text, position)) and not (
                position <= undecided < found.start()
            ):
                self._keep(text[position : found.start()])
                self.has_machine_text = True
                self._in_fence = found[0] == _FENCE
                self._nesting = None if self._in_fence else _Nesting()
                position = found.end() if self._in_fence else found.start()
            else:
                unfinished = None if is_last else _UNFINISHED.search(text, position)
                end = unfinished.start() if unfinished else len(text)
                self._keep(text[position:end])
                position = end
                break
        self._held = text[position - 1 :]

    def _keep(self, text: str) -> None:
        if text:
            self.parts.append(text)
            self.size += len(text)

    def _skip_nested(self, nesting: _Nesting, text: str, start: int) -> int:
        for position in range(start, len(text)):
            letter = text[position]
            nesting.step(letter)
            if nesting.depth <= 0 and not nesting.in_string and letter in "}])\n":
                self._nesting = None
                return position + 1
        return len(text)


class Words:
    """Reads text that should be only what the character says."""

    def __init__(self) -> None:
        self.marks: Unmarker = Unmarker()
        self._prose: _Prose = _Prose()

    @property
    def size(self) -> int:
        return self._prose.size

    @property
    def has_machine_text(self) -> bool:
        return self._prose.has_machine_text or self.marks.has_hidden_call

    def feed(self, more: str, is_last: bool = False) -> None:
        restarts = self.marks.restarts
        shown = self.marks.feed(more, is_last)
        if self.marks.restarts != restarts:
            self._prose = _Prose()
        self._prose.feed(shown, is_last)

    def text(self) -> str:
        return storable("".join(self._prose.parts)).strip()


class JsonWords:
    """Reads text that should be one object, with the character's words under "reply"."""

    def __init__(self) -> None:
        self.marks: Unmarker = Unmarker()
        self._start_over()

    def _start_over(self) -> None:
        self.reply: Words = Words()
        self._shown: list[str] = []
        self._nesting: _Nesting = _Nesting()
        self._lead: str = ""
        self._held: str = ""
        self._stage: str = "before"

    def feed(self, more: str, is_last: bool = False) -> None:
        restarts = self.marks.restarts
        shown = self.marks.feed(more, is_last)
        if self.marks.restarts != restarts:
            self._start_over()
        self._shown.append(shown)
        if self._stage == "before":
            shown = self._find_reply(shown)
        if self._stage == "within":
            self._read_reply(self._held + shown)

    def is_blank(self) -> bool:
        return not "".join(self._shown).strip()

    def whole(self) -> object:
        """The object, out of any fence or sentence around it; None if there is none."""
        text = "".join(self._shown)
        return load(text[text.find("{") : text.rfind("}") + 1])

    def _find_reply(self, text: str) -> str:
        """Returns what follows the reply's opening quote."""
        nesting = self._nesting
        for position, letter in enumerate(text):
            if not letter.isspace():
                self._lead = self._lead[-15:] + letter
            # An object that follows a sentence may be a draft in a thought, so it is not followed.
            if not nesting.depth and not f"{_FENCE}json".startswith(self._lead.removesuffix("{")):
                self._stage = "after"
                break
            nesting.step(letter)
            if nesting.depth == 1 and nesting.in_string and self._lead.endswith('"reply":"'):
                self._stage = "within"
                return text[position + 1 :]
        return ""

    def _read_reply(self, text: str) -> None:
        found = _STRING_PART.match(text)
        end = found.end() if found else 0
        self.reply.feed(str(load(f'"{text[:end]}"')))
        self._held = text[end:]
        if self._held.startswith('"') or len(self._held) > _LONGEST_ESCAPE:
            self._stage = "after"
