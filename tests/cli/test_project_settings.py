"""Enabling the addon changes only what it must in project.godot."""

import pytest

from relationship_meter.cli.console import CommandError
from relationship_meter.cli.installer import AUTOLOAD, PLUGIN, enable_addon
from relationship_meter.cli.project_settings import ProjectSettings

OUR_LINE = f'Relationships="*{AUTOLOAD}"'
BUSY = """; My notes, with a " and a [autoload] in them.
config_version=5

[application]

config/description="Two lines; the second is no section:
[autoload]
Relationships=\\"x\\""

[autoload] ; mine
{autoload}
Zebra="*res://zebra.gd" ; keep
Apple="*res://apple.gd"

[editor_plugins]

enabled = PackedStringArray("res://addons/a (1)/plugin.cfg",
    "res://addons/größe/plugin.cfg"{plugin} ; "res://addons/off/plugin.cfg"
)

[input]

jump={{
"events": [Object(InputEventKey,"keycode":32)
]
}}"""


@pytest.fixture
def enable(tmp_path):
    def run(data):
        (tmp_path / "project.godot").write_bytes(data)
        settings = ProjectSettings(tmp_path)
        enable_addon(settings)
        settings.save()
        return (tmp_path / "project.godot").read_bytes()

    return run


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_all_else_keeps_its_bytes_and_a_second_run_changes_nothing(enable, newline, encoding):
    before, after = (
        text.replace("\n", newline).encode(encoding)
        for text in (
            BUSY.format(autoload="", plugin=""),
            BUSY.format(autoload=f"\n{OUR_LINE}", plugin=f', "{PLUGIN}"'),
        )
    )
    assert enable(before) == after
    assert enable(after) == after


@pytest.mark.parametrize("ending", ["", "\n"])
def test_missing_sections_are_added(enable, ending):
    assert enable(f"config_version=5{ending}".encode()).decode() == (
        f"config_version=5\n\n[autoload]\n\n{OUR_LINE}\n\n"
        f'[editor_plugins]\n\nenabled=PackedStringArray("{PLUGIN}")\n'
    )


def test_an_empty_plugin_list_and_a_switched_off_autoload_are_mended(enable):
    form = "config_version=5\n[autoload]\n{}\n[editor_plugins]\nenabled=PackedStringArray({})\n"
    before = form.format(OUR_LINE.replace("*", ""), "")
    assert enable(before.encode()).decode() == form.format(OUR_LINE, f'"{PLUGIN}"')


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"config_version=4\n", "not a Godot 4 project: its config_version is 4"),
        (b"", "config_version is missing"),
        ("config_version=5\n".encode("utf-16"), "Save it as UTF-8"),
        (b'config_version=5\n[a]\nname="open\n', "line 3: a quote is never closed"),
        (b"config_version=5\n[a]\nlist=[1,\n", "line 3: the brackets do not match"),
        (b"config_version=5\n<<<<<<< HEAD\n", "line 2: this is no setting"),
        (b"config_version=5\n[editor_plugins]\nenabled=3\n", "line 3: enabled is not a list"),
        (b'config_version=5\n[autoload]\nRelationships="*res://mine.gd"\n', "mine.gd.*Rename"),
    ],
)
def test_a_file_that_we_must_not_change_is_refused(enable, tmp_path, data, words):
    with pytest.raises(CommandError, match=words):
        enable(data)
    assert (tmp_path / "project.godot").read_bytes() == data
