"""RelationshipHandle: a relationship's methods with no node."""

from gdbind import RefCounted, computed, singleton
from relationship_meter.nodes.by_hand import MethodsByHand
from relationship_meter.nodes.game import game
from relationship_meter.nodes.generated import HandleProperties, RelationshipMethods
from relationship_meter.rules.api.relationship import Relationship
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError


class RelationshipHandle(MethodsByHand, RelationshipMethods, HandleProperties, RefCounted):
    """One relationship, with every method of a `RelationshipMeter` and no node.

    `Relationships.of` makes one. It holds only the two ids, so it stays good across loads and new
    games, and may be made before its character is. It sets no rules and has no signals: connect to
    `Relationships`, or use a meter whose `sets_rules` is off.

    Bad input changes nothing and logs one error, as on a meter. Call it from the main thread.
    """

    _ids = ("", "")

    @computed
    def character_id(self) -> str:
        """Whose feeling it is. It is read-only."""
        return self._ids[0]

    @computed
    def target_id(self) -> str:
        """Whom the feeling is about. It is read-only."""
        return self._ids[1]

    def _use(self) -> Relationship:
        character_id, target_id = self._ids
        if not target_id:
            raise RelationshipError("This handle names nobody. Get one from Relationships.of(id).")
        return game.find(character_id, target_id)

    def _label(self) -> str:
        return f"RelationshipHandle {self._ids[0]}".rstrip()


def new_handle(character_id: object, target_id: object) -> object:
    ids = (
        inputs.text(character_id, "id", inputs.MAX_NAME),
        inputs.text(target_id, "target_id", inputs.MAX_NAME) or game.world.target_id,
    )
    handle = singleton("ClassDB").call("instantiate", RelationshipHandle.__name__)
    handle.python_half()._ids = ids
    return handle
