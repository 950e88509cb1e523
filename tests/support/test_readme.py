"""Every file and folder that tests/README.md names is there."""

import re

from support.harness.project import ROOT

_PATH = re.compile(r"(?<![\w/.*])(?:res://)?([a-z.][\w.-]*/[\w./-]*|\w+\.(?:py|gd|json|md)\b)")


def missing(text):
    named = set(_PATH.findall(text))
    assert len(named) > 5
    return sorted(
        name for name in named if not any((base / name).exists() for base in (ROOT, ROOT / "tests"))
    )


def test_the_readme_names_only_what_exists():
    assert missing((ROOT / "tests/README.md").read_text(encoding="utf-8")) == []
