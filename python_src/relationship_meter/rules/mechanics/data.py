"""The game's own data about a relationship."""

from __future__ import annotations

from typing import Any

from ..base import json_values, shapes
from ..model.mechanic import Mechanic
from ..model.state import State


class Data(Mechanic):
    __slots__ = ("entries",)
    KEYS = ("data",)

    def __init__(self) -> None:
        self.entries: dict[str, Any] = {}

    def write(self) -> dict[str, Any]:
        return {"data": json_values.write(self.entries)}

    def read(self, data: dict[str, Any]) -> None:
        self.entries = shapes.required(data, "data", json_values.read)


def entries(state: State) -> dict[str, Any]:
    """The caller must not edit the result."""
    data = state.find(Data)
    return {} if data is None else data.entries


def put(state: State, new_entries: dict[str, Any]) -> None:
    if new_entries:
        data = Data()
        data.entries = new_entries
        state.put(data)
    else:
        state.drop(Data)
