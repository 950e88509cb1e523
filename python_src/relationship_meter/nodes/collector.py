"""Keeps Python's cycle collector from pausing a game.

A full collection visits every relationship and receipt, so its pause grows with the cast. None of
them needs it: reference counts free them. Only short-lived cycles arise, such as an exception and
its frames, and the young generations find those in a time that does not grow.
"""

import gc

# Smaller batches than Python's own. The work is the same, in shorter pauses.
_YOUNG_OBJECTS, _YOUNG_COLLECTIONS = 1000, 2
_NEVER = 2**31 - 1


def start() -> None:
    gc.set_threshold(_YOUNG_OBJECTS, _YOUNG_COLLECTIONS, _NEVER)
    gc.freeze()


def sweep() -> None:
    """Find any old cycle after all, at a moment when the game is pausing anyway."""
    gc.collect()
