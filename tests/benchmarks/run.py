"""Times the addon in a Linux release export, and prints the tables of the performance page."""

import argparse
import sys
import tempfile
import time
from pathlib import Path

import pytest


def main():
    sys.path[0] = str(Path(__file__).resolve().parents[1])
    from benchmarks.figures import ON_REQUEST, TABLES
    from benchmarks.games import Games

    known = [name for _, benchmarks in TABLES for name in benchmarks]
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"run only these, of: {', '.join(known)}")
    parser.add_argument("--keep", action="store_true", help="keep the games, to profile them")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]}. Choose from: {', '.join(known)}")
    if sys.platform != "linux":
        parser.error("the benchmarks run on Linux only")
    chosen = options.names or [name for name in known if name not in ON_REQUEST]

    with tempfile.TemporaryDirectory(prefix="bench-") as temporary:
        games = Games(Path(tempfile.mkdtemp(prefix="bench-") if options.keep else temporary))
        notes = []
        for columns, benchmarks in TABLES:
            if some := {name: each for name, each in benchmarks.items() if name in chosen}:
                notes += _print_table(columns, some, games)
        print("", *notes, sep="\n")
        if options.keep:
            print(f"Run one with: {games.ours} --headless -- side_by_side deed")


def _print_table(columns, benchmarks, games):
    """Returns a line for each benchmark: how long it took, and how it stands to its targets."""
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|", flush=True)
    notes = []
    for name, benchmark in benchmarks.items():
        start, verdicts = time.monotonic(), []
        for *cells, verdict in benchmark(games):
            print(f"| {' | '.join(cells)} |", flush=True)
            verdicts += [verdict] if verdict else []
        notes.append(f"{name} ({time.monotonic() - start:.0f} s) {'; '.join(verdicts)}".rstrip())
    return notes


if __name__ == "__main__":
    try:
        main()
    except pytest.fail.Exception as failure:
        sys.exit(failure.msg)
