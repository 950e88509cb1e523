"""The benchmarks. Each yields rows: the cells of its table, and then a verdict on its target."""

from functools import partial
from statistics import median

from benchmarks import co_op

_STARTS = 5


def _duration(seconds):
    unit, scale = next(
        (each for each in (("s", 1), ("ms", 1e3), ("µs", 1e6)) if seconds * each[1] >= 1),
        ("ns", 1e9),
    )
    return f"{_rounded(seconds * scale)} {unit}"


def _rounded(number):
    return f"{number:.0f}" if number >= 10 else f"{number:.2g}"


def _verdict(figure, limit, unit):
    if limit is None:
        return ""
    return f"{'meets' if figure <= limit else 'MISSES'} {limit:g} {unit} with {figure:.3g}"


def _compared(work, one, other, limit):
    """The quickest round is the one that the rest of the machine disturbed least."""
    ratio = min(one) / min(other)
    shown = f"{_rounded(ratio)} x" if ratio >= 0.001 else "under 0.001 x"
    return work, _duration(min(one)), _duration(min(other)), shown, _verdict(ratio, limit, "x")


def _side_by_side(script, function, work, limit, games):
    seconds = games.measure(games.ours, script, function)
    yield _compared(work, seconds["ours"], seconds["peer"], limit)


def _growth(script, function, work, games):
    seconds = games.measure(games.probed, script, function)
    if min(seconds["small"]) > 0:
        yield _compared(work, seconds["large"], seconds["small"], None)
    else:
        yield work, _duration(min(seconds["large"])), "0", "", ""


def _memory(games):
    for function, work in (("memory", "a meter"), ("memory_with_ids", "a meter with an id")):
        ours = games.measure(games.ours, "alone_ours", function)["bytes"]
        peer = games.measure(games.peer, "alone_peer", function)["bytes"]
        sizes = f"{ours:,.0f} B", f"{peer:,.0f} B", f"{ours / peer:.1f} x"
        yield f"Memory of {work}, its node included", *sizes, _verdict(ours / 1024, 2, "KB")


def _start(games):
    sides = {"alone_ours": games.ours, "alone_peer": games.peer}
    for display in (False, True):
        rounds = [
            [games.measure(game, script, "start", display) for script, game in sides.items()]
            for _ in range(_STARTS)
        ]
        both = list(zip(*rounds, strict=True))
        where = "in a window" if display else "headless"
        times = ([run["time"] for run in side] for side in both)
        yield _compared(f"Start to first frame, {where}", *times, 1.25)
        if not display:
            ours, peer = (median(run["bytes"] for run in side) / 1e6 for side in both)
            sizes = f"{ours:.0f} MB", f"{peer:.0f} MB", f"{ours - peer:+.0f} MB"
            yield f"Memory at first frame, {where}", *sizes, _verdict(ours - peer, 20, "MB")


def _long_game(games):
    figures = games.measure(games.ours, "generations", "long_game")
    late, early = figures["large"], figures["small"]
    yield _compared("A day in a colony: day 6,000, and 600", late["seconds"], early["seconds"], 1.2)
    for key, work in (("save", "Its save file"), ("memory", "The memory of its process")):
        growth = late[key] / early[key]
        sizes = f"{late[key] / 1e6:.1f} MB", f"{early[key] / 1e6:.1f} MB", f"{growth:.2f} x"
        yield f"{work}: on day 6,000, and 600", *sizes, _verdict(growth, 1.2, "x")


def _count(script, function, unit, work, games):
    count = games.measure(games.probed, script, function)[unit]
    yield work, f"{count:g}", _verdict(count, 0, unit)


_BESIDE_GDSCRIPT = {
    "side_by_side": [
        ("deed", "A classic deed with one listener", 1.5),
        ("deed_with_id", "That deed, on a meter with a `character_id`", None),
        ("tier", "Reading a meter's `tier` again", 3),
        ("day", "A day for 10,000 live meters, all fading", 0.5),
        ("day_heard", "That day, with a listener on each meter", 1),
        ("make", "Making and freeing 10,000 meters", 3),
    ],
    "own_rules": [("hook", "What one GDScript hook adds to a deed; the peer's whole deed", 3)],
    "autosave": [
        ("save", "`save_file` of 500 played companions; `JSON.stringify` and a write", 1),
        ("load_back", "`load_file` of them; a read and `JSON.parse_string`", 2),
    ],
    "copies": [("own_copy", "Making a meter with a deep copy of the companion profile", None)],
    "controls": [
        ("bars", "A frame of 100 moving bar gauges; 100 tweened `ProgressBar`s", 3),
        ("jars", "The same with jars", 10),
        ("hearts", "The same with rows of hearts", None),
    ],
}

_IN_A_COLONY = {
    "colony": [
        ("colony_day", "A day; a typed GDScript loop over the same opinions", 0.25),
        ("background", "A background save's longest frame; `JSON.stringify` and a write", 0.05),
        ("pair_read", "`of(a, b).value`; `Relationships.value(id)`", 1.5),
        ("snapshot", "A deed and then a `snapshot`; `save_state`", 0.01),
    ],
}

_GROWING = {
    "further": [
        ("companion", "A companion's named deed: after 100,000 deeds, and on a new one"),
        ("big_profile", "A deed under a profile with 1,000 of each part, and 100"),
        ("witnessed", "A deed that all see: among 1,000 NPCs, and 100"),
        ("unwitnessed", "A deed that one sees: among 1,000 NPCs who watch, and 100"),
        ("unloaded", "A day for fading characters with no node: 100,000, and 10,000"),
        ("collector", "The longest garbage collection: 10,000 companions, and 1,000"),
    ],
    "own_rules": [("retag", "Changing a character's tags: with 1,000 stored pairs, and 100")],
    "copies": [("edit_one", "Editing a personality: among 1,000 copied profiles, and 100")],
    "controls": [
        ("panel", "Opening a panel: with 640 memories, and 64"),
        ("declare", "Declaring characters beside their gauges: 1,000, and 100"),
    ],
}

_COUNTED = {
    "further": [("idle", "calls", "Calls into Python in an idle frame with 10,000 meters")],
    "own_rules": [("attitudes", "pairs", "Pairs stored by giving 1,000 NPCs attitudes")],
}


def _by_name(benchmark, rows_by_script):
    return {
        row[0]: partial(benchmark, script, *row)
        for script, rows in rows_by_script.items()
        for row in rows
    }


TABLES = [
    (
        ("Work", "Addon", "GDScript", "Ratio"),
        _by_name(_side_by_side, _BESIDE_GDSCRIPT) | {"memory": _memory, "start": _start},
    ),
    (
        ("Work; what it is compared with", "Time", "Compared", "Ratio"),
        _by_name(_side_by_side, _IN_A_COLONY),
    ),
    (("Work", "Large", "Small", "Growth"), _by_name(_growth, _GROWING) | {"long_game": _long_game}),
    (("What is counted", "Count"), _by_name(_count, _COUNTED)),
    (("Bytes sent for", "500 characters", "50 characters", "Growth"), {"co_op": co_op.rows}),
]
ON_REQUEST = ("long_game", "co_op")
"""These take long, so they run only when they are named."""
