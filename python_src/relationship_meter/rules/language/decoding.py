"""Finding the JSON object in what a model wrote."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, Final

from ..base.errors import show
from .tool import NAME

MAX_LENGTH: Final = 65_536
_MOST_WRAPPINGS: Final = 6
_FENCE: Final = "```"
_LANGUAGE_LETTERS: Final = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
# Models put raw line breaks in strings, which only the strict reader refuses.
_DECODER: Final = json.JSONDecoder(strict=False)


class UnreadableError(Exception):
    """What a model wrote cannot be used. The message is worded for the model."""


def decode(arguments: object) -> Mapping[Any, object]:
    """Returns the fields. They may be in a code fence, encoded twice, or in a whole tool call."""
    for _ in range(_MOST_WRAPPINGS):
        if isinstance(arguments, str):
            arguments = _parse(arguments)
        elif not isinstance(arguments, Mapping):
            break
        elif arguments.get("name") == NAME and "arguments" in arguments:
            arguments = arguments["arguments"]
        elif arguments.get("name") == NAME and "parameters" in arguments:
            arguments = arguments["parameters"]
        else:
            return arguments
    raise UnreadableError(f"The evaluation is {show(arguments)}. Send one JSON object.")


def _parse(written: str) -> object:
    if len(written) > MAX_LENGTH:
        raise UnreadableError(f"The evaluation has {len(written)} characters. Send a shorter one.")
    text = written.removeprefix("\ufeff").strip()
    if not text.startswith(("{", '"')):
        text = _out_of_fence(text)
    if not text:
        raise UnreadableError("The evaluation is empty. Send one JSON object; {} changes no score.")
    data = load(text)
    if data is None and text != "null":
        raise UnreadableError(
            "The evaluation is cut off or is not valid JSON. Send it again as one complete JSON "
            "object."
        )
    return data


def _out_of_fence(text: str) -> str:
    inside, closed, _ = text.partition(_FENCE)[2].rpartition(_FENCE)
    return inside.lstrip(_LANGUAGE_LETTERS).strip() if closed else text


def load(text: str) -> object:
    """What a JSON text holds, or None if it is not JSON."""
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError):
        return None
