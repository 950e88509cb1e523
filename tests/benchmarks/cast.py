"""Processor time of a colony in which each NPC has 50 opinions, in plain Python.

Run it with `.venv/bin/python tests/benchmarks/cast.py`. It fails if the cost of one unit of work
more than doubles from 100 NPCs to 1,000.
"""

import gc
import sys
import tempfile
import time
from pathlib import Path

from relationship_meter import World

SIZES = (100, 1_000)
OPINIONS = 50
ROUNDS = 3
MOST_GROWTH = 2


def write_sheet(path, names):
    """A row for each NPC, and one for each of its opinions: those of the next 50."""
    lines = ["id,target_id,start,loved,hated,values", "*,,,bread,mud,mercy: 2"]
    for number, name in enumerate(names):
        lines.append(f"{name},,,item {number}; fish,item {number + 1},greed: {number % 9 - 4 or 5}")
        for step in range(1, OPINIONS + 1):
            lines.append(f"{name},{names[(number + step) % len(names)]},{(number * step) % 60}")
    path.write_text("\n".join(lines))


def seconds(work):
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def spread_rumour(world, names):
    world.start_rumour("thief", -20, names[:1], retell=1)
    for number in range(1, len(names)):
        world.gossip(names[(number - 1) // 2], names[number])


def measure(path, names):
    """For each kind of work, what one unit is, how many there are, and the seconds for all."""
    world, size = World(), len(names)
    pairs = size * OPINIONS
    figures = {"loading the cast": ("row", pairs + size, seconds(lambda: world.load_cast(path)))}
    # Every opinion has moved, so that each has state and fades.
    for number, name in enumerate(names):
        for step in range(1, OPINIONS + 1):
            world.get(name, names[(number + step) % size]).apply_deed(10)
    world.advance_days(1)
    figures["a day"] = ("opinion", pairs, seconds(lambda: world.advance_days(1)))
    for query in (world.opinions_of, world.opinions_about):
        assert len(query(names[0])) >= OPINIONS
        spent = seconds(lambda query=query: [len(query(name)) for name in names])
        figures[f"{query.__name__}, for each NPC"] = ("answer", pairs, spent)
    spent = seconds(lambda: spread_rumour(world, names))
    assert all(world.knows(name, "thief") for name in names)
    figures["a rumour reaching everyone"] = ("hearer", size, spent)
    figures["disproving it"] = ("hearer", size, seconds(lambda: world.disprove("thief")))
    return figures


def best_figures(size):
    names = [f"npc {number}" for number in range(size)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cast.csv")
        write_sheet(path, names)
        rounds = [measure(path, names) for _ in range(ROUNDS)]
    return {work: min(each[work] for each in rounds) for work in rounds[0]}


def main():
    small, large = map(best_figures, SIZES)
    sizes = "".join(f"{f'{size:,} NPCs, ms':>16}" for size in SIZES)
    print(f"{'work':<30}{sizes}  growth of the cost of one")
    worst = 0
    for work, (unit, units, spent) in small.items():
        _, more_units, more_spent = large[work]
        growth = (more_spent / more_units) / (spent / units)
        worst = max(worst, growth)
        print(f"{work:<30}{spent * 1e3:>16.2f}{more_spent * 1e3:>16.2f}  {growth:.2f} ({unit})")
    if worst > MOST_GROWTH:
        sys.exit(f"The cost of one unit of work grew {worst:.1f} times.")


if __name__ == "__main__":
    main()
