"""RelationshipChange: what a hook gets."""

from typing import Any

from gdbind import RefCounted, computed, method
from relationship_meter.nodes.refusals import ReportsRefusals
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.runtime.hooks import Change


class RelationshipChange(ReportsRefusals, RefCounted):
    """One amount that one axis is being offered, as a hook gets it: see `Relationships.add_hook`.

    Its properties are read-only: the hook returns the amount that it wants. Use it only while the
    hook is running.
    """

    change: Change | None = None

    @computed
    def character_id(self) -> str:
        """Whose feeling is changing. It is empty for a meter that has no id."""
        return self._running().character_id

    @computed
    def target_id(self) -> str:
        """Whom the feeling is about."""
        return self._running().target_id

    @computed
    def axis(self) -> str:
        """The axis that the amount is for."""
        return self._running().axis

    @computed
    def amount(self) -> float:
        """The amount after repeats and earlier hooks, and before the daily limit and ceiling."""
        return self._running().amount

    @computed
    def reason(self) -> str:
        """The reason that its receipt will have, such as a gift's item or a deed's name."""
        return self._running().reason

    @computed
    def kind(self) -> str:
        """What it is: `deed`, `gift`, `reaction`, `evaluation`, `promise`, `share` or `witness`."""
        return self._running().kind

    @computed
    def source_id(self) -> str:
        """For a share or a witness, the character that the deed was done to. Otherwise `""`."""
        return self._running().source_id

    @computed
    def seen_by(self) -> list[Any]:
        """The ids of the deed's witnesses."""
        return self._running().seen_by

    @computed
    def reaction(self) -> str:
        """For a gift, the taste that it met, such as `loved`. Otherwise `""`."""
        return self._running().reaction

    @computed
    def tags(self) -> list[Any]:
        """The tags of a gift, or of a call to `Relationships.react`."""
        return self._running().tags

    @method
    def get_data(self, key: str, default: object = None) -> object:
        """A copy of the value that this relationship keeps under `key`, or else `default`."""
        return self._running().get_data(key, default)

    @method
    def set_data(self, key: str, value: object) -> None:
        """Keeps a JSON value with this relationship. If the change is taken back, so is this."""
        self._running().set_data(key, value)

    @method
    def refuse(self) -> None:
        """Turns the whole deed or gift away. Its receipt has the hook's name as a note."""
        self._running().refuse()

    def _running(self) -> Change:
        if self.change is None:
            raise RelationshipError("This change is over. Use it only while its hook is running.")
        return self.change
