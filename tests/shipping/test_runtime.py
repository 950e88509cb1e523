"""What the Linux runtime holds."""

import shutil
import struct
import sys
import zipfile

import pytest

from relationship_meter.cli.builder import build_addon, bytecode, cpython
from relationship_meter.cli.builder.binaries import join_mach_o
from relationship_meter.cli.builder.licences import licence_file
from relationship_meter.cli.builder.platforms import (
    ARCHIVE,
    LINUX,
    MACOS,
    RUNTIME_FOLDER,
    WEB,
    WINDOWS,
)
from relationship_meter.cli.builder.web import python
from relationship_meter.cli.console import CommandError
from relationship_meter.rules.compiled import LIBRARY, MARK

from .support import build_host, check_runtime, our_imports

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="runs the Linux build")


@pytest.fixture(scope="module")
def binaries():
    return build_addon([LINUX]) / "bin" / LINUX.folder


@on_linux
def test_every_module_that_we_import_is_shipped_and_outlasts_an_upgrade(binaries, tmp_path):
    game = shutil.copytree(binaries, tmp_path / "game")
    check_runtime([build_host(LINUX.targets[0], game / "host")], LINUX, env={})


def test_shipped_code_needs_only_the_standard_library():
    packages = {statement.split()[1].partition(".")[0] for statement in our_imports()}
    assert packages - sys.stdlib_module_names == {"gdbind", "relationship_meter"}


def test_the_archive_is_stored_bytecode_without_the_command_line(binaries):
    with zipfile.ZipFile(binaries / RUNTIME_FOLDER / ARCHIVE) as archive:
        entries = archive.infolist()
    assert {entry.compress_type for entry in entries} == {zipfile.ZIP_STORED}
    sources = {each.filename for each in entries if each.file_size and each.filename[-4:] != ".pyc"}
    assert sources <= {f"{MARK}.py"}
    assert not [entry for entry in entries if entry.filename.startswith("relationship_meter/cli")]


def test_the_shipped_modules_follow_the_imports():
    root = cpython.find(LINUX.targets[0], LINUX.standard_library)

    def shipped(*imports):
        ours = bytecode.Compiled({}, list(imports))
        library = bytecode.standard_library(root, ours.imports)
        compiled = bytecode.extension_modules(LINUX, LINUX.targets[0], ours, library)
        return {name.partition(".")[0] for name in [*library.files, *compiled]}

    assert shipped("bisect.insort") - shipped() == {"bisect", "_bisect"}
    with pytest.raises(CommandError, match="imports zlib"):
        shipped("zlib")


def test_the_web_has_each_compiled_module_that_the_desktop_ships(binaries):
    shipped = {path.name.partition(".")[0] for path in binaries.rglob(f"*{LINUX.module_suffix}")}
    assert "math" in shipped
    assert shipped - {LIBRARY} <= set(python.MODULES), "add it to MODULES in builder/web/python.py"


@pytest.mark.parametrize(
    ("platform", "more"),
    [
        (LINUX, ["Debugging data is removed"]),
        (MACOS, ["universal"]),
        (WEB, ["WebAssembly"]),
        (WINDOWS, ["ucrtbase.dll", "HACL* Contributors", "Jean-loup Gailly", "mingw-w64 project"]),
    ],
    ids=["linux", "macos", "web", "windows"],
)
def test_the_licence_file_has_every_notice_and_says_how_python_was_changed(platform, more):
    text = licence_file(platform).decode()
    notices = ["PYTHON SOFTWARE FOUNDATION LICENSE", "UNICODE LICENSE", "Zig contributors"]
    notices += ["Daan Leijen", "David M. Gay", "Marek Majkowski"]  # mimalloc, dtoa and SipHash
    assert [each for each in [*notices, "Changes made to Python", *more] if each not in text] == []
    assert "\r" not in text, "Git would change the line ends, and so the checksum"


def test_a_universal_library_holds_each_slice_unchanged_on_a_page_boundary():
    slices = [struct.pack("<III", 0xFEEDFACF, processor, 3) + b"code" for processor in (12, 7)]
    joined = join_mach_o(slices)
    assert struct.unpack_from(">II", joined) == (0xCAFEBABE, 2)
    assert struct.unpack_from(">10I", joined, 8) == (12, 3, 16384, 16, 14, 7, 3, 32768, 16, 14)
    assert [joined[16384:16400], joined[32768:]] == slices
