"""The methods that move a relationship, and their previews."""

from typing import Any

from gdbind import method
from relationship_meter.nodes.meter.view import View
from relationship_meter.nodes.refusals import refused_receipt

_Data = dict[str, object]


class MeterDeeds(View):
    @method
    def apply_deed(self, amount: float, reason: str = "") -> float:
        """Offers `amount` to the main axis, and returns the real change.

        The daily limit, a ceiling or the end of the range can cut it; the receipt in `get_history`
        says which, under `reason`. Any deed but 0 is contact, which spares today from fading.
        """
        return self._use().apply_deed(amount, reason)

    @method
    def give_gift(self, item: str, tags: list[str] | None = None) -> str:
        """Gives an item, which `personality` judges by its id and then its `tags`.

        Returns `loved`, `liked`, `neutral`, `disliked` or `hated`, or `refused` past a profile's
        limit on the number of gifts.
        """
        return self._use().give_gift(item, () if tags is None else tags)

    @method(fallback=refused_receipt)
    def perform(self, deed: str, details: _Data | None = None) -> _Data:
        """Does one of the profile's named deeds, and returns its receipt: see `get_history`."""
        return self._use().perform(deed, details).to_dict()

    @method(fallback=refused_receipt)
    def apply_changes(self, changes: dict[str, Any], reason: str = "") -> _Data:
        """Does a deed made up on the spot, such as `{"trust": 5}`, and returns its receipt."""
        return self._use().apply_changes(changes, reason).to_dict()

    @method(fallback=refused_receipt)
    def preview_deed(self, amount: float, reason: str = "") -> _Data:
        """The receipt that `apply_deed` would leave. Nothing changes."""
        return self._use().preview_deed(amount, reason).to_dict()

    @method(fallback=refused_receipt)
    def preview_gift(self, item: str, tags: list[str] | None = None) -> _Data:
        """The receipt that `give_gift` would leave. Nothing changes."""
        return self._use().preview_gift(item, () if tags is None else tags).to_dict()

    @method(fallback=refused_receipt)
    def preview_perform(self, deed: str, details: _Data | None = None) -> _Data:
        """The receipt that `perform` would give. Nothing changes."""
        return self._use().preview_perform(deed, details).to_dict()

    @method
    def visit(self) -> None:
        """Counts as contact, which spares today from fading, and does nothing more."""
        self._use().visit()

    @method
    def advance_days(self, days: float) -> None:
        """Passes whole days for this relationship alone. A `RelationshipClock` does so for all."""
        self._use().advance_days(days)

    @method
    def set_value(self, value: float) -> None:
        """Sets the score for a story beat. It skips the daily limit, and is not contact."""
        self._use().set_value(value)

    @method
    def set_axis(self, axis: str, value: float) -> None:
        """Sets one axis for a story beat. It skips the daily limit, and is not contact."""
        self._use().set_axis(axis, value)

    @method
    def set_ceiling(self, tier: str) -> None:
        """Stops gains short of the next tier above `tier`, until `""` lifts the ceiling.

        It is for a friendship that waits on a quest, and it is saved.
        """
        self._use().set_ceiling(tier)
