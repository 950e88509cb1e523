"""Downloads and the cache, against a loopback server."""

import hashlib
import os
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from relationship_meter.cli import conda
from relationship_meter.cli.archives import zip_bytes
from relationship_meter.cli.builder import cpython
from relationship_meter.cli.builder.platforms import LINUX
from relationship_meter.cli.cache import cached
from relationship_meter.cli.console import CommandError
from relationship_meter.cli.engine import official

ZIP = zip_bytes({"Godot.app/program": b"the engine"}, zipfile.ZIP_STORED)
WHOLE = (200, ZIP, len(ZIP))
FAULTS = {
    "missing": ((404, b"", 0), "404"),
    "cut short": ((200, ZIP[:20], len(ZIP)), "corrupt or cut short"),
    "changed": ((200, ZIP.replace(b"engine", b"ENGINE"), len(ZIP)), "corrupt or cut short"),
}


@pytest.fixture(autouse=True)
def local_release(server, cache, monkeypatch):
    release = official.Release("godot.zip", "Godot.app/program", hashlib.sha512(ZIP).hexdigest())
    monkeypatch.setattr(official, "RELEASE_URL", server.url)
    monkeypatch.setitem(official.RELEASES, sys.platform, release)
    monkeypatch.setenv(conda.CHANNEL_VARIABLE, f"{server.url}/channel")


def kept(cache):
    return [path for path in cache.rglob("*") if path.is_file() and path.suffix != ".lock"]


def test_the_official_release_is_fetched_once_and_can_be_run(server):
    server.answers = [WHOLE]
    assert official.engine(fetch=False) is None
    program = official.engine(fetch=True)
    assert program.read_bytes() == b"the engine"
    assert os.access(program, os.X_OK)
    assert official.engine(fetch=True) == official.engine(fetch=False) == program
    assert server.requests == ["/godot.zip"]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_download_is_reported_and_never_cached(server, cache, fault):
    answer, words = FAULTS[fault]
    server.answers = [answer]
    with pytest.raises(CommandError, match=f"godot.zip.*{words}.*run this again"):
        official.engine(fetch=True)
    assert kept(cache) == []
    server.answers = [WHOLE]
    assert official.engine(fetch=True).read_bytes() == b"the engine"


def test_a_passing_fault_is_tried_again(server):
    server.answers = [FAULTS["cut short"][0], WHOLE]
    assert official.engine(fetch=True).read_bytes() == b"the engine"


def test_a_cpython_package_must_match_its_pin(server, cache):
    server.answers = [WHOLE]
    with pytest.raises(CommandError, match="sha256 checksum is wrong"):
        cpython.unpacked(LINUX.targets[0].packages[0])
    assert server.requests[0].startswith("/channel/linux-64/python-3.13.")
    assert kept(cache) == []


def test_what_a_killed_run_left_is_not_used(cache):
    (cache / "entry.partial").mkdir(parents=True)
    (cache / "entry.partial/half").touch()
    entry = cached("entry", lambda folder: (folder / "whole").touch())
    assert [path.name for path in entry.iterdir()] == ["whole"]


def test_several_at_once_make_an_entry_once():
    made = []

    def make(folder):
        made.append(folder)
        time.sleep(0.1)
        (folder / "file").write_text("whole")

    with ThreadPoolExecutor(4) as pool:
        texts = list(pool.map(lambda _: (cached("entry", make) / "file").read_text(), range(4)))
    assert (len(made), texts) == (1, ["whole"] * 4)
