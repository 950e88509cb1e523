"""The benchmarks. Each yields rows of (work, ours, peer or smaller size, ratio, verdict)."""

import time
from functools import partial
from statistics import median

from benchmarks import co_op
from relationship_meter import World

_STARTS = 11


def _duration(seconds):
    for unit, scale in (("ms", 1e3), ("us", 1e6)):
        if seconds * scale >= 1:
            return f"{seconds * scale:,.2f} {unit}"
    return f"{seconds * 1e9:.0f} ns"


def _verdict(figure, limit, unit):
    return "" if limit is None else f"{'meets' if figure <= limit else 'MISSES'} {limit:g} {unit}"


def _compared(work, ours, other, limit):
    ratio = median(ours) / median(other)
    times = _duration(median(ours)), _duration(median(other))
    return work, *times, f"{ratio:.2f} x", _verdict(ratio, limit, "x")


def _side_by_side(script, function, work, limit, games):
    seconds = games.measure(games.ours, script, function)
    yield _compared(work, seconds["ours"], seconds["peer"], limit)


def _growth(script, function, work, games):
    seconds = games.measure(games.probed, script, function)
    if median(seconds["small"]) > 0:
        yield _compared(work, seconds["large"], seconds["small"], None)
    else:
        yield work, _duration(median(seconds["large"])), "0", "", ""


def _memory(games):
    for function, work in (("memory", "a meter"), ("memory_with_ids", "a meter with an id")):
        ours = games.measure(games.ours, "alone_ours", function)["bytes"]
        peer = games.measure(games.peer, "alone_peer", function)["bytes"]
        sizes = f"{ours:,.0f} B", f"{peer:,.0f} B", f"{ours / peer:.2f} x"
        yield f"memory of {work}, its node included", *sizes, _verdict(ours / 1024, 2, "KB")
    bare = games.measure(games.peer, "alone_peer", "memory_of_a_node")["bytes"]
    yield "of which a bare Node", f"{bare:,.0f} B", f"{bare:,.0f} B", "", ""


def _idle(games):
    calls = games.measure(games.probed, "further", "idle")["calls"]
    yield (
        "an idle frame with 10,000 meters",
        f"{calls:g} calls",
        "",
        "",
        _verdict(calls, 0, "calls"),
    )


def _start(games):
    sides = {"alone_ours": games.ours, "alone_peer": games.peer}
    for display in (False, True):
        rounds = [
            [games.measure(game, script, "start", display) for script, game in sides.items()]
            for _ in range(_STARTS + 1)
        ]
        # The first round fills the disk and shader caches.
        both = list(zip(*rounds[1:], strict=True))
        where = "in a window (Xvfb)" if display else "headless"
        times = ([run["time"] for run in side] for side in both)
        yield _compared(f"start to first frame, {where}", *times, 1.25)
        ours, peer = (median(run["bytes"] for run in side) / 1e6 for side in both)
        sizes = f"{ours:.1f} MB", f"{peer:.1f} MB", f"{ours - peer:+.1f} MB"
        yield f"memory at first frame, {where}", *sizes, _verdict(ours - peer, 20, "MB")


def _targets(_games):
    def seconds(size):
        world, names = World(), [f"npc{number}" for number in range(size)]
        for name in names:
            world.add_character(name)
        start = time.process_time()
        total = sum(world.get(name, target).value + 1 for name in names for target in names[:50])
        assert total == 50 * size
        return time.process_time() - start

    large, small = zip(*[(seconds(1000), seconds(100)) for _ in range(5)], strict=True)
    yield _compared("plain Python's get for 50 targets each: 1,000 NPCs, 100", large, small, None)


_BESIDE_A_PEER = {
    "side_by_side": [
        ("deed", "a classic deed, one listener", 1.5),
        ("deed_with_id", "that deed, on a meter with an id", None),
        ("day", "a day for 10,000 live meters, all fading", 0.5),
        ("day_heard", "that day, with a listener on each", 1),
        ("day_read", "that day, then reading each value", None),
        ("tier", "reading tier", 3),
        ("make", "making and freeing 10,000 meters", 3),
    ],
    "controls": [
        ("bars", "a frame of 100 moving bars, and of tweened ProgressBars", 3),
        ("jars", "a frame of 100 moving jars, and of the same", 10),
        ("hearts", "a frame of 100 moving rows of hearts, and of the same", None),
    ],
    "autosave": [
        ("save", "save_file of 500 companions, and JSON.stringify", 1),
        ("load_back", "load_file of them, and JSON.parse_string", 2),
    ],
    "copies": [("own_copy", "making a meter with its own copy of the companion profile", None)],
}

_GROWING = {
    "further": [
        ("companion", "a companion deed: after 100,000 deeds, and on a new one"),
        ("witnessed", "a deed that all see: among 1,000 NPCs, and 100"),
        ("unwitnessed", "a deed that one sees: among 1,000 NPCs, and 100"),
        ("unloaded", "a day for unloaded characters: 100,000, and 10,000"),
        ("big_profile", "a deed under a profile of 1,000 of each part, and 100"),
        ("collector", "the longest collector pause: 10,000 companions, and 1,000"),
    ],
    "controls": [
        ("panel", "opening a panel: of 640 memories, and 64"),
        ("declare", "declaring characters beside their gauges: 1,000, and 100"),
    ],
    "copies": [("edit_one", "editing a personality, among 1,000 own profiles, and 100")],
}


def _by_name(benchmark, rows_by_script):
    return {
        row[0]: partial(benchmark, script, *row)
        for script, rows in rows_by_script.items()
        for row in rows
    }


AGAINST_THE_PEER = _by_name(_side_by_side, _BESIDE_A_PEER) | {
    "memory": _memory,
    "idle": _idle,
    "start": _start,
}
AT_TWO_SIZES = _by_name(_growth, _GROWING) | {"targets": _targets, "co_op": co_op.rows}
