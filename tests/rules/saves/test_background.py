"""A background save writes the world as it was at the call, whatever happens meanwhile."""

import json
import os
import random
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import relationship_meter
from relationship_meter import RelationshipError, SaveError, World
from relationship_meter.rules.saves import backups, disk, text
from rules import stories
from rules.saves.test_crashes import contents, day_in, in_child, posix_only, world_on

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

QUITS_AT_ONCE = """
import sys
sys.path.insert(0, sys.argv[1])
from relationship_meter import World
world = World()
world.add_character("bram").apply_deed(8)
world.save_file_in_background(sys.argv[2])
world.get("bram").apply_deed(-3)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(disk, "BLOCK_SIZE", 8192)


def state_in(path):
    return {key: part for key, part in json.loads(path.read_bytes()).items() if key != "written_at"}


def finished_saves(world):
    heard = []
    world.on("save_finished", lambda *arguments: heard.append(arguments))
    return heard


def fail_a_deed(world, one, other):
    world.add_hook("broken", lambda change: 1 / 0)
    with suppress(RelationshipError, ZeroDivisionError):
        world.get(one, other).apply_deed(5)
    world.remove_hook("broken")


class Game:
    """The same seed gives the same game."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        (self.world,) = stories.new_worlds(self.rng, 1)
        self.snapshots, self.saves = [self.world.snapshot()], [self.world.save_state()]

    def play(self, steps):
        for _ in range(steps):
            with suppress(RelationshipError):  # Some are about a character who is gone.
                self._choose()()

    def _choose(self):
        rng, world = self.rng, self.world
        one, other = rng.sample([*stories.CAST, "baby"], 2)
        common = [
            lambda: stories.play(rng, [world], 1),
            lambda: world.get(one, other).apply_deed(rng.randint(-3, 3)),
            lambda: world.advance_days(rng.choice([1, 1, 5, 60])),
        ]
        rare = [
            lambda: world.spawn_character("baby", decay_per_day=rng.randint(0, 4)),
            lambda: world.update_character(one, daily_gain_limit=rng.randint(5, 30)),
            lambda: world.remove_character(one),
            lambda: world.set_retired(one, rng.random() < 0.5),
            lambda: world.forget_idle_pairs(2),
            lambda: world.set_world_data("chapter", rng.randrange(9)),
            lambda: setattr(world, "fade_enabled", rng.random() < 0.7),
            lambda: world.preview(lambda: world.advance_days(9)),
            lambda: fail_a_deed(world, one, other),
            lambda: self.snapshots.append(world.snapshot()),
            lambda: world.restore(rng.choice(self.snapshots)),
            lambda: self.saves.append(world.save_state()),
            lambda: world.load_state(rng.choice(self.saves)),
            rng.choice([world.reset, world.begin_conversation, world.end_conversation]),
        ]
        return rng.choice(common if rng.random() < 0.7 else rare)


@pytest.mark.parametrize("seed", range(20))
def test_the_file_is_the_world_at_the_call_and_play_is_undisturbed(path, seed):
    game, twin = Game(seed), Game(seed)
    for _ in range(3):
        game.play(40)
        twin.play(40)
        save, expected = game.world.save_file_in_background(path), twin.world.save_state()
        steps = 0
        while not save.advance(0):
            game.play(3)
            steps += 3
        assert state_in(path) == expected
        assert steps > 15
        twin.play(steps)
    assert game.world.save_state() == twin.world.save_state()


def test_a_failed_deed_on_a_resting_pair_leaks_no_later_day_into_the_file(path):
    world = World()
    world.add_character("bram")
    world.advance_days(1)
    save, expected = world.save_file_in_background(path), world.save_state()
    world.advance_days(5)
    fail_a_deed(world, "bram", "player")
    save.finish()
    assert state_in(path) == expected


def test_it_says_once_that_it_has_finished_and_then_holds_nothing(path):
    world = world_on(1)
    heard, save = finished_saves(world), world.save_file_in_background(path)
    while not save.advance(0):
        assert (heard, path.exists(), save.is_finished) == ([], False, False)
    save.finish()
    assert (heard, day_in(path)) == ([(str(path), None)], 1)
    world.advance_days(1)
    assert world._registry.journal.moments == []


