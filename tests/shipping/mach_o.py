"""Reads what macOS would check in a library."""

import hashlib
import struct

from macholib import mach_o
from macholib.MachO import MachO

_CODE_DIRECTORY = 0xFADE0C02
_HASHES = {1: "sha1", 2: "sha256"}
_EXTERNAL, _KIND = 0x01, 0x0E


class Slice:
    """One processor's part of a library."""

    def __init__(self, header, data):
        self._header = header
        self.data = data[header.offset : header.offset + header.size]
        self.processor = mach_o.CPU_TYPE_NAMES[header.header.cputype]
        self.loads = [name for _, _, name in header.walkRelocatables()]

    def _command(self, *kinds):
        return next((body for head, body, _ in self._header.commands if head.cmd in kinds), None)

    @property
    def oldest_macos(self):
        return self._command(mach_o.LC_BUILD_VERSION).minos >> 16

    def symbols(self, defined):
        table = self._command(mach_o.LC_SYMTAB)
        entries = self.data[table.symoff : table.symoff + 16 * table.nsyms]
        return {
            self.data[table.stroff + name : self.data.index(0, table.stroff + name)].decode()
            for name, flags, *_ in struct.iter_unpack("<IBBHQ", entries)
            if flags & _EXTERNAL and bool(flags & _KIND) == defined
        }

    @property
    def signature(self):
        """ "none", or whether the signature's hashes match every page: "intact" or "broken"."""
        command = self._command(mach_o.LC_CODE_SIGNATURE)
        if command is None:
            return "none"
        blob = self.data[command.dataoff :]
        (count,) = struct.unpack_from(">I", blob, 8)
        parts = [blob[start:] for _, start in struct.iter_unpack(">II", blob[12 : 12 + 8 * count])]
        directories = [part for part in parts if int.from_bytes(part[:4]) == _CODE_DIRECTORY]
        holds = directories and all(self._matches(each, command.dataoff) for each in directories)
        return "intact" if holds else "broken"

    def _matches(self, directory, signed_size):
        start, _, _, count, limit, size, kind, _, power = struct.unpack_from(">5I4B", directory, 16)
        code, page = self.data[:limit], 1 << power
        pages = [code[offset : offset + page] for offset in range(0, limit, page)]
        actual = b"".join(hashlib.new(_HASHES[kind], each).digest()[:size] for each in pages)
        return limit == signed_size and actual == directory[start : start + count * size]


def slices(path):
    """A library's parts, by processor."""
    data = path.read_bytes()
    found = [
        Slice(header, data) for header in MachO(str(path), allow_unknown_load_commands=True).headers
    ]
    return {each.processor: each for each in found}
