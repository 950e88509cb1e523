import re

import pytest

from relationship_meter.cli.reference import COMMAND, FOLDER
from relationship_meter.cli.reference.classes import read_classes
from relationship_meter.cli.reference.markdown import pages
from support.harness import workspace

from .pages import PAGES

# What the pages call an instance of each class.
INSTANCES = {
    "meter": "RelationshipMeter",
    "clock": "RelationshipClock",
    "chat": "RelationshipChat",
    "gauge": "RelationshipGauge",
    "profile": "RelationshipProfile",
}
FROM_THE_ENGINE = {"new", "custom_minimum_size"}


@pytest.fixture(scope="module")
def classes(tmp_path_factory):
    workspace.root_project(workspace.engine(tmp_path_factory.mktemp("home")))
    return read_classes()


def test_the_reference_is_current(classes):
    wanted = pages(classes)
    found = {file.name: file.read_text(encoding="utf-8") for file in FOLDER.glob("*.md")}
    stale = sorted(name for name in wanted | found if wanted.get(name) != found.get(name))
    assert not stale, f"The class reference is stale. Run `{COMMAND}`, and commit what it writes."


def test_every_public_class_and_member_is_described(classes):
    bare = [each.name for each in classes if not each.brief]
    bare += [f"{c.name}.{each.name}" for c in classes for each in c.members if not each.description]
    assert not bare, f"Describe these, or start their names with _. Then run `{COMMAND}`."


def test_the_private_class_is_left_out(classes):
    assert "RelationshipInternals" not in [each.name for each in classes]


def test_the_pages_name_only_members_that_exist(classes):
    """GDScript compiles a call to a method that an object lacks, and prose is never compiled."""
    by_name = {each.name: each for each in classes}

    def members(name):
        if name not in by_name:
            return FROM_THE_ENGINE
        return {each.name for each in by_name[name].members} | members(by_name[name].inherits)

    mention = re.compile(rf"(?<![\w/.])({'|'.join([*by_name, *INSTANCES])})\.(?!md\b)([a-z_]+)")
    mentions = [
        (page.name, owner, name)
        for page in PAGES
        for text in re.findall(r"`([^`\n]+)`", page.prose)
        + [sample.code for sample in page.samples("gdscript")]
        for owner, name in mention.findall(text)
    ]
    assert len(mentions) > 50
    assert [m for m in mentions if m[2] not in members(INSTANCES.get(m[1], m[1]))] == []