@pytest.mark.parametrize("second", ["save_file", "save_file_in_background"])
def test_another_save_to_that_path_finishes_it_first(path, second):
    world = world_on(1)
    elsewhere = world.save_file_in_background(path.with_name("other.json"))
    first = world.save_file_in_background(path)
    listener = world.on("save_finished", lambda *_: world.advance_days(10))
    world.advance_days(1)
    save = getattr(world, second)(path.parent / ".." / path.parent.name / path.name)
    listener.disconnect()
    assert (first.is_finished, elsewhere.is_finished) == (True, False)
    for each in filter(None, [save, elsewhere]):
        each.finish()
    assert (day_in(path), day_in(path, ".bak")) == (2, 1)


@pytest.mark.parametrize(("suffix", "day"), [("", 2), (".bak", 1)])
def test_a_load_of_that_path_finishes_it_first_and_loses_no_signal(path, suffix, day):
    world = world_on(1)
    world.save_file(path)
    world.advance_days(1)
    heard = finished_saves(world)
    world.save_file_in_background(path)
    world.on("days_passed", lambda _: world.load_file(f"{path}{suffix}"))
    world.advance_days(5)
    assert (world.day, heard) == (day, [(str(path), None)])


def test_quitting_finishes_it(path):
    source = Path(relationship_meter.__file__).parents[1]
    subprocess.run([sys.executable, "-c", QUITS_AT_ONCE, source, path], check=True)
    world = World()
    world.load_file(path)
    assert world.get("bram").value == 8


def test_a_failure_is_announced_and_raised_and_fails_no_later_save(path):
    world = world_on(1)
    heard, save = finished_saves(world), world.save_file_in_background(path)
    path.mkdir()
    with pytest.raises(SaveError, match="Could not load"):
        world.load_file(path)
    with pytest.raises(SaveError, match="not a file") as caught:
        save.advance()
    assert heard == [(str(path), caught.value)]
    path.rmdir()
    world.save_file(path)
    assert list(contents(path.parent)) == [path.name]


def test_it_neither_begins_nor_goes_on_in_a_preview_or_a_hook(path):
    world = world_on(1)
    save = world.save_file_in_background(path)
    for call in (save.advance, lambda: world.save_file_in_background(path)):
        with pytest.raises(SaveError, match="outside the preview"):
            world.preview(call)
        world.add_hook("saver", lambda change, call=call: call())
        with pytest.raises(RelationshipError, match="saver"):
            world.get("villager 1").apply_deed(1)
    save.finish()
    assert day_in(path) == 1


def test_an_unknown_earlier_file_is_checked_line_by_line(path, monkeypatch):
    world_on(1).save_file(path)
    backups._known_good.clear()
    real, sizes = text.decode, []
    monkeypatch.setattr(text, "decode", lambda content: sizes.append(len(content)) or real(content))
    world_on(2).save_file_in_background(path).finish()
    assert max(sizes) < path.stat().st_size / 5
    assert day_in(path, ".bak") == 1


@pytest.mark.parametrize(
    ("edit", "kept_as"),
    [
        (lambda content: json.dumps(json.loads(content), indent=2).encode() + b"\n", ".bak"),
        (lambda content: content.replace(b'"values"', b'"valves"'), ".damaged"),
        (lambda content: content.replace(b'9", "rules": 0, ', b'8", "rules": 0, '), ".damaged"),
        (lambda content: content.replace(b"}\n  ]\n}", b"},\n  ]\n}"), ".damaged"),
    ],
)
def test_an_edited_earlier_file_is_the_backup_only_if_it_would_load(path, edit, kept_as):
    world_on(1).save_file(path)
    edited = edit(path.read_bytes())
    path.write_bytes(edited)
    world_on(2).save_file_in_background(path).finish()
    assert contents(path.parent) == {path.name: path.read_bytes(), path.name + kept_as: edited}


@posix_only
def test_a_process_killed_after_any_step_leaves_the_old_save(path):
    world_on(1).save_file(path)
    world, steps = world_on(2), 0

    def save_until_killed():
        save = world.save_file_in_background(path)
        if not any(save.advance(0) for _ in range(steps)):
            os.kill(os.getpid(), signal.SIGKILL)

    while status := os.waitpid(in_child(save_until_killed), 0)[1]:
        assert (os.WIFSIGNALED(status), day_in(path)) == (True, 1)
        steps += 1
    assert len(list(path.parent.glob("*.tmp"))) > 5
    assert (day_in(path), day_in(path, ".bak")) == (2, 1)
