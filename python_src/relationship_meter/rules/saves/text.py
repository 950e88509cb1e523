"""A save as the bytes of a JSON file."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, Final

from ..base.shapes import Ambiguous
from .errors import SaveError

MAX_BYTES: Final = 2**30
MAX_DEPTH: Final = 32

_encode: Final = json.JSONEncoder(ensure_ascii=False, allow_nan=False, check_circular=False).encode
_BEFORE_ENTRIES: Final = b'\n  "relationships": [\n'
_AFTER_ENTRIES: Final = b"\n  ]\n}\n"
# Openers become 1 and closers -1, as signed bytes.
_AS_STEPS: Final = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_STRUCTURE: Final = bytes(set(range(256)) - set(b'"[]{}'))


def encode(document: dict[str, Any]) -> Iterator[bytes]:
    """UTF-8 in pieces, with a line for each relationship and for each part of a profile.

    A list of the document may hold what `encode_line` gave, in place of dictionaries.
    """
    yield from _lay_out(document, b"")
    yield b"\n"


def encode_line(value: object) -> bytes:
    return _encode(value).encode("utf-8")


def decode_by_line(content: bytes) -> tuple[object, Iterator[object]]:
    """Of a file that is laid out as `encode` does: all but the relationships, and each of those."""
    start = content.find(_BEFORE_ENTRIES)
    if start < 0 or not content.endswith(_AFTER_ENTRIES):
        raise SaveError("It does not have a line for each relationship.")
    start += len(_BEFORE_ENTRIES)
    entries = _decode_lines(content, start, len(content) - len(_AFTER_ENTRIES))
    return decode(content[:start] + _AFTER_ENTRIES), entries


def decode(content: bytes) -> object:
    """Read UTF-8, 16 or 32. The schema's readers refuse NaN and duplicate keys, by place."""
    check_size(len(content))
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise SaveError(
            f"Line {line} is not valid {encoding.upper().removesuffix('-SIG')} text. "
            "If the file was edited, save it as UTF-8."
        ) from None
    if not text or text.isspace():
        raise SaveError("It is empty.")
    _check_depth(content if encoding == "utf-8" else text.encode("utf-8"))
    try:
        # Not strict, since Godot's JSON leaves most control characters in a string unescaped.
        return json.loads(text, object_pairs_hook=_to_dictionary, strict=False)
    except json.JSONDecodeError as error:
        is_cut = error.msg.startswith("Unterminated") or error.pos >= len(text.rstrip())
        problem = "it is cut short" if is_cut else error.msg.removesuffix(" at")
        place = f"line {error.lineno}, column {error.colno}"
        raise SaveError(f"It is not valid JSON at {place}: {problem}.") from None
    except ValueError:
        raise SaveError("It holds a number with thousands of digits.") from None


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise SaveError(f"It has {size:,} bytes, and the limit is {MAX_BYTES:,}.", "too_large")


def _lay_out(data: dict[str, Any], margin: bytes) -> Iterator[bytes]:
    inner = margin + b"  "
    for position, (key, value) in enumerate(data.items()):
        yield b"%s\n%s%s: " % (b"," if position else b"{", inner, encode_line(key))
        if not (isinstance(value, list) and value and isinstance(value[0], (dict, bytes))):
            yield encode_line(value)
            continue
        for index, member in enumerate(value):
            yield (b",\n  " if index else b"[\n  ") + inner
            if key == "profiles":
                yield from _lay_out(member, inner + b"  ")
            else:
                yield member if isinstance(member, bytes) else encode_line(member)
        yield b"\n%s]" % inner
    yield b"\n%s}" % margin


def _decode_lines(content: bytes, start: int, end: int) -> Iterator[object]:
    while (stop := content.find(b",\n", start, end)) >= 0:
        yield decode(content[start:stop])
        start = stop + 1
    yield decode(content[start:end])


def _check_depth(content: bytes) -> None:
    """The parser recurses on the engine's own stack, so it must not see deep nesting."""
    if b"\\" in content:
        content = content.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = content.translate(_AS_STEPS, _NOT_STRUCTURE).replace(b'""', b"")
    steps = memoryview(b"".join(marks.split(b'"')[::2])).cast("b")
    if MAX_DEPTH + 1 in accumulate(steps):
        raise SaveError(f"It is nested more than {MAX_DEPTH} deep.", "too_large")


def _to_dictionary(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) == len(pairs):
        return data
    ambiguous = Ambiguous(data)
    # The first pair that is out of step with the distinct keys is the first repeat.
    keys = zip(pairs, [*data, None], strict=False)
    ambiguous.key = next(key for (key, _), expected in keys if key != expected)
    return ambiguous
