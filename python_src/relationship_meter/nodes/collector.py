"""Keeps Python's cycle collector from pausing a game.

A full collection visits every relationship and receipt, so its pause grows with the cast. None of
them needs it: reference counts free them. Only short-lived cycles arise, such as an exception and
its frames, and the young generations find those in a time that does not grow.
"""

import gc

_NEVER = 2**31 - 1


def start() -> None:
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    gc.freeze()


def sweep() -> None:
    """Find any old cycle after all, at a moment when the game is pausing anyway."""
    gc.collect()
