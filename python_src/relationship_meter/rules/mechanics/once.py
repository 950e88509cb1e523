"""The events that count only once. Their ids are never dropped."""

from __future__ import annotations

from typing import Any, Final

from ..base import shapes
from ..base.errors import RelationshipError, show
from ..model.mechanic import Mechanic
from ..model.state import State

ALREADY_DONE: Final = "already_done"


class Done(Mechanic):
    """Each one shares its dictionary with those before it, so one more id copies none."""

    __slots__ = ("count", "positions")
    KEYS = ("done",)

    def __init__(self) -> None:
        # Its own ids are those at a position below `count`.
        self.positions: dict[str, int] = {}
        self.count: int = 0

    def keys(self) -> list[str]:
        return list(self.positions)[: self.count]

    def write(self) -> dict[str, Any]:
        return {"done": sorted(self.keys())}

    def read(self, data: dict[str, Any]) -> None:
        for key in shapes.required(data, "done", shapes.names):
            self.positions.setdefault(key, len(self.positions))
        self.count = len(self.positions)


def has_done(state: State, key: str) -> bool:
    done = state.find(Done)
    return done is not None and done.positions.get(key, done.count) < done.count


def mark(state: State, key: str) -> None:
    if has_done(state, key):
        return
    old, new = state.find(Done) or Done(), Done()
    if old.count >= shapes.MAX_ENTRIES:
        raise RelationshipError(
            f"once is {show(key)}, but this relationship already holds {shapes.MAX_ENTRIES:,} such "
            "ids. Keep once for story events, and give daily deeds a per_day instead."
        )
    new.positions = old.positions
    if len(old.positions) != old.count:  # After a restore, the shared dictionary has later ids.
        new.positions = {each: position for position, each in enumerate(old.keys())}
    new.positions[key], new.count = old.count, old.count + 1
    state.put(new)
