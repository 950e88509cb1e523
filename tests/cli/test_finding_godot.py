"""Which program is taken for Godot. The scripts here only state a version or echo arguments."""

import os

import pytest

from relationship_meter.cli import engine
from relationship_meter.cli.console import CommandError

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses shell scripts")


@pytest.fixture
def program(tmp_path, monkeypatch, cache):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("GODOT", raising=False)
    monkeypatch.setattr(engine, "_USUAL_PLACES", {})

    def write(name, version):
        path = tmp_path / name
        path.write_text(f"#!/bin/sh\necho {version}\n")
        path.chmod(0o755)
        return path

    return write


def test_the_variable_comes_before_the_path(program, monkeypatch):
    program("godot", "4.6.stable.official.abc")
    chosen = program("my engine", "4.5.1.stable.official.abc")
    monkeypatch.setenv("GODOT", str(chosen))
    assert engine.look_for_godot(fetch=False) == chosen


@pytest.mark.parametrize("old", ["3.6.stable.official.abc", "4.4.1.stable.official.abc", "hello"])
def test_an_old_godot_on_the_path_is_passed_over(program, old):
    program("godot", old)
    assert engine.look_for_godot(fetch=False) is None
    newer = program("godot4", "4.10.beta1.official.abc")
    assert engine.look_for_godot(fetch=False) == newer


def test_a_wrong_variable_is_an_error_and_not_a_reason_to_use_another(program, monkeypatch):
    program("godot", "4.6.stable.official.abc")
    monkeypatch.setenv("GODOT", str(program("old", "3.6.stable.official.abc")))
    with pytest.raises(CommandError, match=r"is version 3\.6.*4\.5 or newer"):
        engine.find_godot()
    monkeypatch.setenv("GODOT", "no-such-program")
    with pytest.raises(CommandError, match="no-such-program, which is not a Godot program"):
        engine.find_godot()


def test_the_godot_command_passes_on_arguments_and_the_exit_code(command, tmp_path):
    script = tmp_path / "arguments.gd"
    script.write_text(
        "extends SceneTree\nfunc _init():\n\tprint(OS.get_cmdline_user_args())\n\tquit(7)\n"
    )
    result = command("godot", "--headless", "--path", tmp_path, "-s", script, "--", "a b", "--")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (7, '["a b", "--"]')
