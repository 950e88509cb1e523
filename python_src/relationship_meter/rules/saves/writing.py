"""Writes a world's file in short steps. Each `yield` is a place where play may go on."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterable, Iterator
from typing import Any

from . import backups, disk, documents, text
from .errors import SaveError
from .held_world import HeldWorld
from .rulebook import Rulebook


def steps(world: HeldWorld, path: str, is_in_background: bool) -> Generator[None, None, None]:
    """No file takes another's place before the last step. It raises `OSError` or `SaveError`."""
    # The only wall clock in the rules. It labels the file, and nothing in play reads it.
    stamp = {"written_at": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time()))}
    document = yield from _write_document(world)
    world.release()
    head = {key: document.pop(key) for key in list(document)[:2]}
    blocks = yield from _gather(text.encode(head | stamp | document))
    document.clear()
    with disk.Drafts(path, flushes_each_block=is_in_background) as drafts:
        yield from _draft_backup(drafts, path)
        yield from drafts.write(path, blocks)
        drafts.commit()
    backups.note_good(blocks)


def _write_document(world: HeldWorld) -> Generator[None, None, dict[str, Any]]:
    """Each entry is turned into text at once, since text is far smaller."""
    book = Rulebook()
    entries, cast = [], []
    for pair in world.pairs():
        entries.append(text.encode_line(documents.write_entry(pair, world.play, book)))
        yield
    for entry in documents.write_cast(world.characters, book):
        cast.append(text.encode_line(entry))
        yield
    return documents.put_together(world.play, book, cast, entries)


def _draft_backup(drafts: disk.Drafts, path: str) -> Iterator[None]:
    try:
        previous = yield from _gather(disk.read_blocks(path, text.check_size))
        yield from backups.check(previous)
    except FileNotFoundError:
        pass
    except SaveError:
        # It must not become the backup, but a person or a newer release may yet read it.
        drafts.move(path, path + backups.DAMAGED_SUFFIX)
    else:
        yield from drafts.write(path + backups.SUFFIX, previous)


def _gather(pieces: Iterable[bytes]) -> Generator[None, None, list[bytes]]:
    blocks = []
    for block in disk.in_blocks(pieces):
        hash(block)  # Bytes remember their hash, so the file's fingerprint then takes no time.
        blocks.append(block)
        text.check_size(sum(map(len, blocks)))
        yield
    return blocks
