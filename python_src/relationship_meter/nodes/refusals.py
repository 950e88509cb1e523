"""What a call logs and returns when the rules refuse it."""

from gdbind import Bound, RefusedError
from relationship_meter.nodes.game import game
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.model.receipt import Receipt


class ReportsRefusals(Bound):
    """Leaves argument checks to the rules, so that Godot and plain Python give one message."""

    checks_own_arguments = True

    def _explain_refusal(self, error: BaseException) -> str | None:
        return str(error) if isinstance(error, (RelationshipError, RefusedError)) else None


def refused_receipt(_instance: Bound, error: BaseException) -> dict[str, object]:
    return Receipt.refused(str(error) or type(error).__name__, game.world.day).to_dict()
