"""The macOS build, which is inspected but not run."""

import plistlib
import zipfile

import pytest

from relationship_meter.cli.archives import zip_bytes
from relationship_meter.cli.builder import build_addon
from relationship_meter.cli.builder.binaries import join_mach_o
from relationship_meter.cli.builder.platforms import ARCHIVE, MACOS, RUNTIME_FOLDER
from relationship_meter.cli.files import files_under
from relationship_meter.cli.installer import install_addon

from .mach_o import slices
from .support import add_game, build_host, export

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folder():
    return build_addon([MACOS]) / "bin" / MACOS.folder


@pytest.fixture(scope="module")
def libraries(folder):
    paths = list(folder.rglob("*.dylib"))
    assert {MACOS.loader, MACOS.bridge, MACOS.python_library} < {path.name for path in paths}
    return {path.name: slices(path) for path in paths}


def test_each_library_is_universal_and_loads_only_the_system(libraries):
    for name, library in libraries.items():
        assert set(library) == {"ARM64", "x86_64"}, name
        for part in library.values():
            assert part.loads == ["/usr/lib/libSystem.B.dylib"], name
            assert part.oldest_macos <= 11, name


def test_the_entry_symbols_are_there_and_python_has_what_the_rest_need(libraries):
    for processor, python in libraries[MACOS.python_library].items():
        assert "_gdbind_init" in libraries[MACOS.loader][processor].symbols(defined=True)
        assert "_gdbind_bridge" in libraries[MACOS.bridge][processor].symbols(defined=True)
        wanted = {
            symbol
            for library in libraries.values()
            for symbol in library[processor].symbols(defined=False)
            if symbol.lstrip("_").startswith("Py")
        }
        assert "_Py_InitializeFromConfig" in wanted
        assert wanted <= python.symbols(defined=True)


def test_signatures_are_intact(libraries):
    for name, library in libraries.items():
        assert library["ARM64"].signature == "intact", name
        # Intel Macs load unsigned code, and an export signs it.
        assert library["x86_64"].signature in ("intact", "none"), name


def test_the_signature_check_sees_one_changed_byte(folder):
    part = slices(folder / MACOS.loader)["ARM64"]
    part.data = part.data[:5000] + bytes([part.data[5000] ^ 1]) + part.data[5001:]
    assert part.signature == "broken"


def stand_in_template(folder):
    """The least that Godot's exporter takes for its macOS template."""
    programs = [build_host(target, folder / target.zig).read_bytes() for target in MACOS.targets]
    info = {"CFBundleExecutable": "$binary", "CFBundleIdentifier": "$bundle_identifier"}
    files = {
        "macos_template.app/Contents/Info.plist": plistlib.dumps(info),
        "macos_template.app/Contents/MacOS/godot_macos_release.universal": join_mach_o(programs),
    }
    (folder / "macos.zip").write_bytes(zip_bytes(files, zipfile.ZIP_STORED))
    return folder / "macos.zip"


def test_an_export_puts_each_file_where_the_loader_looks_and_signs_it(project, folder, tmp_path):
    install_addon(project.path, [MACOS])
    project.set("rendering", "textures/vram_compression/import_etc2_astc", "true")
    options = {
        "custom_template/release": stand_in_template(tmp_path),
        "application/bundle_identifier": "org.example.game",
        "codesign/codesign": 1,
        "codesign/entitlements/disable_library_validation": True,
    }
    export(add_game(project), "macOS", tmp_path / "out/Game.app", options=options).check()

    contents = tmp_path / "out/Game.app/Contents"
    frameworks, resources = (
        files_under(contents / "Frameworks"),
        files_under(contents / "Resources"),
    )
    assert ARCHIVE in resources
    assert {MACOS.loader, *files_under(folder / RUNTIME_FOLDER)} <= {*frameworks, *resources}
    for name, path in frameworks.items():
        assert [part.signature for part in slices(path).values()] == ["intact", "intact"], name
