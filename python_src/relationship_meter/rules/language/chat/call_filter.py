"""Taking out a call that a model has written as text, as the text arrives.

Braces and code fences are speech, unless they hold the tool's name or one of its fields.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final

from ..tool import FIXED_FIELDS, NAME


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, texts))


FENCE: Final = "```"
_NAMES: Final = [lead + NAME for lead in ("", "[", "call:", "functions.")]
_NAME_STARTS: Final = [name[:end] for name in _NAMES for end in range(1, len(name))]
_BRACE: Final = r"(?:\[\s{0,64})?\{\s{0,64}"
_KEY: Final = r"""["']?\w{0,40}["']?\s{0,4}"""
_OPENING: Final = re.compile(
    rf"{FENCE}|{_BRACE}(?:\}}|{_KEY}:)|(?P<name>(?<!\w)(?:{_any_of(_NAMES)}))"
)
_UNFINISHED: Final = re.compile(
    rf"(?:``?|\[\s{{0,64}}|{_BRACE}{_KEY}|(?<!\w)(?:{_any_of(_NAME_STARTS)}))\Z"
)
_LONGEST_OPENING: Final = 200
_CALL_KEYS: Final = (*FIXED_FIELDS, "evaluation", "reply", "arguments", "parameters")
_FENCE_LABELS: Final = "tool_code|tool_calls?|think|thinking|thoughts?|reasoning"
_HIDDEN_FENCE: Final = rf"\A{FENCE}(?:(?:{_FENCE_LABELS})\s|json\s*\{{\s*\}})"
_SENTENCE_ENDS: Final = "\n.!?…*。！？"


class Nesting:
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


class CallFilter:
    """Collects the speech in `parts`. `axes` are the fields that the tool has for this profile."""

    def __init__(self, axes: Iterable[str]) -> None:
        self.parts: list[str] = []
        self.size: int = 0
        self.has_call: bool = False
        keys = _any_of([*_CALL_KEYS, *axes])
        self._sign_of_call: re.Pattern[str] = re.compile(
            rf"""{NAME}|{_HIDDEN_FENCE}|(?<!\w)(?:{keys})(?:_\w{{1,20}})?["']?\s{{0,4}}:""", re.I
        )
        # What may be a call. It is held until the first letter after its end has come.
        self._held: list[str] = []
        self._stage: str = "speech"
        self._nesting: Nesting = Nesting()
        self._is_named: bool = False
        self._last_letter: str = "\n"
        # It starts with the last letter read, which tells where a word begins.
        self._unread: str = " "

    def feed(self, more: str, is_last: bool) -> None:
        text, position = self._unread + more, 1
        # What begins here may yet turn out to be an opening, and take in a later match.
        tail = None if is_last else _UNFINISHED.search(text, max(len(text) - _LONGEST_OPENING, 1))
        undecided = tail.start() if tail else len(text)
        while position < len(text):
            if self._stage == "brackets":
                position = self._read_brackets(text, position)
            elif self._stage == "after":
                position = self._read_after(text, position)
            elif self._stage == "fence":
                position = self._read_fence(text, position, is_last)
                if self._stage == "fence":
                    break
            elif (found := _OPENING.search(text, position)) and not (
                position <= undecided < found.start()
            ):
                self._keep(text[position : found.start()])
                position = self._open(found)
            else:
                unfinished = None if is_last else _UNFINISHED.search(text, position)
                end = unfinished.start() if unfinished else len(text)
                self._keep(text[position:end])
                position = end
                break
        self._unread = text[position - 1 :]
        if is_last and self._held:
            self._decide("\n")

    def _open(self, found: re.Match[str]) -> int:
        self._is_named = bool(found["name"])
        if found[0] == FENCE:
            self._stage, self._held = "fence", [FENCE]
            return found.end()
        self._stage, self._nesting = "brackets", Nesting()
        return found.start()

    def _read_fence(self, text: str, start: int, is_last: bool) -> int:
        found = text.find(FENCE, start)
        if found >= 0:
            end, self._stage = found + len(FENCE), "after"
        else:
            end = len(text) if is_last else max(start, len(text) - len(FENCE))
        self._held.append(text[start:end])
        return end

    def _read_brackets(self, text: str, start: int) -> int:
        nesting, end = self._nesting, len(text)
        for position in range(start, end):
            nesting.step(text[position])
            if nesting.depth <= 0 and not nesting.in_string and text[position] in "}])\n":
                end, self._stage = position + 1, "after"
                break
        self._held.append(text[start:end])
        return end

    def _read_after(self, text: str, position: int) -> int:
        if text[position] in " \t":
            self._held.append(text[position])
            return position + 1
        self._decide(text[position])
        return position

    def _decide(self, next_letter: str) -> None:
        held = "".join(self._held)
        self._held, self._stage = [], "speech"
        if held.strip() == "{}":
            is_call = self._last_letter == "\n" and next_letter in "\r\n"
        else:
            is_quoted = not self._is_named and _is_in_sentence(self._last_letter, next_letter)
            is_call = not is_quoted and bool(self._sign_of_call.search(held))
        self.has_call |= is_call
        self._keep(held[len(held.rstrip(" \t")) :] if is_call else held)

    def _keep(self, text: str) -> None:
        if text:
            self.parts.append(text)
            self.size += len(text)
            self._last_letter = text.rstrip(" \t")[-1:] or self._last_letter


def _is_in_sentence(letter_before: str, letter_after: str) -> bool:
    """Whether what stands between these letters is part of a sentence, and so is only quoted."""
    if letter_before.isalnum() or letter_before == "," or letter_after.islower():
        return True
    return letter_before not in _SENTENCE_ENDS and letter_after not in "\r\n"
