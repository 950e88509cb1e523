"""Times the addon in a Linux release export, beside the same rules in typed GDScript."""

import argparse
import sys
import tempfile
from pathlib import Path

import pytest

_ROW = "{:<12} {:<58} {:>11} {:>11} {:>9}  {}"


def main():
    sys.path[0] = str(Path(__file__).resolve().parents[1])
    from benchmarks.figures import AGAINST_THE_PEER, AT_TWO_SIZES
    from benchmarks.games import Games

    known = [*AGAINST_THE_PEER, *AT_TWO_SIZES]
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"run only these, of: {', '.join(known)}")
    parser.add_argument("--keep", action="store_true", help="keep the games, to profile them")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]}. Choose from: {', '.join(known)}")
    if sys.platform != "linux":
        parser.error("the benchmarks run on Linux only")

    with tempfile.TemporaryDirectory(prefix="bench-") as temporary:
        games = Games(Path(tempfile.mkdtemp(prefix="bench-") if options.keep else temporary))
        _table(AGAINST_THE_PEER, ("ours", "GDScript", "ratio", "target"), options.names, games)
        _table(AT_TWO_SIZES, ("large", "small", "growth", ""), options.names, games)
        if options.keep:
            print(f"Run one with: {games.ours} --headless -- side_by_side deed")


def _table(benchmarks, columns, chosen, games):
    names = [name for name in benchmarks if name in chosen or not chosen]
    if names:
        print("\n" + _ROW.format("benchmark", "medians", *columns).rstrip(), flush=True)
    for name in names:
        for row in benchmarks[name](games):
            print(_ROW.format(name, *row).rstrip(), flush=True)


if __name__ == "__main__":
    try:
        main()
    except pytest.fail.Exception as failure:
        sys.exit(failure.msg)
