"""The mode that play has set, such as married. It outranks the mode of the settings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..base import shapes
from ..model.mechanic import Mechanic
from ..model.tables import Tables, shared_tables

if TYPE_CHECKING:
    from ..definitions.renames import Renames


class Status(Mechanic):
    __slots__ = ("mode",)
    KEYS = ("mode",)

    def __init__(self, mode: str = "") -> None:
        self.mode: str = mode

    def write(self) -> dict[str, Any]:
        return {"mode": self.mode}

    def read(self, data: dict[str, Any]) -> None:
        self.mode = shapes.required(data, "mode", shapes.name)

    def rename(self, renames: Renames) -> None:
        self.mode = renames.name("modes", self.mode)


def tables_in_force(usual: Tables, mechanics: tuple[Mechanic, ...]) -> Tables:
    """A mode that the profile lacks waits, in case rules that have it come back."""
    for mechanic in mechanics:
        if isinstance(mechanic, Status) and mechanic.mode in usual.mode_by_name:
            return shared_tables(usual.profile, mechanic.mode)
    return usual
