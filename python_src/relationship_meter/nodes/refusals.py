"""What a call logs and returns when the rules refuse it."""

from gdbind import Bound, RefusedError
from relationship_meter.rules.errors import RelationshipError


class SpeaksForRules(Bound):
    """Leaves argument checks to the rules, so that Godot and plain Python give one message."""

    checks_own_arguments = True

    def _explain_refusal(self, error: BaseException) -> str | None:
        return str(error) if isinstance(error, (RelationshipError, RefusedError)) else None
