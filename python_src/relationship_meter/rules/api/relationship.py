"""`Relationship`, whose methods are declared once, in the classes that it extends.

The meter, the handle and the autoload are generated from those. A docstring is the member's help in
Godot too, and a last line `Autoload: NAME.` makes it flat on the autoload.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..base import inputs
from ..base.argument_types import Text
from ..base.units import to_float
from ..runtime import signals
from ..runtime.signals import Listener
from .relationship_memory import RelationshipMemory


class Relationship(RelationshipMemory):
    """One character's feelings towards one target. `World.add_character` and `World.get` give one.

    Options are keywords. `seen_by` lists who saw the deed, by id or relationship.
    """

    __slots__ = ()

    @property
    def character_id(self) -> str:
        """Whose feeling it is."""
        return self._link.character_id

    @property
    def target_id(self) -> str:
        """Whom the feeling is about."""
        return self._link.target_id

    def on(self, signal: Text, callback: Callable[..., object]) -> Listener:
        """Call `callback` with the signal's arguments each time it fires."""
        name = inputs.one_of(signal, "signal", signals.METER_SIGNALS)
        listener = self._registry.listen(self._current(), self._registry.sink_for(callback))
        listener.wanted = name
        if self._registry.new_listeners is not None:
            self._registry.new_listeners.append(listener)
        return listener

    def save_state(self) -> dict[str, Any]:
        """This relationship alone, without its ids and rules, as JSON-safe data."""
        from ..saves import documents

        return documents.save_meter(self._read(), self._registry.play.day)

    def load_state(self, state: object) -> None:
        """Replace this relationship with a saved one, or raise `SaveError` and change nothing."""
        from ..saves import loading

        loading.load_meter(self._registry, self._current(), state)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Relationship):
            return False
        return self._registry is other._registry and self._link.key() == other._link.key()

    def __hash__(self) -> int:
        return hash(self._link.key())

    def __repr__(self) -> str:
        ids = f"{self.character_id!r} to {self.target_id!r}"
        if self.character_id and self._registry.existing(self.character_id) is None:
            return f"<Relationship of {ids}: gone>"
        state = self._read()
        return f"<Relationship of {ids}: {state.tier_name()}, {to_float(state.score):g}>"
