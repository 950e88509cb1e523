"""The assistant's message, whole or put together from a stream. Any field may be mistyped."""

from __future__ import annotations

import json
from typing import Any, Final

from ..tool import NAME
from .failures import field

_Data = dict[str, Any]
# What servers want back with a call: reasoning as text, and as blocks that may be signed.
_REASONING_TEXTS: Final = ("reasoning_content", "reasoning")
_REASONING_BLOCKS: Final = ("reasoning_details", "thinking_blocks")
_BLOCK_TEXTS: Final = ("text", "summary", "thinking")


class _Pieces:
    """An object that arrives in pieces. The fields named in `texts` are joined, and others kept."""

    def __init__(self, *texts: str) -> None:
        self.fields: _Data = {}
        self._names: tuple[str, ...] = texts
        self._texts: dict[str, list[str]] = {}

    def add(self, piece: _Data) -> None:
        for key, value in piece.items():
            if key in self._names and isinstance(value, str):
                self._texts.setdefault(key, []).append(value)
            elif value or key not in self.fields:
                self.fields[key] = value

    def whole(self) -> _Data:
        return self.fields | {key: "".join(parts) for key, parts in self._texts.items()}


class Message:
    def __init__(self) -> None:
        self.has_call: bool = False
        self.has_reasoning: bool = False
        self._fields: _Pieces = _Pieces("content", "refusal", *_REASONING_TEXTS)
        self._blocks: dict[str, list[_Pieces]] = {}
        self._calls: list[tuple[_Pieces, _Pieces]] = []
        self._call_by_index: dict[int, tuple[_Pieces, _Pieces]] = {}

    def add(self, piece: _Data, is_delta: bool) -> str:
        """Takes a delta or the whole message, and returns its content."""
        parts = [part for part in field(piece, "content", []) if field(part, "type", "") == "text"]
        content: str = field(piece, "content", "") + "".join([field(p, "text", "") for p in parts])
        kept = {
            key: piece[key]
            for key in ("refusal", "extra_content", *_REASONING_TEXTS)
            if key in piece
        }
        self._fields.add(kept | {"content": content})
        self.has_reasoning |= any(piece.get(key) for key in (*_REASONING_TEXTS, *_REASONING_BLOCKS))
        for key in _REASONING_BLOCKS:
            for block in field(piece, key, []):
                if isinstance(block, dict):
                    self._add_block(self._blocks.setdefault(key, []), block, is_delta)
        for call in field(piece, "tool_calls", []):
            if isinstance(call, dict):
                self._add_call(call, is_delta)
        return content

    def text(self, key: str) -> str:
        return str(field(self._fields.whole(), key, ""))

    def call(self) -> _Data:
        """The first call of the evaluation tool, with any signature on it; empty if none."""
        for call, function in self._calls:
            if function.fields.get("name") == NAME:
                arguments = function.whole().get("arguments") or function.fields.get("arguments")
                if not isinstance(arguments, str):
                    arguments = json.dumps(arguments or {})
                return call.fields | {
                    "id": field(call.fields, "id", "") or "call00001",
                    "type": "function",
                    "function": {"name": NAME, "arguments": arguments},
                }
        return {}

    def to_send_back(self) -> _Data:
        own = {key: value for key, value in self._fields.whole().items() if value is not None}
        own.pop("refusal", None)
        blocks = {key: [each.whole() for each in found] for key, found in self._blocks.items()}
        return {"role": "assistant", **own, **blocks, "tool_calls": [self.call()]}

    def _add_block(self, blocks: list[_Pieces], block: _Data, is_delta: bool) -> None:
        # A signature covers a block's whole text, so the pieces must be one block again.
        last = blocks[-1].fields if blocks else {}
        is_closed = not (blocks and is_delta) or last.get("data") or last.get("signature")
        if is_closed or any(last.get(key) != block.get(key) for key in ("type", "index")):
            blocks.append(_Pieces(*_BLOCK_TEXTS))
        blocks[-1].add(block)

    def _add_call(self, piece: _Data, is_delta: bool) -> None:
        index, function = field(piece, "index", 0), field(piece, "function", {})
        call = self._call_by_index.get(index) if is_delta else None
        # Some servers give every call the same index, or none.
        is_another = function.get("name") and call and call[1].fields.get("name")
        if not call or (is_another and piece.get("id", "") not in (None, call[0].fields.get("id"))):
            call = self._call_by_index[index] = (_Pieces(), _Pieces("arguments"))
            self._calls.append(call)
        call[0].add({key: value for key, value in piece.items() if key != "index"})
        call[1].add(function)
        self.has_call |= function.get("name") == NAME
