"""The events that count only once. Their ids are never dropped."""

from __future__ import annotations

from typing import Any, Final

from ..base import shapes
from ..base.errors import RelationshipError, show
from ..model.state import Mechanic, State

ALREADY_DONE: Final = "already_done"


class Done(Mechanic):
    __slots__ = ("keys",)
    KEYS = ("done",)

    def __init__(self) -> None:
        self.keys: set[str] = set()

    def copy(self) -> Done:
        twin = Done()
        twin.keys = self.keys.copy()
        return twin

    def write(self) -> dict[str, Any]:
        return {"done": sorted(self.keys)}

    def read(self, data: dict[str, Any]) -> None:
        self.keys = set(shapes.required(data, "done", shapes.names))


def has_done(state: State, key: str) -> bool:
    done = state.find(Done)
    return done is not None and key in done.keys


def check_room(state: State, key: str) -> None:
    done = state.find(Done)
    if done is not None and len(done.keys) >= shapes.MAX_ENTRIES and key not in done.keys:
        raise RelationshipError(
            f"once is {show(key)}, but this relationship already holds {shapes.MAX_ENTRIES:,} such "
            "ids. Keep once for story events, and give daily deeds a per_day instead."
        )


def mark(state: State, key: str) -> None:
    state.need(Done).keys.add(key)
