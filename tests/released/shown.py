"""Picks the names that the manual shows out of all that the product has, for `record.py`."""

import re

import relationship_meter
from relationship_meter import World, presets
from relationship_meter.cli import layout

from . import surface

_DOCS = layout.PROJECT / "docs"
_WHOLLY_PUBLIC = ("World", "Relationship", "Change")
# The members that the manual shows of the other Python names.
_SHOWN = {
    "Listener": "disconnect",
    "Profile": "replace to_dict from_dict",
    "SaveError": "cause",
    "ChatTurn": "__init__ request begin_answer feed end_answer words reply shown error_kind error",
    "Forecast": "plays neglect goals tier_lines lowest highest days mode ceiling warnings to_dict",
    "Receipt": " ".join([*World().add_character("a").preview_deed(1).to_dict(), "to_dict"]),
    "presets": " ".join(presets.NAMES),
}


def shown_offers():
    parts = {"godot": _godot(), "python": surface.python_offers(_python()), "command": _commands()}
    return {f"{part} {name}": offer for part in parts for name, offer in parts[part].items()}


def _godot():
    """Each member is listed under the class whose page has it."""
    shown = {}
    for name, offer in surface.godot_offers().items():
        page, _, member = name.partition(" ")[0].partition(".")
        text = (_DOCS / "reference" / "classes" / f"{page}.md").read_text("utf-8")
        if not member or re.search(rf"^### {member}$|`{member}\b", text, re.MULTILINE):
            shown[name] = offer
    return shown


def _python():
    paths = []
    for name in relationship_meter.__all__:
        offered = getattr(relationship_meter, name)
        members = [*_SHOWN.get(name, "").split(), *getattr(offered, "FIELDS", ())]
        if name in _WHOLLY_PUBLIC:
            members += [member for member in dir(offered) if not member.startswith("_")]
        paths += [name, *(f"{name}.{member}" for member in members)]
    return paths


def _commands():
    manual = "\n".join(page.read_text("utf-8") for page in _DOCS.glob("*/*.md"))
    words = set(re.findall(r"[\w-]+", manual))
    return {
        name: offer
        for name, offer in surface.command_offers().items()
        if words >= set(name.split())
    }
