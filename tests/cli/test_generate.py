"""A relationship's method or signal is declared once, and its Godot side is written from that."""

import pytest

from relationship_meter.cli.console import CommandError
from relationship_meter.cli.generate import gdscript, generated_files, python
from relationship_meter.cli.generate.declarations import read_declarations
from relationship_meter.rules.model.signal import CastSignal, Signal
from relationship_meter.rules.runtime.signals import DECLARED

SOURCE = '''
class Relationship:
    def wave(self, times: Whole, hand: Text = "left", **options: object) -> bool:
        """Waves with one `hand`.

        Autoload: wave_at.
        """

    def _update(self, view: Listener) -> None: ...
'''


def test_the_generated_files_are_fresh():
    files = generated_files().items()
    stale = [file.name for file, text in files if file.read_text("utf-8") != text]
    assert not stale, "Run `python3 dev.py reference`, and commit what it writes."


def test_one_declaration_gives_the_method_everywhere():
    declared = read_declarations([SOURCE])
    assert [each.name for each in declared] == ["wave"]
    module, script = python.module(declared, []), gdscript.autoload(declared, [])
    assert "def wave(self, times: int, hand: str = 'left', options: " in module
    assert "def wave_at(self, id: str, times: int, " in module
    assert (
        "## Waves with one [param hand].\n"
        'func wave_at(id: String, times: int, hand: String = "left", options: Dictionary = {})'
        " -> bool:"
    ) in script


@pytest.mark.parametrize("kind", [Signal, CastSignal])
def test_one_declaration_gives_the_signal_everywhere(kind):
    DECLARED.append(kind("waved", "It waved so many `times`.", times=int, hand=str))
    try:
        module, script = python.module([], []), gdscript.autoload([], [])
    finally:
        DECLARED.pop()
    assert "@signal\n    def waved(self, times: int, hand: str) -> None:" in module
    on_the_autoload = (
        "## It waved so many [param times].\n"
        "signal waved(character_id: String, times: int, hand: String)\n"
    )
    assert (on_the_autoload in script) == (kind is CastSignal)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Whole", "complex", "complex, which has no type"),
        ("_update", "update", "needs a docstring"),
    ],
)
def test_a_declaration_that_godot_cannot_have_is_refused(old, new, words):
    with pytest.raises(CommandError, match=words):
        read_declarations([SOURCE.replace(old, new)])
