"""Which meters the world has yet to hear from.

A meter's properties can be set in any order, so it tells the world its rules only when something
needs them, or at the end of the frame. Until then it is pending.
"""

from operator import attrgetter
from typing import TYPE_CHECKING

from gdbind import defer
from relationship_meter.nodes.game import world
from relationship_meter.nodes.resources.edits import edits
from relationship_meter.rules.runtime.signals import Listener

if TYPE_CHECKING:
    from relationship_meter.nodes.meter.view import View


class Roster:
    def __init__(self) -> None:
        # Each meter's character id, in the order that they came, and the same by id.
        self.pending: dict[View, str] = {}
        self._pending_by_id: dict[str, dict[View, None]] = {}
        self._is_scheduled = False
        self.onlookers: dict[View, None] = {}
        """The meters that set no rules, and so must be told when their character comes or goes."""

    def postpone(self, meter: "View", character_id: str) -> None:
        if meter in self.pending:
            self.withdraw(meter)
        self.pending[meter] = character_id
        if character_id:
            self._pending_by_id.setdefault(character_id, {})[meter] = None
        if not self._is_scheduled:
            self._is_scheduled = True
            defer(self._end_frame)

    def withdraw(self, meter: "View") -> None:
        character_id = self.pending.pop(meter, "")
        if character_id:
            namesakes = self._pending_by_id[character_id]
            del namesakes[meter]
            if not namesakes:
                del self._pending_by_id[character_id]

    def remove(self, meter: "View") -> None:
        if meter in self.pending:
            self.withdraw(meter)
        edits.forget(meter)
        self.onlookers.pop(meter, None)

    def pending_ids(self) -> list[str]:
        return [name for name in self._pending_by_id if self.expects(name)]

    def expects(self, character_id: str) -> bool:
        """Whether a pending meter is about to make this character."""
        return any(meter.sets_rules for meter in self._pending_by_id.get(character_id, ()))

    def settle_character(self, character_id: object, user: "View | None" = None) -> None:
        """Settle the meters of one character. `user` reports its own failure."""
        if edits.exposed:
            for meter in (user,) if user and user.sets_rules else _listeners_of(character_id):
                edits.check(meter)
        if edits.suspects:
            edits.review()
        if isinstance(character_id, str) and character_id in self._pending_by_id:
            self._settle(list(self._pending_by_id[character_id]), user)

    def settle_all(self) -> None:
        edits.check_all()
        self._settle_pending()

    def _settle_pending(self) -> None:
        edits.review()
        self._settle(list(self.pending))

    def settle_changed(self) -> None:
        """Settle only the meters that already have a relationship, which makes no new one."""
        edits.check_all()
        edits.review()
        self._settle([meter for meter in self.pending if meter._relationship is not None])

    def update_onlookers(self, character_id: str = "") -> None:
        """Those of one character, or all."""
        for meter in [each for each in self.onlookers if character_id in ("", each._id)]:
            meter._look_again()

    def announce_loaded(self) -> None:
        """Signal a load to the meters that the world does not know, and so did not tell."""
        for meter in self.pending:
            if meter._relationship is None:
                world.queue.post([Listener(meter, [])], "state_loaded", ())
        self.update_onlookers()

    def _settle(self, meters: list["View"], user: "View | None" = None) -> None:
        # Onlookers go last, when their characters have been made.
        for meter in sorted(meters, key=attrgetter("sets_rules"), reverse=True):
            if meter in self.pending:  # A signal handler may have used or freed it since.
                meter._settle(quietly=meter is user)

    def _end_frame(self) -> None:
        self._is_scheduled = False
        self._settle_pending()
        self.update_onlookers()


def _listeners_of(character_id: object) -> list[object]:
    group = world.by_target.get(world.target_id, {})
    link = group.get(character_id) if isinstance(character_id, str) else None
    return [each.sink for each in link.listeners] if link else []


roster = Roster()
