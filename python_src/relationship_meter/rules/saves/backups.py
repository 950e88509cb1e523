"""Whether the file that a save is about to replace is sound enough to become the backup."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Final

from ..base.errors import RelationshipError
from . import documents, text

SUFFIX: Final = ".bak"
DAMAGED_SUFFIX: Final = ".damaged"

_known_good: Final[deque[int]] = deque(maxlen=64)
"""Fingerprints of contents lately written or read, which need no second reading."""


def note_good(blocks: Iterable[bytes]) -> None:
    _known_good.append(_fingerprint(blocks))


def check(blocks: list[bytes]) -> Iterator[None]:
    """Work in short steps, and raise `SaveError` if these are not a save that would load."""
    if _fingerprint(blocks) in _known_good:
        return
    content = b"".join(blocks)
    yield
    try:
        head, entries = text.decode_by_line(content)
        check_entry = documents.entry_checker(head)
        for entry in entries:
            yield
            check_entry(entry)
    except RelationshipError:
        # It may only be laid out in another way, as by an editor.
        documents.read_world(text.decode(content))


def _fingerprint(blocks: Iterable[bytes]) -> int:
    return hash(tuple(map(hash, blocks)))
