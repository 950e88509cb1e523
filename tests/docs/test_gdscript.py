"""Every GDScript sample is run in one start of Godot, and must print what it says."""

import json
import re
import textwrap
from pathlib import Path

import pytest

from support.harness import workspace
from support.harness.process import find_problems

from .pages import PAGES, Page, Sample

SAMPLES = [sample for page in PAGES for sample in page.samples("gdscript")]
# Members that a page's samples take for granted, beyond `meter` and `clock`.
GIVEN = {
    "docs/reference/clocks.md": (
        "signal time_tick(day: int, hour: int, minute: int)\n"
        "var game_time = self\nvar day := 5\nvar seconds := 864_000\n"
        'var time_of_day = load("res://tests/addon/adapters/small_calendar.gd").new()\n'
        "func _enter_tree() -> void:\n\tadd_child(time_of_day)"
    ),
    "docs/guides/dialogue-manager.md": "var DialogueManager",
    "docs/guides/language-models.md": (
        "func _enter_tree() -> void:\n"
        '\t$RelationshipMeter.profile = load("res://addons/relationship_meter/presets/five_axes.tres")'
    ),
}
# Its samples need an addon that the project does not have.
ONLY_COMPILED = {"docs/guides/dialogue-manager.md"}
WRONG = {
    "Parse Error": Sample("wrong.md", 1, "gdscript", "metre.visit()\n"),
    "Unknown tier": Sample("wrong.md", 2, "gdscript", 'print(meter.at_least("x"))  # false\n'),
    "printed ['0.0']": Sample("wrong.md", 3, "gdscript", "print(meter.value)  # 1.0\n"),
}


def whole_script(sample):
    code = sample.code
    if re.search(r"^extends ", code, re.MULTILINE):
        return code
    if not re.search(r"^(func |@)", code, re.MULTILINE):
        code = "func _ready() -> void:\n" + textwrap.indent(code, "\t")
    nodes = [
        f"@onready var {name}: Relationship{name.title()} = $Relationship{name.title()}"
        for name in ("meter", "clock")
        if not re.search(rf"^(@\w+ )?var {name}\b", code, re.MULTILINE)
    ]
    return "\n".join(["extends Node", *nodes, GIVEN.get(sample.page, ""), code])


def with_files(source, folder):
    """Writes the files that the guides show into `folder`, and has a sample load them there."""
    sheets = Page.read("docs/guides/cast.md").samples("text")
    files = {
        "village.cast.csv": sheets[0],
        "colony.cast.csv": sheets[-1],
        "game_rules.py": Page.read("docs/guides/your-own-rules.md").samples("py")[0],
    }
    for name, shown in files.items():
        (folder / name).write_text(shown.code, encoding="utf-8")
        source = source.replace(f"res://{name}", (folder / name).as_posix())
    return source


def promised_output(sample):
    """The comment after a print, and the quoted words in the comment after any other code."""
    lines = []
    for code, comment in re.findall(r"^\s*(\S.*?)  +# (.*)", sample.code, re.MULTILINE):
        lines += [comment] if code.startswith("print(") else re.findall(r'"(.*?)"', comment)
    return lines


def faults(sample, log):
    printed = iter(log.splitlines())
    is_in_order = all(line in printed for line in promised_output(sample))
    return find_problems(log) or ([] if is_in_order else [f"printed {log.splitlines()}"])


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    """What Godot printed for each sample."""
    folder = tmp_path_factory.mktemp("samples")
    samples = [*SAMPLES, *WRONG.values()]
    plan = [
        {"source": with_files(whole_script(each), folder), "runs": each.page not in ONLY_COMPILED}
        for each in samples
    ]
    (folder / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
    project = workspace.root_project(workspace.engine(folder / "home"))
    player = Path(__file__).with_name("play_samples.gd")
    run = project.run("--script", player, "--", folder / "plan.json")
    sections = re.findall(r"@@begin\n(.*?)@@end\n", run.log, re.DOTALL)
    assert (run.code, len(sections)) == (0, len(samples)), run.log
    return dict(zip(samples, sections, strict=True))


@pytest.mark.parametrize("sample", SAMPLES, ids=str)
def test_a_sample_compiles_and_prints_what_it_says(sample, logs):
    assert faults(sample, logs[sample]) == [], f"It promises {promised_output(sample)}."


@pytest.mark.parametrize("words", WRONG)
def test_a_wrong_sample_is_caught(words, logs):
    assert words in faults(WRONG[words], logs[WRONG[words]])[0]


def test_the_readmes_samples_say_what_they_print():
    samples = Page.read("README.md").samples("gdscript")
    assert samples
    assert all(map(promised_output, samples))
