"""Finding the JSON object in what a model wrote."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any, Final

from ..base.errors import show
from .tool import NAME

MAX_LENGTH: Final = 65_536
_WRAPPINGS: Final = 6
_FENCED: Final = re.compile(r"```[a-zA-Z0-9]*(.*)```", re.DOTALL)


class UnreadableError(Exception):
    """What a model wrote cannot be used. The message is worded for the model."""


def decode(arguments: object) -> Mapping[Any, object]:
    """The fields, out of any fence, second encoding or whole tool call around them."""
    for _ in range(_WRAPPINGS):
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
    fenced = None if text.startswith(("{", '"')) else _FENCED.search(text)
    if fenced:
        text = fenced[1].strip()
    if not text:
        raise UnreadableError("The evaluation is empty. Send one JSON object; {} changes no score.")
    try:
        # Models put raw line breaks in strings, which only the strict reader refuses.
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        raise UnreadableError(
            "The evaluation is cut off or is not valid JSON. Send it again as one complete JSON "
            "object."
        ) from None
