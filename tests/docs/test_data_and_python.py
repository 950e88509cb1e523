import ast
import json
import re

import pytest

from .pages import PAGES

KNOWN_LANGUAGES = {"", "text", "sh", "json", "python", "py", "gdscript"}


def samples(*languages):
    return [sample for page in PAGES for sample in page.samples(*languages)]


@pytest.mark.parametrize("page", [page for page in PAGES if page.samples("python")], ids=str)
def test_a_pages_python_runs_as_one_program(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for sample in page.samples("python"):
        # The padding makes a traceback give the page's own line.
        exec(compile("\n" * (sample.line - 1) + sample.code, page.name, "exec"), names)


@pytest.mark.parametrize("sample", samples("py", "json"), ids=str)
def test_excerpts_and_data_parse(sample):
    assert json.loads(sample.code) if sample.language == "json" else ast.parse(sample.code).body


def test_no_sample_escapes_under_another_languages_name():
    assert [str(each) for each in samples() if each.language not in KNOWN_LANGUAGES] == []


def test_every_command_exists():
    from relationship_meter.cli.app import _make_app

    commands = {each.callback.__name__ for each in _make_app().registered_commands}
    text = "\n".join(page.text for page in PAGES)
    named = set(re.findall(r"(?:dev\.py|[`\n]relationship-meter) ([a-z]+)", text))
    assert "install" in named
    assert named <= commands
