"""The bytes that reach a client over ENet, for a cast of 500 and one of 50."""

import json
import re
from pathlib import Path

from addon.sync.sessions import run_session
from support.harness import workspace

_WORK = {
    "deed": "one deed",
    "largest": "the largest of its named deeds and gifts",
    "day": "a day, after a month without contact",
    "join": "a join",
    "by_hand": "one relationship's save_state, sent by hand",
}
_MOST_FOR_A_DEED = 500


def rows(games):
    project = workspace.root_project(workspace.engine(games.folder / "co_op"))
    log = run_session(project, Path(__file__).with_suffix(".gd"), "enet").run.log
    for preset, (large, small) in json.loads(re.search(r"^bytes (.*)", log, re.M)[1]).items():
        for key, work in _WORK.items():
            verdict = ""
            if key in ("deed", "largest"):
                # A part's number may take a few bytes more after a longer join.
                is_met = abs(large[key] - small[key]) <= 4 and large[key] < _MOST_FOR_A_DEED
                verdict = f"{'meets' if is_met else 'MISSES'} the same, under {_MOST_FOR_A_DEED}"
            sizes = f"{large[key]:,} B", f"{small[key]:,} B"
            yield f"{preset}: {work}", *sizes, f"{large[key] / small[key]:.2f} x", verdict
