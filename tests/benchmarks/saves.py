"""Time and memory of a save file at three sizes, in plain Python on Linux.

Run it with `.venv/bin/python tests/benchmarks/saves.py`. It fails if the cost of one relationship
more than doubles from one size to the next.
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from relationship_meter import Settings, World, presets

SIZES = (1_000, 10_000, 100_000)
EXCHANGES = 5
MOST_GROWTH = 2


def played_world(size):
    """The presets in equal parts, each character with a memory and a short history."""
    rng, world = random.Random(1), World()
    rules = [Settings(profile=presets.named(name)) for name in presets.NAMES]
    for number in range(size):
        one = world.add_character(f"villager {number}", rules[number % len(rules)])
        one.remember(f"We met at stall {number}.", "joy")
        one.give_gift("bun")
        for _ in range(EXCHANGES - 1):
            one.apply_deed(round(rng.uniform(-3, 6), 1), "errand")
    return world


def cost(work):
    """Processor seconds, and how far the process's peak memory rose: a megabyte at least."""

    def peak():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024

    before, start = peak(), time.process_time()
    work()
    return time.process_time() - start, max(peak() - before, 10**6)


def measure(step, size, path):
    if step == "save":
        world = played_world(size)
        World().save_file(f"{path}.warm")
        return cost(lambda: world.save_file(path))
    if step == "load":
        World().load_file(f"{path}.warm")
        return cost(lambda: World().load_file(path))
    return cost(lambda: json.loads(Path(path).read_bytes()))


def in_new_process(*arguments):
    """Peak memory never falls, so each figure needs a process of its own."""
    command = [sys.executable, __file__, *map(str, arguments)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def main():
    print("relationships   file MB  step   seconds  x json.loads  peak MB  growth: time, memory")
    each_before, worst = {}, 0
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "save.json")
            costs = {step: in_new_process(step, size, path) for step in ("save", "load", "peer")}
            megabytes = path.stat().st_size / 1e6
        peer_seconds, _ = costs.pop("peer")
        for step, (seconds, memory) in costs.items():
            each = seconds / size, memory / size
            growth = [
                now / then for now, then in zip(each, each_before.get(step, ()), strict=False)
            ]
            each_before[step], worst = each, max([worst, *growth])
            print(
                f"{size:>13,} {megabytes:>9.1f}  {step} {seconds:>9.2f} "
                f"{seconds / peer_seconds:>13.1f} {memory / 1e6:>8.0f} ",
                ", ".join(f"{ratio:.2f}" for ratio in growth),
                flush=True,
            )
    if worst > MOST_GROWTH:
        sys.exit(f"The cost of one relationship grew {worst:.1f} times.")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(measure(sys.argv[1], int(sys.argv[2]), sys.argv[3])))
    else:
        main()
