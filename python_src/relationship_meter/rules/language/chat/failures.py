"""Why a request gave no reply, in the server's own words where it has any."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, Final

from ..decoding import load

_KINDS: Final = {401: "unauthorized", 403: "unauthorized", 408: "timeout", 429: "rate_limited"}
_BAD_REQUEST: Final = (400, 422)
# The names that servers give to errors, with the status that each stands for.
_NAMED_STATUSES: Final = {
    "api_key_invalid": 401,
    "authentication_error": 401,
    "invalid_api_key": 401,
    "unauthenticated": 401,
    "permission_denied": 403,
    "permission_error": 403,
    "insufficient_quota": 429,
    "rate_limit_error": 429,
    "rate_limit_exceeded": 429,
    "resource_exhausted": 429,
}
_BAD_KEY: Final = re.compile(
    "(?:incorrect|valid) api key|api key (?:is )?(?:not valid|invalid|expired)", re.IGNORECASE
)
_FEATURES: Final = re.compile("tool|function|schema|response_format|grammar", re.IGNORECASE)
_MOST_ROUTERS: Final = 3
_SHORTEST_TOKEN: Final = 8


class NoReplyError(Exception):
    """`may_try_another_way` says that a plainer request might succeed."""

    def __init__(self, kind: str, message: str, may_try_another_way: bool = False) -> None:
        super().__init__(message)
        self.kind: str = kind
        self.may_try_another_way: bool = may_try_another_way


def field(data: object, key: str, default: object) -> Any:
    """A dictionary's entry, or the default unless it is there and of the same type."""
    value = data.get(key) if isinstance(data, dict) else None
    return value if isinstance(value, type(default)) else default


def is_error(data: object) -> bool:
    """Whether the server has sent an error in place of a completion."""
    data = _out_of_list(data)
    return isinstance(data, dict) and (bool(data.get("error")) or data.get("object") == "error")


def refusal(http_status: int, text: str) -> NoReplyError:
    """The failure that an error status stands for, or an error in place of a completion."""
    if 300 <= http_status < 400:
        return NoReplyError("rejected", "The server redirects. Use its final address as base_url.")
    cause, errors = _read_error(text, _MOST_ROUTERS)
    status = _real_status(http_status, cause, errors)
    kind = _KINDS.get(status, "rejected" if 400 <= status < 500 else "server_error")
    # Servers also report a lack of tools or schemas under 404 or 500, so the words are checked.
    names_feature = status not in _KINDS and bool(_FEATURES.search(cause))
    message = f"The server answered {http_status}. {cause}"
    return NoReplyError(kind, message, status in _BAD_REQUEST or names_feature)


def without_secrets(message: str, api_key: str, headers: Mapping[str, str]) -> str:
    """Some servers repeat the key or the header that they refuse."""
    labels: dict[str, str] = {}
    for value in headers.values():
        # Of "Bearer TOKEN" or "session=TOKEN; theme=dark", a server may repeat only the token.
        tokens = [each for each in re.split("[ ,;=]", value) if len(each) >= _SHORTEST_TOKEN]
        labels |= dict.fromkeys([value.strip(), *tokens], "[header]")
    labels[api_key] = "[key]"
    patterns = [
        # A value as short as "1" is hidden only where it is a whole word.
        re.escape(each) if len(each) >= _SHORTEST_TOKEN else rf"(?<!\w){re.escape(each)}(?!\w)"
        for each in sorted(filter(None, labels), key=len, reverse=True)
    ]
    if not patterns:
        return message
    return re.sub("|".join(patterns), lambda found: labels[found[0]], message)


def _real_status(http_status: int, cause: str, errors: list[object]) -> int:
    """A stream has sent 200 before it fails, and some servers answer a wrong key with 400."""
    if http_status in _KINDS:
        return http_status
    status = http_status
    for error in errors:
        reasons = [field(detail, "reason", "") for detail in field(error, "details", [])]
        for name in [*reasons, *[field(error, key, "") for key in ("code", "type", "status")]]:
            if name.lower() in _NAMED_STATUSES:
                return _NAMED_STATUSES[name.lower()]
        code = str(field(error, "code", 0) or field(error, "code", "") or field(error, "status", 0))
        if status < 300 and re.fullmatch("[45][0-9][0-9]", code):
            status = int(code)
    return 401 if status == 400 and _BAD_KEY.search(cause) else status


def _read_error(text: str, routers: int) -> tuple[str, list[object]]:
    """The cause in words, and the error objects: the server's, then any that it passes on."""
    data = _out_of_list(load(text))
    error = field(data, "error", {}) or data
    said: str = field(data, "error", "") or field(error, "message", "") or field(data, "detail", "")
    # A router's own message is only "Provider returned error".
    passed_on = field(field(error, "metadata", {}), "raw", "")
    if not (passed_on and routers):
        return said or text, [error]
    cause, errors = _read_error(passed_on, routers - 1)
    return f"{said}: {cause}", [error, *errors]


def _out_of_list(data: object) -> object:
    """Google sends its error in a list."""
    return data[0] if isinstance(data, list) and data else data
