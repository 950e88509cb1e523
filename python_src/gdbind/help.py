"""Tooltips and F1 pages, in the engine's class-reference XML, from docstrings.

A name in backticks becomes a link if it is a registered class, a member, or `Class.member`.
A line that starts with "- " begins an item of a list, which is shown on a line of its own.
"""

from collections.abc import Mapping
from typing import Any

from gdbind.calls import Method
from gdbind.objects import Bound
from gdbind.properties import Export
from gdbind.types import ARRAY, DICTIONARY, INT, PACKED_STRING_ARRAY, GodotType

_Classes = Mapping[type[Bound], Mapping[str, Any]]
_EMPTY = {ARRAY: "[]", DICTIONARY: "{}", PACKED_STRING_ARRAY: "PackedStringArray()"}
_TAGS = {"method": "method", "signal": "signal", "computed": "member"}


def class_xml(cls: type[Bound], classes: _Classes) -> str:
    links = _links(cls, classes)
    sections: dict[str, list[str]] = {"method": [], "member": [], "signal": []}
    for name, member in classes[cls].items():
        tag = _tag(member)
        if tag and not cls.is_internal:
            sections[tag].append(_member_xml(tag, name, member, links))
    brief, _, rest = (cls.__doc__ or "").partition("\n\n")
    return (
        '<?xml version="1.0" encoding="UTF-8" ?>\n'
        f'<class name="{cls.__name__}" inherits="{cls.engine_class}">'
        f"<brief_description>{_markup(brief, links)}</brief_description>"
        f"<description>{_markup(rest or brief, links)}</description>"
        + "".join(f"<{tag}s>{''.join(entries)}</{tag}s>" for tag, entries in sections.items())
        + "</class>"
    )


def _tag(member: Any) -> str | None:
    return "member" if isinstance(member, Export) else _TAGS.get(member.godot_role.kind)


def _links(cls: type[Bound], classes: _Classes) -> dict[str, str]:
    links = {other.__name__: f"[{other.__name__}]" for other in classes}
    for other, members in classes.items():
        for name, member in members.items():
            full_name = f"{other.__name__}.{name}"
            if tag := _tag(member):
                links[full_name] = f"[{tag} {full_name}]"
                if other is cls:
                    links[name] = f"[{tag} {name}]"
    return links


def _member_xml(tag: str, name: str, member: Any, links: dict[str, str]) -> str:
    if isinstance(member, Export):
        attributes = _type(member.godot_type) + _default(member.godot_type, member.default)
        return f'<member name="{name}" {attributes}>{_markup(member.doc, links)}</member>'
    method = Method.read(name, member)
    links = links | {argument: f"[param {argument}]" for argument in method.arguments}
    text = _markup(member.__doc__, links)
    if tag == "member":
        return f'<member name="{name}" {_type(method.result)}>{text}</member>'
    result = f"<return {_type(method.result)} />" if tag == "method" else ""
    arguments = "".join(_argument_xml(method, index) for index in range(len(method.arguments)))
    return f'<{tag} name="{name}">{result}{arguments}<description>{text}</description></{tag}>'


def _argument_xml(method: Method, index: int) -> str:
    name, wanted = list(method.arguments.items())[index]
    from_end = index - len(method.arguments)
    default = (
        _default(wanted, method.defaults[from_end]) if -from_end <= len(method.defaults) else ""
    )
    return f'<param index="{index}" name="{name}" {_type(wanted)}{default} />'


def _type(wanted: GodotType) -> str:
    if wanted.variant_type == INT and wanted.class_name:
        return f'type="int" enum="{wanted.name}"'
    if wanted.variant_type == ARRAY and wanted.item:
        return f'type="{wanted.item.name}[]"'
    return f'type="{wanted.name}"'


def _default(wanted: GodotType, value: object) -> str:
    """The XML attribute for a default value, written as in GDScript. A container's is empty."""
    if isinstance(value, str):
        spelt = f"&quot;{value}&quot;"
    else:
        spelt = _EMPTY.get(wanted.variant_type, "null" if value is None else str(value).lower())
    return f' default="{spelt}"'


def _markup(doc: str, links: dict[str, str]) -> str:
    """The engine wants each paragraph, and each item of a list, on one line."""
    lines = "\n".join(map(str.strip, doc.strip().splitlines()))
    paragraphs = []
    for paragraph in lines.replace("\n\n- ", "\n- ").replace("\n- ", "\n\n- ").split("\n\n"):
        parts = " ".join(paragraph.split()).split("`")
        parts[::2] = [words.replace("[", "[lb]") for words in parts[::2]]
        parts[1::2] = [links.get(code, f"[code]{code}[/code]") for code in parts[1::2]]
        paragraphs.append("".join(parts))
    return "\n".join(paragraphs).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
