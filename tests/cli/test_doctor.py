"""`doctor` names each fault, and its remedy mends it."""

import hashlib
import json
import os
import shutil
import zipfile

import pytest

from relationship_meter.cli import diagnosis, layout
from relationship_meter.cli.archives import zip_bytes
from relationship_meter.cli.builder import MANIFEST, web
from relationship_meter.cli.builder.platforms import ARCHIVE, RUNTIME_FOLDER, WEB, host
from relationship_meter.cli.diagnosis import examine
from relationship_meter.cli.files import mirror
from relationship_meter.cli.godot_project import addon_version
from relationship_meter.cli.installer import PLUGIN, install_addon

ADDON = layout.ADDON_PATH
BIN = f"{ADDON}/bin/{host()[0].folder}"
RUNTIME = f"Runtime for {host()[0].name}"


def remove(name):
    def damage(project):
        path = project.path / name
        shutil.rmtree(path) if path.is_dir() else path.unlink()

    return damage


def change(name, old, new):
    return lambda project: project.write(name, project.read(name).replace(old, new))


def cut_archive(project):
    os.truncate(project.path / BIN / RUNTIME_FOLDER / ARCHIVE, 100)


FAULTS = {
    "no addon": (remove(ADDON), "Addon", "there is no addons/"),
    "lost script": (remove(f"{ADDON}/relationships.gd"), "Addon", "missing relationships.gd"),
    "other version": (
        change(f"{ADDON}/plugin.cfg", 'version="', 'version="9'),
        "Addon",
        "version 9",
    ),
    "no autoload": (change("project.godot", "Relationships=", ";"), "Autoload", "is not in"),
    "plugin off": (change("project.godot", f'"{PLUGIN}"', ""), "Plugin", "not enabled"),
    "never imported": (remove(".godot"), "Plugin", "would not load it"),
    "no runtime": (remove(BIN), RUNTIME, "not installed"),
    "damaged runtime": (cut_archive, RUNTIME, ARCHIVE),
    "old runtime": (
        change(f"{BIN}/build.json", '"version": "', '"version": "9'),
        RUNTIME,
        "unlike",
    ),
    "does not load": (
        change(f"{ADDON}/{layout.EXTENSION_FILE}", "gdbind_init", "other_init"),
        "Trial run",
        "other_init",
    ),
}


def test_a_sound_project_passes_and_is_left_as_it_was(command, project):
    before = sorted(project.path.rglob("*"))
    result = command("doctor", project.path)
    assert result.returncode == 0, result.stdout
    assert "Python started in Godot and ran a deed" in result.stdout
    assert sorted(project.path.rglob("*")) == before


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_named_and_installing_mends_it(project, fault):
    damage, topic, words = FAULTS[fault]
    damage(project)
    problem = next(each for each in examine(project.path, "tool") if each.remedy)
    assert problem.topic == topic
    assert words in problem.text
    assert f'tool install "{project.path}"' in problem.remedy

    install_addon(project.path)
    assert next(each for each in examine(project.path, "tool") if each.topic == topic).remedy == ""


def wasm(section, *entries):
    body = bytes([len(entries)]) + b"".join(entries)
    return b"\0asm\1\0\0\0" + bytes([section, len(body)]) + body


def test_the_web_modules_imports_are_checked_against_each_installed_template(
    project, tmp_path, monkeypatch
):
    def findings():
        return [each for each in examine(project.path, "tool") if each.topic == "Web template"]

    def add_template(name, script):
        files = {"godot.wasm": wasm(7, b"\6malloc\0\1"), "godot.js": script}
        (tmp_path / name).write_bytes(zip_bytes(files, zipfile.ZIP_STORED))

    imports = [b"\3env\6memory\2\3\1\x80\1", b"\3env\6malloc\0\0", b"\3env\4exit\0\0"]
    module = wasm(2, *imports, b"\7GOT.mem\6stderr\3\x7f\1")
    hashes = dict.fromkeys(web.MODULES.values(), hashlib.sha256(module).hexdigest())
    manifest = {"version": addon_version(layout.ADDON), "files": hashes}
    files = {**dict.fromkeys(hashes, module), MANIFEST: json.dumps(manifest).encode()}
    mirror(files, project.path / ADDON / "bin" / WEB.folder)
    monkeypatch.setattr(diagnosis, "templates_folder", lambda godot: tmp_path)
    monkeypatch.setattr(diagnosis, "_trial_run", lambda *_: diagnosis.Finding("Trial run", ""))
    assert "not checked" in findings()[0].text

    add_template("web_dlink_nothreads_debug.zip", b"var wasmImports={exit:_exit,stderr:_stderr};")
    add_template("web_dlink_nothreads_release.zip", b"var wasmImports={abort:_exit};exit:")
    (tmp_path / "web_dlink_debug.zip").write_bytes(b"cut short")
    whole, lacking, damaged = findings()
    assert whole.remedy == ""
    assert lacking.remedy and lacking.text.endswith("release.zip lacks exit, stderr")
    assert "Manage Export Templates" in damaged.remedy


def test_a_wrong_godot_and_a_wrong_folder_are_both_reported(command, tmp_path):
    result = command("doctor", tmp_path, env=os.environ | {"GODOT": str(tmp_path / "absent")})
    assert result.returncode == 1
    assert "To mend it: change or unset GODOT" in result.stdout
    assert "has no project.godot" in result.stdout
