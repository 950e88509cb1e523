"""What the addon's scripts keep outside the world, and want back when a snapshot is restored.

A chat's history is one such thing. No save holds it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from gdbind import Value


class Slot:
    """One script's value. `on_loaded` is its Callable, which takes `is_restore` and the value."""

    def __init__(self, on_loaded: Value) -> None:
        self.on_loaded = on_loaded
        self.value: object = None


Values = dict[Slot, object]


class SideState:
    def __init__(self) -> None:
        self._slots: list[Slot] = []
        self._being_restored: Values | None = None

    def add_slot(self, on_loaded: Value) -> Slot:
        self._drop_freed()
        self._slots.append(Slot(on_loaded))
        return self._slots[-1]

    def values(self) -> Values:
        """A value is replaced and never edited, so snapshots can share it."""
        return {slot: slot.value for slot in self._slots}

    @contextmanager
    def restoring(self, values: Values) -> Iterator[None]:
        self._being_restored = values
        try:
            yield
        finally:
            self._being_restored = None

    def hand_back(self) -> None:
        """After a load, reset or restore, and before the game hears of it."""
        values, self._being_restored = self._being_restored, None
        self._drop_freed()
        for slot in self._slots:
            slot.on_loaded.call("call", values is not None, values.get(slot) if values else None)

    def _drop_freed(self) -> None:
        self._slots = [slot for slot in self._slots if slot.on_loaded.call("is_valid")]


side_state = SideState()
