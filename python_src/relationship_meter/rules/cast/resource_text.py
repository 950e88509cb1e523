"""Godot's text resource format, read as plain data.

The engine's own loader would run any script that a file holds or points to. This runs nothing, and
needs no engine.
"""

from __future__ import annotations

import json
import re
from typing import Final, NamedTuple

from ..base.errors import RelationshipError, show

_MAX_DEPTH: Final = 32
_TOKEN: Final = re.compile(
    r'(?:\s|;[^\n]*)*+(?:[&^]?("(?:[^"\\]|\\.)*+")|([-+\w./]+|\S)|\Z)', re.DOTALL
)
_NUMBER: Final = re.compile(r"[-+]?(?:\d+(?:\.\d*)?(?:[eE][-+]?\d+)?|inf|nan)")
_WORDS: Final = {"true": True, "false": False, "null": None}


class Call(NamedTuple):
    """A value such as SubResource("id") or Array[String]([...])."""

    name: str
    arguments: list[object]


class Section(NamedTuple):
    tag: str
    attributes: dict[str, object]
    properties: dict[str, object]


def read_sections(text: str) -> list[Section]:
    return _Parser(text).sections()


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._end = 0
        self._next = ""
        self._take()

    def sections(self) -> list[Section]:
        sections = []
        while self._next:
            self._expect("[")
            tag, attributes = self._take(), self._assignments("]")
            self._expect("]")
            sections.append(Section(tag, attributes, self._assignments("[")))
        return sections

    def _assignments(self, until: str) -> dict[str, object]:
        values = {}
        while self._next not in (until, ""):
            name = self._take().strip('"')
            self._expect("=")
            values[name] = self._value(0)
        return values

    def _value(self, depth: int) -> object:
        if depth > _MAX_DEPTH:
            raise self._error("it is nested too deep")
        token = self._take()
        if token.startswith('"'):
            return self._string(token)
        if token in _WORDS:
            return _WORDS[token]
        if _NUMBER.fullmatch(token):
            return float(token)
        if token == "[":
            return self._values("]", depth)
        if token == "{":
            entries = self._values("}", depth, is_paired=True)
            return dict(zip(map(str, entries[::2]), entries[1::2], strict=False))
        if not token.isidentifier():
            raise self._error(f"{show(token)} is not a value")
        if self._next == "[":  # The types of a typed container.
            while self._take() not in ("]", ""):
                pass
        self._expect("(")
        if token == "Object":  # Its class, and then its properties as in a dictionary.
            self._take()
            self._expect(",")
            return Call(token, self._values(")", depth, is_paired=True))
        return Call(token, self._values(")", depth))

    def _values(self, closer: str, depth: int, is_paired: bool = False) -> list[object]:
        values: list[object] = []
        while self._next != closer:
            values.append(self._value(depth + 1))
            if self._next != closer:
                self._expect(":" if is_paired and len(values) % 2 else ",")
        self._take()
        return values

    def _string(self, token: str) -> str:
        try:
            return str(json.loads(token, strict=False))
        except ValueError:
            raise self._error(f"{show(token)} is not a string") from None

    def _take(self) -> str:
        found = _TOKEN.match(self._text, self._end)
        assert found  # The pattern takes any character, and the end.
        token, self._next, self._end = self._next, found[1] or found[2] or "", found.end()
        return token

    def _expect(self, token: str) -> None:
        if self._next != token:
            raise self._error(f"{show(token)} is missing")
        self._take()

    def _error(self, cause: str) -> RelationshipError:
        line = self._text.count("\n", 0, self._end) + 1
        return RelationshipError(f"At line {line}, {cause}. Save it again from Godot's editor.")
