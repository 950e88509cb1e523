"""Users' text, made safe to print."""

from __future__ import annotations

import re
from typing import Final

_CONTROL: Final = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Control characters spelt out, since a terminal would obey them and XML forbids them."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)
