"""Lays the classes out as Markdown pages."""

import re

from relationship_meter.cli.reference import COMMAND
from relationship_meter.cli.reference.classes import Class, Kind, Member

_NOTICE = f"<!-- Written from the docstrings by `{COMMAND}`. Edit those, not this. -->"
_INTRODUCTION = (
    "These are the editor's F1 pages. For `World` and the other classes outside Godot, see "
    "[Plain Python](../python.md)."
)
_TITLES: dict[Kind, str] = {
    "member": "Properties",
    "method": "Methods",
    "signal": "Signals",
    "constant": "Constants",
}
_TAG = re.compile(
    r"\[code\](?P<code>.*?)\[/code\]"
    r"|\[(?P<kind>member|method|signal|constant|enum|param) (?P<target>[\w.@]+)\]"
    r"|\[(?P<word>/?\w+)\]"
)
_GAP_BETWEEN_ITEMS = re.compile(r"^(- .*)\n\n(?=- )", re.MULTILINE)
_PLAIN_TAGS = {"br": "\n", "lb": r"\[", "rb": r"\]", "b": "**", "/b": "**", "i": "*", "/i": "*"}


def pages(classes: list[Class]) -> dict[str, str]:
    """Each page's text, by its file's name."""
    texts = {f"{each.name}.md": _document(_Page(each, classes).blocks()) for each in classes}
    return texts | {"README.md": _document(_index(classes))}


def _index(classes: list[Class]) -> list[str]:
    rows = [
        [
            f"[`{each.name}`]({each.name}.md)",
            _code(each.inherits),
            _Page(each, []).prose(each.brief),
        ]
        for each in classes
    ]
    return ["# Class reference", _INTRODUCTION, _table(["Class", "Inherits", "Is"], rows)]


class _Page:
    def __init__(self, subject: Class, linked: list[Class]) -> None:
        self.subject = subject
        self._known = {each.name: each for each in linked}

    def blocks(self) -> list[str]:
        subject = self.subject
        blocks = [f"# {subject.name}", f"Inherits {self._class_link(subject.inherits)}."]
        blocks += [self.prose(subject.brief), self.prose(subject.description)]
        for kind, title in _TITLES.items():
            members = [each for each in self.subject.members if each.kind == kind]
            if not members:
                continue
            blocks.append(f"## {title}")
            if kind in ("method", "signal"):
                blocks += map(self._section, members)
            else:
                head = ["Name", "Type", "Default" if kind == "member" else "Value", "Meaning"]
                blocks.append(_table(head, [self._row(each) for each in members]))
        return [block for block in blocks if block]

    def _class_link(self, name: str) -> str:
        return f"[`{name}`]({name}.md)" if name in self._known else _code(name)

    def _section(self, member: Member) -> str:
        signature = f"{member.name}({member.value})" + (f" -> {member.type}" if member.type else "")
        return f"### {member.name}\n\n`{signature}`\n\n{self.prose(member.description)}"

    def _row(self, member: Member) -> list[str]:
        item = member.type.removeprefix("Array[").removesuffix("]")
        shown = f"[`{member.type}`]({item}.md)" if item in self._known else _code(member.type)
        return [_code(member.name), shown, _code(member.value), self.prose(member.description)]

    def prose(self, bbcode: str) -> str:
        lines = _TAG.sub(self._markup, bbcode).splitlines()
        paragraphs = "\n\n".join(line.strip() for line in lines if line.strip())
        return _GAP_BETWEEN_ITEMS.sub(r"\1\n", paragraphs)

    def _markup(self, tag: re.Match[str]) -> str:
        if tag["word"]:
            return _PLAIN_TAGS.get(tag["word"]) or self._class_link(tag["word"])
        if tag["kind"] is None or tag["kind"] == "param":
            return _code(tag["code"] or tag["target"])
        return self._member_link(tag["target"])

    def _member_link(self, target: str) -> str:
        class_name, _, name = target.rpartition(".")
        owner = self._known.get(class_name or self.subject.name)
        while owner:
            for member in owner.members:
                if member.name == name:
                    has_heading = member.kind in ("method", "signal")
                    anchor = name if has_heading else _TITLES[member.kind].lower()
                    file = "" if owner is self.subject else f"{owner.name}.md"
                    return f"[`{target}`]({file}#{anchor})"
            owner = self._known.get(owner.inherits)
        return _code(target)


def _document(blocks: list[str]) -> str:
    return "\n\n".join([_NOTICE, *blocks]) + "\n"


def _code(text: str | None) -> str:
    return f"`{text}`" if text else ""


def _table(head: list[str], rows: list[list[str]]) -> str:
    def line(cells: list[str]) -> str:
        return f"| {' | '.join(map(_cell, cells))} |"

    return "\n".join([line(head), "|---" * len(head) + "|", *map(line, rows)])


def _cell(text: str) -> str:
    """A cell is one line of Markdown, so a list in it needs HTML's line breaks."""
    text = re.sub(r"^(- .*)\n+", r"\1<br>", text, flags=re.MULTILINE)
    return " ".join(re.sub(r"\n+- ", "<br>- ", text).split()).replace("|", r"\|")
