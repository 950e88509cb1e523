"""Why a request gave no reply, in the server's own words where it has any."""

from __future__ import annotations

import re
from typing import Any, Final

from ..decoding import load

_KINDS: Final = {401: "unauthorized", 403: "unauthorized", 408: "timeout", 429: "rate_limited"}
_BAD_REQUEST: Final = (400, 422)
_FEATURES: Final = re.compile("tool|function|schema|response_format|grammar", re.IGNORECASE)
_RELAYS: Final = 3


class NoReplyError(Exception):
    """`is_about_way` says that asking in another way might mend it."""

    def __init__(self, kind: str, message: str, is_about_way: bool = False) -> None:
        super().__init__(message)
        self.kind: str = kind
        self.is_about_way: bool = is_about_way


def field(data: object, key: str, default: object) -> Any:
    """A dictionary's entry, or the default unless it is there and of the same type."""
    value = data.get(key) if isinstance(data, dict) else None
    return value if isinstance(value, type(default)) else default


def refusal(status: int, text: str) -> NoReplyError:
    """The failure that an error status stands for, or an error in place of a completion."""
    if 300 <= status < 400:
        return NoReplyError("rejected", "The server redirects. Use its final address as base_url.")
    kind = _KINDS.get(status, "rejected" if 400 <= status < 500 else "server_error")
    cause = _cause(text, _RELAYS)
    # No status means "this model has no tools": servers also say it in words, under 404 or 500.
    names_feature = status not in _KINDS and bool(_FEATURES.search(cause))
    message = f"The server answered {status}. {cause}"
    return NoReplyError(kind, message, status in _BAD_REQUEST or names_feature)


def _cause(text: str, relays: int) -> str:
    data: Any = load(text)
    if isinstance(data, list) and data:  # Google sends its error in a list.
        data = data[0]
    error = field(data, "error", {}) or data
    said: str = field(data, "error", "") or field(error, "message", "") or field(data, "detail", "")
    # A router's own message is only "Provider returned error".
    raw = field(field(error, "metadata", {}), "raw", "")
    return f"{said}: {_cause(raw, relays - 1)}" if raw and relays else said or text
