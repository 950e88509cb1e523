"""What a call logs and returns when the rules refuse it."""

from gdbind import Bound, RefusedError, is_main_thread
from relationship_meter.nodes.game import game
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.model.receipt import Receipt


class ReportsRefusals(Bound):
    """Leaves argument checks to the rules, so that Godot and plain Python give one message."""

    checks_own_arguments = True

    def _explain_refusal(self, error: BaseException) -> str | None:
        if not isinstance(error, (RelationshipError, RefusedError)):
            return None
        # GDScript goes on with an empty answer, where a hook in Python would have been stopped.
        if is_main_thread():
            game.registry.hooks.fail(f"failed. {error}")
        return str(error)


def refused_receipt(_instance: Bound, error: BaseException) -> dict[str, object]:
    return Receipt.refused(str(error) or type(error).__name__, game.world.day).to_dict()
