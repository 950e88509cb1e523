"""A meter's signals. Each fires before the call that caused it returns, once all state is final."""

from gdbind import Node, signal


class MeterSignals(Node):
    @signal
    def tier_changed(self, old_tier: str, new_tier: str) -> None:
        """The character's feeling has really changed.

        It fires once for a call, however many tiers were jumped, and never on starting or loading.
        """

    @signal
    def value_changed(self, old_value: float, new_value: float) -> None:
        """`value` has moved."""

    @signal
    def axis_changed(self, axis: str, old_value: float, new_value: float) -> None:
        """One axis has moved."""

    @signal
    def gift_received(self, item: str, reaction: str, change: float) -> None:
        """A gift was accepted. `change` is what it really did to the main axis."""

    @signal
    def milestone_reached(self, milestone: str) -> None:
        """One of the profile's milestones was reached. Each fires once ever."""

    @signal
    def gate_changed(self, gate: str, open: bool) -> None:
        """One of the profile's gates has opened or closed."""

    @signal
    def mood_changed(self, mood_name: str) -> None:
        """The mood has a new name: see `get_mood_name`."""

    @signal
    def mood_moved(self) -> None:
        """`get_mood` or `get_mood_timeline` has changed, whether or not the mood's name has."""

    @signal
    def memories_changed(self) -> None:
        """A memory was added, edited or lost."""

    @signal
    def target_returned(self, days_away: int) -> None:
        """The first contact after an absence, in a profile that notices absences."""

    @signal
    def rift_changed(self, stage: str) -> None:
        """A rift has opened, moved on or closed: see `get_rift_stage`."""

    @signal
    def became_jealous(self, other_id: str) -> None:
        """A jealous character saw warmth shown to the character `other_id`."""

    @signal
    def witnessed(self, other_id: str, receipt: dict[str, object]) -> None:
        """This character saw a wrong done to `other_id`. The receipt is of its own change."""

    @signal
    def receipt_issued(self, receipt: dict[str, object]) -> None:
        """There is a new receipt, even for a gain that was cut to nothing: see `get_history`."""

    @signal
    def mode_changed(self, mode: str) -> None:
        """Another mode is in force: see `set_mode`."""

    @signal
    def ceiling_changed(self) -> None:
        """A ceiling was set or lifted: see `get_standing`."""

    @signal
    def modifiers_changed(self) -> None:
        """`get_modifiers` has changed."""

    @signal
    def modifier_ended(self, key: str) -> None:
        """A modifier has run out, or was removed."""

    @signal
    def promises_changed(self) -> None:
        """`get_promises` has changed, if only in the days that are left."""

    @signal
    def promise_ended(self, key: str, kept: bool) -> None:
        """A promise was kept, or its last day has passed and it is broken."""

    @signal
    def state_loaded(self) -> None:
        """A save was loaded, or a new game began. Read everything again: no other signal fires."""

    @signal
    def rules_changed(self) -> None:
        """The meter has other rules, or shows another relationship. Redraw what depends on them."""
