"""Runs inside Godot, to let a test or a benchmark watch the interpreter. See plant.py."""

import gc
import sys
import time

from gdbind import RefCounted, method, register

_calls = [0]
_pauses = []


def _count_call(_frame, event, _argument):
    _calls[0] += event == "call"


def _time_collection(phase, _details):
    if phase == "start":
        _pauses.append(time.perf_counter())
    else:
        _pauses[-1] = time.perf_counter() - _pauses[-1]


class PythonProbe(RefCounted):
    """Counts what the interpreter holds and does."""

    @method
    def count_objects(self) -> int:
        """The blocks that Python holds. Old cycles count, as a game in play collects none."""
        gc.collect(1)
        # A full collection empties the free lists. The flag keeps the cycles that it finds.
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        gc.set_debug(0)
        sys._clear_internal_caches()
        return sys.getallocatedblocks()

    @method
    def watch_calls(self) -> None:
        """Starts counting calls of Python functions on this thread."""
        _calls[0] = 0
        sys.setprofile(_count_call)

    @method
    def count_calls(self) -> int:
        """Stops counting, and gives the count without this call."""
        sys.setprofile(None)
        return _calls[0] - 1

    @method
    def watch_collector(self) -> None:
        """Starts timing the garbage collector."""
        gc.callbacks.append(_time_collection)

    @method
    def longest_pause(self) -> float:
        """The longest collection since the last time of asking, in seconds."""
        longest = max(_pauses, default=0.0)
        _pauses.clear()
        return longest

    @method
    def evaluate(self, expression: str) -> object:
        """The value of a Python expression, in which `sys` is known."""
        return eval(expression, {"sys": sys})


register(PythonProbe)
