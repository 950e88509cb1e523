"""Asks Godot for the help of every public class, Python and GDScript alike."""

import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from relationship_meter.cli import layout
from relationship_meter.cli.console import CommandError, run_tool
from relationship_meter.cli.engine import find_godot
from relationship_meter.cli.installer import AUTOLOAD_NAME

Kind = Literal["member", "method", "signal", "constant"]
KINDS: tuple[Kind, ...] = ("member", "method", "signal", "constant")

_WRITER = Path(__file__).with_name("write_python_help.gd")
_CLASS_NAME = re.compile(r"^(?:@\w+ )*class_name (\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Member:
    """`value` is a property's default, a constant's value, or what goes between the brackets."""

    kind: Kind
    name: str
    type: str
    value: str
    description: str


@dataclass(frozen=True)
class Class:
    """Descriptions are in Godot's BBCode."""

    name: str
    inherits: str
    brief: str
    description: str
    members: list[Member]


def read_classes() -> list[Class]:
    """The addon must be built, and its project imported."""
    with tempfile.TemporaryDirectory() as folder:
        engine: list[str | Path] = [find_godot(), "--headless", "--path", layout.PROJECT]
        scripts = ["--doctool", folder, "--gdscript-docs", f"res://{layout.ADDON_PATH}"]
        run_tool([*engine, "--script", _WRITER, *scripts, "--", folder])
        # The help of a script with no global name is filed under its path.
        files = sorted(Path(folder).glob("Relationship*.xml"))
        classes = [_class(ElementTree.parse(file).getroot()) for file in files]
    # Godot skips a script that does not compile, and still exits 0.
    if missing := _expected_names() - {each.name for each in classes}:
        raise CommandError(
            f"Godot gave no help for {', '.join(sorted(missing))}. "
            "Open the project in the editor, and mend the errors that it shows."
        )
    return classes


def _expected_names() -> set[str]:
    sources = "\n".join(file.read_text("utf-8") for file in layout.ADDON.rglob("*.gd"))
    return {AUTOLOAD_NAME, "RelationshipMeter", *_CLASS_NAME.findall(sources)}


def _class(root: Element) -> Class:
    brief, description = (
        root.findtext(tag, "").strip() for tag in ("brief_description", "description")
    )
    members = [
        _member(kind, element)
        for kind in KINDS
        for element in root.iter(kind)
        if not element.attrib["name"].startswith("_")
        and not element.get("enum", "").startswith("_")
    ]
    rest = "" if description == brief else description
    return Class(root.attrib["name"], root.attrib["inherits"], brief, rest, members)


def _member(kind: Kind, element: Element) -> Member:
    name = element.attrib["name"]
    if kind in ("member", "constant"):
        value = element.get("default") or element.get("value", "")
        value = "" if value == "<unknown>" else value
        return Member(kind, name, _type(element), value, (element.text or "").strip())
    result = element.find("return")
    arguments = ", ".join(map(_argument, element.iter("param")))
    description = element.findtext("description", "").strip()
    return Member(kind, name, "" if result is None else _type(result), arguments, description)


def _argument(element: Element) -> str:
    default = f" = {element.attrib['default']}" if "default" in element.attrib else ""
    return f"{element.attrib['name']}: {_type(element)}{default}"


def _type(element: Element) -> str:
    name = element.get("enum") or element.get("type", "")
    return f"Array[{name[:-2]}]" if name.endswith("[]") else name
