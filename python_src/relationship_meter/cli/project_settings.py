"""Edits project.godot in place: whatever we do not change keeps its bytes."""

import re
from dataclasses import dataclass
from pathlib import Path

from relationship_meter.cli.console import CommandError
from relationship_meter.cli.files import replace_file

_GODOT_4_FORMAT = "5"
# A byte-order mark, as Windows editors write, is only a blank to us.
_BLANK = re.compile(r"(?:[\s\ufeff]+|;[^\r\n]*)*")
_SECTION = re.compile(r"\[([^\]\r\n]*)\]")
_KEY = re.compile(r'("(?:[^"\\]|\\.)*"|[^=\r\n]+?)[ \t]*=\s*')
_VALUE_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|;[^\r\n]*|.', re.DOTALL)
_STRING_OR_COMMENT = re.compile(r'"((?:[^"\\]|\\.)*)"|;[^\r\n]*', re.DOTALL)
_LINE_REST = re.compile(r"[ \t]*(?:;[^\r\n]*)?")
_HEADING_REST = re.compile(_LINE_REST.pattern + r"(?:\r?\n(?=\r?\n))?")


@dataclass(frozen=True)
class _Entry:
    """Where a value lies in the text. A section's heading is an entry with no key."""

    section: str
    key: str
    start: int
    end: int


class ProjectSettings:
    """The settings of a Godot 4 project. Values are text, as Godot writes them."""

    def __init__(self, project: Path) -> None:
        self.path = project / "project.godot"
        if not self.path.is_file():
            raise CommandError(
                f"{project} is not a Godot project: it has no project.godot. Name the folder "
                "that has one, or create the project in Godot first."
            )
        self._text = self.path.read_bytes().decode("utf-8", "surrogateescape")
        if "\0" in self._text:
            raise CommandError(
                f"{self.path} is not UTF-8 text, so Godot cannot read it. Save it as UTF-8."
            )
        self._newline = "\r\n" if "\r\n" in self._text else "\n"
        found = self.get("", "config_version")
        if found != _GODOT_4_FORMAT:
            raise CommandError(
                f"{project} is not a Godot 4 project: its config_version is {found or 'missing'}, "
                f"not {_GODOT_4_FORMAT}. Open it in Godot 4.5 or newer first, which converts it."
            )

    def get(self, section: str, key: str) -> str | None:
        entry = self._find(section, key)
        return self._text[entry.start : entry.end] if entry else None

    def strings(self, section: str, key: str) -> list[str]:
        """The quoted strings in a value."""
        matches = _STRING_OR_COMMENT.finditer(self.get(section, key) or "")
        return [match[1] for match in matches if match[1] is not None]

    def set(self, section: str, key: str, value: str, first: bool = False) -> None:
        """Change a value, or add it at the end (or the start) of its section."""
        if entry := self._find(section, key):
            self._splice(entry.start, entry.end, value)
        elif entries := [each for each in self._entries() if each.section == section]:
            # After any comment on that line, and after the empty line under a heading.
            rest = (_HEADING_REST if first else _LINE_REST).match(
                self._text, entries[0 if first else -1].end
            )
            assert rest is not None
            self._splice(rest.end(), rest.end(), f"{self._newline}{key}={value}")
        else:
            lines = ["", f"[{section}]", "", f"{key}={value}", ""]
            ended = self._text.endswith("\n")
            self._text += self._newline.join(lines if ended else ["", *lines])

    def add_string(self, section: str, key: str, item: str) -> None:
        """Add an item to a PackedStringArray that lacks it."""
        entry = self._find(section, key)
        value = self.get(section, key) or ""
        if entry is None:
            self.set(section, key, f'PackedStringArray("{item}")')
        elif not value.endswith((")", "]")):
            raise self._unreadable(entry.start, f"{key} is not a list")
        elif item not in self.strings(section, key):
            items = [each for each in _STRING_OR_COMMENT.finditer(value) if each[1] is not None]
            place = entry.start + items[-1].end() if items else entry.end - 1
            self._splice(place, place, f', "{item}"' if items else f'"{item}"')

    def save(self) -> None:
        replace_file(self.path, self._text.encode("utf-8", "surrogateescape"))

    def _splice(self, start: int, end: int, text: str) -> None:
        self._text = self._text[:start] + text + self._text[end:]

    def _find(self, section: str, key: str) -> _Entry | None:
        """The last entry of this name, which is the one that Godot obeys."""
        matching = [each for each in self._entries() if (each.section, each.key) == (section, key)]
        return matching[-1] if matching else None

    def _entries(self) -> list[_Entry]:
        entries = []
        section = ""
        position = 0
        while (blank := _BLANK.match(self._text, position)) and blank.end() < len(self._text):
            if heading := _SECTION.match(self._text, blank.end()):
                section = heading[1].strip()
                entries.append(_Entry(section, "", heading.start(), heading.end()))
            elif key := _KEY.match(self._text, blank.end()):
                end = self._value_end(key.end())
                entries.append(_Entry(section, key[1].strip('"'), key.end(), end))
            else:
                raise self._unreadable(blank.end(), "this is no setting, section or `;` comment")
            position = entries[-1].end
        return entries

    def _value_end(self, start: int) -> int:
        """A value runs to the end of its line, or on until its brackets and quotes close."""
        depth = 0
        end = start
        for match in _VALUE_TOKEN.finditer(self._text, start):
            token = match[0]
            if token == '"':
                raise self._unreadable(match.start(), "a quote is never closed")
            if depth == 0 and token in "\r\n":
                break
            depth += (token in "([{") - (token in ")]}")
            if not token.isspace() and not token.startswith(";"):
                end = match.end()
        if depth:
            raise self._unreadable(start, "the brackets do not match")
        return end

    def _unreadable(self, position: int, problem: str) -> CommandError:
        line = self._text.count("\n", 0, position) + 1
        return CommandError(f"{self.path}, line {line}: {problem}. Mend it, then run this again.")
