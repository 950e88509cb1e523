"""Edits of compiled libraries, done here because no host has the tools for every platform."""

import struct

_ELF_SECTION = struct.Struct("<IIQQQQIIQQ")
_SECTION_IS_LOADED = 0x2
_SECTION_HAS_NO_BYTES = 8
_FAT_MAGIC = 0xCAFEBABE
_FAT_ALIGNMENT_POWER = 14


def strip_elf(data: bytes) -> bytes:
    """A 64-bit library without the debugging data and symbols that follow its loaded sections."""
    (table,) = struct.unpack_from("<Q", data, 0x28)
    count, names_index = struct.unpack_from("<HH", data, 0x3C)
    sections = list(_ELF_SECTION.iter_unpack(data[table : table + count * _ELF_SECTION.size]))
    last_loaded = max(i for i, section in enumerate(sections) if section[2] & _SECTION_IS_LOADED)
    kept = sections[: last_loaded + 1]
    end = max(section[4] + section[5] for section in kept if section[1] != _SECTION_HAS_NO_BYTES)

    names = sections[names_index]
    result = bytearray(data[:end] + data[names[4] : names[4] + names[5]])
    kept.append((*names[:4], end, *names[5:]))
    result += bytes(-len(result) % 8)
    struct.pack_into("<Q", result, 0x28, len(result))
    struct.pack_into("<HH", result, 0x3C, len(kept), len(kept) - 1)
    return bytes(result) + b"".join(_ELF_SECTION.pack(*section) for section in kept)


def use_windows_own_runtime(data: bytes) -> bytes:
    """A DLL that takes memcpy and the like from a library that is part of Windows 10.

    Microsoft's compiler takes them from vcruntime140.dll, which a player may lack and which only
    a licensee of that compiler may pass on.
    """
    name = b"VCRUNTIME140.dll\0"
    return data.replace(name, b"ucrtbase.dll".ljust(len(name), b"\0"))


def join_mach_o(slices: list[bytes]) -> bytes:
    """One universal macOS library. Each slice is unchanged, so its signature still holds."""
    result = bytearray(struct.pack(">II", _FAT_MAGIC, len(slices)) + bytes(20 * len(slices)))
    for index, data in enumerate(slices):
        result += bytes(-len(result) % (1 << _FAT_ALIGNMENT_POWER))
        processor = struct.unpack_from("<II", data, 4)
        entry = (*processor, len(result), len(data), _FAT_ALIGNMENT_POWER)
        struct.pack_into(">5I", result, 8 + 20 * index, *entry)
        result += data
    return bytes(result)
