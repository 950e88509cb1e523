"""Reads the manual's pages. tests/README.md says what their samples may assume."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Sample:
    page: str
    line: int
    language: str
    code: str

    def __str__(self):
        return f"{self.page}:{self.line}"


@dataclass(frozen=True)
class Page:
    name: str
    text: str

    @classmethod
    def read(cls, name):
        return cls(name, (ROOT / name).read_text(encoding="utf-8"))

    def __str__(self):
        return self.name

    @property
    def prose(self):
        return _FENCE.sub("", self.text)

    def samples(self, *languages):
        return [
            Sample(
                self.name,
                self.text.count("\n", 0, fence.start(3)) + 1,
                fence[2],
                re.sub(rf"(?m)^{fence[1]}", "", fence[3]),
            )
            for fence in _FENCE.finditer(self.text)
            if not languages or fence[2] in languages
        ]


PAGES = [
    Page.read(file.relative_to(ROOT).as_posix())
    for file in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
]
