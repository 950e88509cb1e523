"""What a language model last wrote for the character, such as its "impression"."""

from __future__ import annotations

from typing import Any

from ..base import shapes
from ..model.mechanic import Mechanic
from ..model.state import State


class Impressions(Mechanic):
    __slots__ = ("texts",)
    KEYS = ("impressions",)

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def copy(self) -> Impressions:
        twin = Impressions()
        twin.texts = self.texts.copy()
        return twin

    def write(self) -> dict[str, Any]:
        return {"impressions": self.texts.copy()}

    def read(self, data: dict[str, Any]) -> None:
        self.texts = shapes.required(data, "impressions", shapes.by_name(shapes.words))


def texts(state: State) -> dict[str, str]:
    held = state.find(Impressions)
    return {} if held is None else held.texts.copy()
