"""The autoload's methods that address one character by id."""

from typing import Any

from gdbind import RefCounted, method
from relationship_meter.nodes.game import world
from relationship_meter.nodes.refusals import SpeaksForRules, refused_receipt
from relationship_meter.nodes.roster import roster
from relationship_meter.rules.api.relationship import Relationship

_Data = dict[str, Any]


def find(character_id: str) -> Relationship:
    """A character's relationship with the world's target, once its meters have had their say."""
    roster.settle_character(character_id)
    relationship = world.get(character_id)
    roster.settle_character(relationship.settings.faction)
    return relationship


class BackendBase(SpeaksForRules, RefCounted):
    is_internal = True

    def _label(self) -> str:
        return "Relationships"


class Characters(BackendBase):
    @method
    def tier(self, id: str) -> str:
        return find(id).tier

    @method
    def at_least(self, id: str, tier: str) -> bool:
        return find(id).at_least(tier)

    @method
    def opening_tier(self, id: str) -> str:
        return find(id).opening_tier

    @method
    def opening_at_least(self, id: str, tier: str) -> bool:
        return find(id).opening_at_least(tier)

    @method
    def value(self, id: str) -> float:
        return find(id).value

    @method
    def points(self, id: str) -> int:
        return find(id).points

    @method
    def axis(self, id: str, axis: str) -> float:
        return find(id).get_axis(axis)

    @method
    def mood(self, id: str) -> str:
        return find(id).get_mood_name()

    @method
    def is_open(self, id: str, gate: str) -> bool:
        return find(id).is_open(gate)

    @method
    def has_reached(self, id: str, milestone: str) -> bool:
        return find(id).has_reached(milestone)

    @method
    def has_met(self, id: str) -> bool:
        return find(id).has_met

    @method
    def standing(self, id: str) -> _Data:
        return find(id).get_standing()

    @method
    def last_receipt(self, id: str) -> _Data:
        receipt = find(id).last_receipt
        return receipt.to_dict() if receipt else {}

    @method
    def apply_deed(self, id: str, amount: float, reason: str) -> float:
        return find(id).apply_deed(amount, reason)

    @method
    def give_gift(self, id: str, item: str, tags: list[str]) -> str:
        return find(id).give_gift(item, tags)

    @method(fallback=refused_receipt)
    def perform(self, id: str, deed: str, details: _Data) -> _Data:
        return find(id).perform(deed, details).to_dict()

    @method
    def visit(self, id: str) -> None:
        find(id).visit()

    @method
    def remember(self, id: str, text: str, emotion: str) -> int:
        return find(id).remember(text, emotion)

    @method(fallback=refused_receipt)
    def recall(self, id: str, text: str) -> _Data:
        return find(id).recall(text).to_dict()

    @method
    def set_ceiling(self, id: str, tier: str) -> None:
        find(id).set_ceiling(tier)
