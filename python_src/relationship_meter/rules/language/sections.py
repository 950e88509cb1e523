"""Fitting a prompt's sections into its length."""

from __future__ import annotations

from typing import Final

from .wording import one_line

_BULLET: Final = "\n- "
_SHORT_LINE: Final = 1000


class Section:
    """A list under a heading, with its most important lines first.

    It is sure of `share` characters, and may also use those that the other sections leave.
    """

    def __init__(self, heading: str, lines: list[str], share: int) -> None:
        self.heading: str = f"\n\n## {heading}"
        self.share: int = share
        self._lines: list[str] = lines
        self._shown: list[str] = [""] * len(lines)

    def fill(self, room: int, line_length: int) -> int:
        """Shows more lines, or longer ones, within `room` characters. Returns how many it used."""
        used = 0
        for index, line in enumerate(self._lines):
            text = one_line(line, line_length)
            growth = len(_BULLET + text) - len(self._shown[index])
            if text and used + growth <= room:
                self._shown[index] = _BULLET + text
                used += growth
        return used

    def text(self) -> str:
        lines = "".join(self._shown)
        return self.heading + lines if lines else ""


def fit(opening: str, sections: list[Section], limit: int) -> str:
    """The whole text. A line is cut or left out only if there is no room for it within `limit`."""
    room = limit - len(opening) - sum([len(section.heading) for section in sections])
    for section in sections:
        room -= section.fill(min(section.share, room), _SHORT_LINE)
    for line_length in (_SHORT_LINE, limit):
        for section in sections:
            room -= section.fill(room, line_length)
    return opening + "".join([section.text() for section in sections])
