"""Reads a profile's resource file through Godot, so that it means what it would in the game.

A sheet builds its profiles from the text alone. That cannot serve here, since a profile that is
forecast may have a script, or be a binary file.
"""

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
from relationship_meter.rules.base.errors import RelationshipError, unknown_name
from relationship_meter.rules.cast.profiles import ENGINE_PROPERTIES, RECORD_BY_CLASS
from relationship_meter.rules.cast.resource_text import Section, read_sections
from relationship_meter.rules.definitions.profile import Profile

_READER = Path(__file__).with_name("read_profile.gd")
_BYTE_ORDER_MARKS = (b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")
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
    sections = _sections_of(file)
    _refuse_unknown_properties(file, sections)
    for section in sections:
        path = str(section.attributes.get("path"))
        if section.tag == "ext_resource" and path.startswith("res://"):
            dependency = root / path.removeprefix("res://")
            if not dependency.is_file():
                raise CommandError(f"{file} uses {dependency}, which is missing. Put it back.")
            _copy_with_dependencies(dependency, root, scratch)


def _sections_of(file: Path) -> list[Section]:
    """Only a text resource has any."""
    if file.suffix.casefold() not in (".tres", ".tscn"):
        return []
    try:
        return read_sections(file.read_text("utf-8", "replace"))
    except RelationshipError as error:
        raise CommandError(f"In {file}: {error}") from None


def _refuse_unknown_properties(file: Path, sections: list[Section]) -> None:
    """Godot drops a misspelt property in silence, and the forecast would use its default."""
    for section in sections:
        kind = str((sections[0] if section.tag == "resource" else section).attributes.get("type"))
        # A script can add properties of its own.
        if kind not in RECORD_BY_CLASS or section.properties.get("script"):
            continue
        fields = RECORD_BY_CLASS[kind].FIELDS
        for name in section.properties:
            if name not in (*fields, "script") and not name.startswith(ENGINE_PROPERTIES):
                raise CommandError(f"{file}: {unknown_name(f'{kind} property', name, fields)}")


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
