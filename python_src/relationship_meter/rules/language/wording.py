"""Text and numbers as a prompt shows them."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from typing import Final

from ..base.units import to_float

Translate = Callable[[str, str], str]
"""Takes a text of the game's and what kind it is, such as "reason"."""
QUOTED_LENGTH: Final = 240
"""The most that is shown of one text from a player or a model."""
_JOINERS: Final = "\u200c\u200d"
"""The only invisible characters kept, because emoji and Persian need them."""
_INVISIBLE: Final = ("Cc", "Cf", "Cs")
# Servers read markers such as <|im_start|> and [INST] as the start of a new turn.
_SAFE_LOOKALIKES: Final = str.maketrans('"\\<>[]', "'/‹›()")


def one_line(text: str, limit: int) -> str:
    """At most `limit` characters, with no line break and nothing invisible."""
    spaced = " ".join(text.split())[: 4 * limit]
    visible = [c for c in spaced if c in _JOINERS or unicodedata.category(c) not in _INVISIBLE]
    line = "".join(visible).strip()
    return line if len(line) <= limit else line[: limit - 1] + "…"


def quote(text: str, limit: int = QUOTED_LENGTH) -> str:
    """Quotes a player's or a model's text, so that it cannot end the quote or the line."""
    return f'"{one_line(text, limit).translate(_SAFE_LOOKALIKES)}"'


def figure(units: int) -> str:
    """A value to at most three decimals."""
    digits = f"{to_float(units):.3f}".rstrip("0").rstrip(".")
    return "0" if digits == "-0" else digits


def days(count: int) -> str:
    return "1 day" if count == 1 else f"{count} days"


def days_ago(count: int) -> str:
    return f"{days(count)} ago" if count > 0 else "today"
