"""Whatever stops a write, a whole save is left."""

import errno
import itertools
import json
import os
import random
import signal
import tempfile
import time
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import pytest

from relationship_meter import SaveError, World
from relationship_meter.rules.saves import backups, disk

posix_only = pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Spielstand é 村.json"


def world_on(day):
    world = World()
    for number in range(10):
        world.add_character(f"villager {number}").remember("x" * 4000)
    world.advance_days(day)
    return world


def day_in(path, suffix=""):
    world = World()
    world.load_file(f"{path}{suffix}")
    assert len(world.characters()) == 10
    return world.day


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def in_child(work):
    child = os.fork()
    if not child:
        code = 1
        try:
            work()
            code = 0
        finally:
            os._exit(code)
    return child


def check_child(work):
    assert os.waitpid(in_child(work), 0)[1] == 0


def refused_save(path, cause, words):
    with pytest.raises(SaveError, match=words) as caught:
        world_on(9).save_file(path)
    assert caught.value.cause == cause


def test_a_file_is_the_state_and_the_time(tmp_path):
    path, world = tmp_path / "new" / "folder" / "save.json", world_on(1)
    start = datetime.now(UTC).replace(microsecond=0)
    world.save_file(path)
    data = json.loads(path.read_bytes())
    assert start <= datetime.fromisoformat(data.pop("written_at")) <= datetime.now(UTC)
    assert data == world.save_state()


def test_the_previous_file_becomes_the_backup(path):
    for day in (1, 2, 3):
        backups._known_good.clear()  # As in a new process.
        world_on(day).save_file(path)
    assert (day_in(path), day_in(path, ".bak"), len(contents(path.parent))) == (3, 2, 2)


@pytest.mark.parametrize(
    ("old", "new"), [(b"]\n}", b""), (b'"day": 2', b'"day": ""'), (b'"format": 3', b'"format": 4')]
)
def test_a_damaged_file_never_replaces_the_backup(path, old, new):
    for day in (1, 2):
        world_on(day).save_file(path)
    damaged = path.read_bytes().replace(old, new)
    path.write_bytes(damaged)
    with pytest.raises(SaveError) as caught:
        day_in(path)
    assert f"{path}.bak: load that" in str(caught.value)
    world_on(3).save_file(path)
    assert (day_in(path), day_in(path, ".bak")) == (3, 1)
    assert Path(f"{path}.damaged").read_bytes() == damaged


@posix_only
def test_a_writer_killed_at_200_random_moments_leaves_the_old_or_the_new_save(path):
    rng = random.Random(5)
    world = world_on(1)
    start = time.perf_counter()
    for _ in range(5):
        world.save_file(path)
    one_save = (time.perf_counter() - start) / 5

    def keep_saving():
        while True:
            os.write(writer, b".")
            world.advance_days(1)
            world.save_file(path)

    for _ in range(200):
        reader, writer = os.pipe()
        child = in_child(keep_saving)
        os.close(writer)
        with open(reader, "rb") as progress:
            # The first save of a fork is slow, so the moment is counted from the second.
            marks = progress.read(2)
            time.sleep(rng.uniform(0, 2 * one_save))
            os.kill(child, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
            newest = world.day + len(marks + progress.read())
        world.load_file(path)
        assert world.day in (newest - 1, newest)
        assert world.day - day_in(path, ".bak") in (0, 1)
    drafts = list(path.parent.glob("*.tmp"))
    assert len(drafts) >= 5
    for draft in drafts:
        os.utime(draft, (time.time() - 601,) * 2)
    world.save_file(path)
    assert len(contents(path.parent)) == 2


@posix_only
def test_two_processes_can_save_to_one_slot(path):
    def keep_saving(day):
        world = world_on(day)
        for _ in range(200):
            world.save_file(path)

    children = [in_child(partial(keep_saving, day)) for day in (1, 2)]
    assert [os.waitpid(child, 0)[1] for child in children] == [0, 0]
    assert {day_in(path), day_in(path, ".bak")} <= {1, 2}
    assert len(contents(path.parent)) == 2


def test_a_save_in_the_middle_of_another_with_the_same_process_id(path, monkeypatch):
    """As from two containers that share a folder."""
    real = os.fsync

    def save_meanwhile(file):
        monkeypatch.setattr(os, "fsync", real)
        world_on(2).save_file(path)

    monkeypatch.setattr(os, "fsync", save_meanwhile)
    world_on(1).save_file(path)
    assert day_in(path) == 1


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize("turn", [0, 1])
def test_a_failure_at_any_step_leaves_the_old_save(path, monkeypatch, step, turn):
    world_on(1).save_file(path)
    real, calls = getattr(os, step), itertools.count()

    def fail_once(*arguments):
        if next(calls) == turn:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(*arguments)

    monkeypatch.setattr(os, step, fail_once)
    refused_save(path, "cannot_write", "Free some space")
    assert (day_in(path), list(path.parent.glob("*.tmp"))) == (1, [])


@posix_only
def test_a_write_that_runs_out_of_room_changes_no_file(path):
    import resource

    for day in (1, 2):
        world_on(day).save_file(path)
    before = contents(path.parent)

    def save_with_no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
        refused_save(path, "cannot_write", "Free some space")

    check_child(save_with_no_room)
    assert contents(path.parent) == before


@posix_only
def test_a_read_only_folder_changes_no_file():
    # Not under tmp_path, whose parents only their owner may enter.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        world_on(1).save_file(folder / "save.json")
        before = contents(folder)
        folder.chmod(0o555)

        def save_without_privilege():
            if os.geteuid() == 0:  # Root writes anywhere.
                os.setuid(65534)
            refused_save(folder / "save.json", "denied", "a folder that can be written")

        check_child(save_without_privilege)
        folder.chmod(0o700)
        assert contents(folder) == before


def test_a_rename_that_a_scanner_blocks_for_a_moment_is_tried_again(path, monkeypatch):
    real, calls = os.replace, itertools.count()

    def blocked_twice(source, target):
        if next(calls) < 2:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        real(source, target)

    monkeypatch.setattr(disk, "_RETRY_PAUSES", (0, 0, 0))
    monkeypatch.setattr(os, "replace", blocked_twice)
    world_on(1).save_file(path)
    assert day_in(path) == 1


@posix_only
def test_a_link_and_a_private_mode_are_kept(path, tmp_path):
    real = tmp_path / "real.json"
    world_on(1).save_file(real)
    real.chmod(0o600)
    path.symlink_to(real)
    world_on(2).save_file(path)
    assert (path.is_symlink(), day_in(real), real.stat().st_mode & 0o777) == (True, 2, 0o600)


@posix_only
def test_a_folder_or_a_pipe_is_left_alone(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in (tmp_path, tmp_path / "pipe"):
        refused_save(path, "cannot_write", "not a file")
        with pytest.raises(SaveError, match="not a file"):
            day_in(path)


@pytest.mark.parametrize("bad", [None, 3, "", "a\0b", "user://save.json", "saves/"])
def test_a_bad_path_is_refused(bad):
    refused_save(bad, "bad_path", "path")
