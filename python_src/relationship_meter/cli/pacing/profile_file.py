"""Reads a profile's resource file through Godot, so that it means what it would in the game."""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder import build_addon
from relationship_meter.cli.console import CommandError
from relationship_meter.cli.engine import find_godot
from relationship_meter.cli.godot_project import list_extension
from relationship_meter.rules.base.errors import unknown_name
from relationship_meter.rules.base.record import Record
from relationship_meter.rules.definitions.parts import Axis, Deed, Gate, Milestone, Mode, Tier
from relationship_meter.rules.definitions.profile import Profile

_READER = Path(__file__).with_name("read_profile.gd")
_DEPENDENCY = re.compile(rb'^\s*\[ext_resource\b[^\n]*?\bpath\s*=\s*"res://([^"]+)"', re.MULTILINE)
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"', re.DOTALL)
_LINE = re.compile(r'^\s*(?:\[(\w+)(?: type="(\w+)")?|(\w+)\s*=)', re.MULTILINE)
_RECORDS: dict[str, type[Record]] = {
    f"Relationship{each.__name__}": each
    for each in (Profile, Axis, Tier, Deed, Milestone, Gate, Mode)
}
_BYTE_ORDER_MARKS = (b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")
_ENGINE_PROPERTIES = ("resource_name", "resource_local_to_scene", "script")
_SECONDS = 60


def read_profile(file: Path) -> Profile:
    """In a scratch project, since the file's own would run its game's autoloads."""
    if file.read_bytes().startswith(_BYTE_ORDER_MARKS):
        raise CommandError(
            f"{file} starts with a byte-order mark, which Godot cannot read. "
            "Save it as UTF-8 without one."
        )
    extension = build_addon() / layout.EXTENSION_FILE
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "project.godot").write_text("config_version=5\n")
        list_extension(scratch, extension.as_posix())
        # The file itself may be a link into the project, so only its folder is resolved.
        whole = file.parent.resolve() / file.name
        root = _project_of(whole)
        _copy_with_dependencies(whole, root, scratch)
        inside = whole.relative_to(root).as_posix()
        return Profile.from_dict(_run_reader(scratch, inside, file))


def _project_of(file: Path) -> Path:
    folders = file.parents
    return next((each for each in folders if (each / "project.godot").is_file()), folders[0])


def _copy_with_dependencies(file: Path, root: Path, scratch: Path) -> None:
    copy = scratch / file.relative_to(root)
    if copy.exists() or not copy.resolve().is_relative_to(scratch.resolve()):
        return
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, copy)
    _refuse_unknown_properties(file)
    for path in _DEPENDENCY.findall(file.read_bytes()):
        dependency = root / path.decode(errors="replace")
        if not dependency.is_file():
            raise CommandError(f"{file} uses {dependency}, which is missing. Put it back.")
        _copy_with_dependencies(dependency, root, scratch)


def _refuse_unknown_properties(file: Path) -> None:
    """Godot drops a misspelt property in silence, and the forecast would use its default."""
    text = file.read_text("utf-8", "replace")
    file_type = kind = ""
    for tag, tag_type, name in _LINE.findall(_STRING.sub(_on_one_line, text)):
        file_type = file_type or tag_type
        if tag:
            kind = file_type if tag == "resource" else tag_type
        elif kind in _RECORDS and name not in (*_RECORDS[kind].FIELDS, *_ENGINE_PROPERTIES):
            problem = unknown_name(f"{kind} property", name, _RECORDS[kind].FIELDS)
            raise CommandError(f"{file}: {problem}")


def _on_one_line(string: re.Match[str]) -> str:
    return string[0].replace("\n", " ")


def _run_reader(scratch: Path, inside: str, file: Path) -> dict[str, object]:
    answer = scratch / ".godot/profile.json"
    command = [find_godot(), "--headless", "--path", scratch, "--script", _READER]
    try:
        run = subprocess.run(
            [*map(str, command), "--", f"res://{inside}", str(answer)],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise CommandError(
            f"Godot did not read {file} within {_SECONDS} seconds. "
            "Check that it opens in the editor, then run this again."
        ) from None
    errors = re.findall(r"^(?:SCRIPT )?ERROR: (.*)", run.stderr, re.MULTILINE)
    if errors or not answer.is_file():
        errors.sort(key=lambda error: "Parse Error" not in error)  # Only that one has the line.
        cause = errors[0] if errors else f"Godot exited with {run.returncode}."
        raise CommandError(f"{file} is not a usable RelationshipProfile: {cause}")
    # Godot's JSON leaves control characters bare.
    data: dict[str, object] = json.loads(answer.read_bytes(), strict=False)
    return data
