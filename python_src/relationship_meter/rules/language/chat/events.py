"""Reading a stream of server-sent events, as its text arrives."""

from __future__ import annotations

from typing import Final, NamedTuple

from ..decoding import load

DONE: Final = "[DONE]"


class Event(NamedTuple):
    text: str
    data: object
    """What the text holds, or None if it is not JSON."""
    is_error: bool


class EventReader:
    """Takes text whose lines all end in a line feed."""

    def __init__(self) -> None:
        self._unread: list[str] = []
        self._lines: list[str] = []
        self._is_error: bool = False
        self._events: list[Event] = []

    def feed(self, text: str) -> list[Event]:
        self._unread.append(text)
        if "\n" in text:
            *lines, rest = "".join(self._unread).split("\n")
            self._unread = [rest]
            for line in lines:
                self._read_line(line)
        events, self._events = self._events, []
        return events

    def _read_line(self, line: str) -> None:
        name, _, value = line.lstrip("\ufeff").partition(":")
        value = value.removeprefix(" ")
        if not line.strip():
            self._end_event()
        elif name == "event":
            self._is_error = value.strip() == "error"
        elif name in ("data", "error"):  # llama.cpp has sent its errors in a field of that name.
            self._is_error |= name == "error"
            self._lines.append(value)
            # Some servers leave out the blank line, so an event also ends once it is complete.
            data = load(value) if len(self._lines) == 1 else None
            if isinstance(data, dict) or value.strip() == DONE:
                self._end_event(data)

    def _end_event(self, data: object = None) -> None:
        text = "\n".join(self._lines).strip()
        if text:
            self._events.append(Event(text, load(text) if data is None else data, self._is_error))
        self._lines, self._is_error = [], False
