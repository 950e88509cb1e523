"""Hooks: a game's own rules, which run as one step of every change."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, TypeAlias

from ..base import inputs, json_values
from ..base.argument_types import Text
from ..base.errors import RelationshipError, show
from ..base.units import to_float, to_units
from ..mechanics import data
from ..mechanics.exchange import RefusalError
from ..model.receipt import CAUSES, Receipt
from ..model.state import State
from .scripts import describe

MAX_HOOKS: Final = 256

Hook: TypeAlias = Callable[[Any], object]


class Change:
    """One amount that one axis is being offered, as a hook gets it. It is good during the call."""

    __slots__ = ("_amount", "_axis", "_hooks", "_ids", "_is_refused", "_receipt", "_state")

    def __init__(
        self, hooks: Hooks, ids: tuple[str, str], state: State, receipt: Receipt, axis: str
    ) -> None:
        self._hooks: Hooks = hooks
        self._ids: tuple[str, str] = ids
        self._state: State | None = state
        self._receipt: Receipt = receipt
        self._axis: str = axis
        self._amount: int = 0
        self._is_refused: bool = False

    @property
    def character_id(self) -> str:
        """Whose feeling is changing."""
        return self._ids[0]

    @property
    def target_id(self) -> str:
        """Whom the feeling is about."""
        return self._ids[1]

    @property
    def axis(self) -> str:
        """The axis that the amount is for."""
        return self._axis

    @property
    def amount(self) -> float:
        """The amount after repeats and earlier hooks, and before the daily limit and ceiling."""
        return to_float(self._amount)

    @property
    def reason(self) -> str:
        """The reason that its receipt will have, such as a gift's item or a deed's name."""
        return self._receipt.reason

    @property
    def kind(self) -> str:
        """`deed`, `gift`, `reaction`, `evaluation`, `promise`, `share` or `witness`."""
        return self._receipt.kind

    @property
    def source_id(self) -> str:
        """For a share or a witness, the character that the deed was done to. Otherwise `""`."""
        return self._receipt.source_id

    @property
    def seen_by(self) -> list[str]:
        """The ids of the deed's witnesses."""
        return self._hooks.seen_by.copy()

    @property
    def reaction(self) -> str:
        """For a gift, the taste that it met, such as `loved`. Otherwise `""`."""
        return self._receipt.reaction

    @property
    def tags(self) -> list[str]:
        """The tags of a gift, or of a call to `react`."""
        return self._hooks.tags.copy() if self.kind in ("gift", "reaction") else []

    def get_data(self, key: Text, default: object = None) -> object:
        """The value that this relationship keeps under `key`, or else `default`."""
        return json_values.entry(data.entries(self._running()), key, default)

    def set_data(self, key: Text, value: object) -> None:
        """Keeps a JSON value with this relationship. If the change fails, so does this."""
        state = self._running()
        try:
            data.put(state, json_values.with_entry(data.entries(state), key, value))
        except RelationshipError as error:
            raise self._hooks.fail(f"could not set its data: {error}") from None

    def refuse(self) -> None:
        """Turns the whole deed or gift away. Its receipt has the hook's name as a note."""
        self._running()
        self._is_refused = True

    def _running(self) -> State:
        if self._state is None:
            raise RelationshipError("This change is over. Use it only while its hook is running.")
        return self._state


class Hooks:
    def __init__(self) -> None:
        # In the order added. It is replaced whole, so a hook may add or remove hooks.
        self.by_name: dict[str, Hook] = {}
        # The witnesses and tags of the deed that is under way.
        self.seen_by: list[str] = []
        self.tags: list[str] = []
        self._running: str = ""
        # An engine logs a hook's refused call and lets it go on, so the failure is kept for later.
        self._failure: RelationshipError | None = None

    def add(self, name: object, hook: Hook) -> None:
        title = inputs.name(name, "name")
        if title in CAUSES:
            raise RelationshipError(
                f"name is {show(title)}, which receipts already use for a step of their own. "
                "Choose another name."
            )
        if len(self.by_name) >= MAX_HOOKS and title not in self.by_name:
            raise RelationshipError(f"A world holds {MAX_HOOKS} hooks. Remove one first.")
        self.by_name = {**self.by_name, title: hook}

    def remove(self, name: str) -> bool:
        was_there = name in self.by_name
        self.by_name = {each: hook for each, hook in self.by_name.items() if each != name}
        return was_there

    def fail(self, what_it_did: str) -> RelationshipError:
        """The error for the hook that is running. The whole change fails with it too."""
        error = RelationshipError(
            f"The hook {show(self._running)} {what_it_did} Nothing has changed."
        )
        if self._running and self._failure is None:
            self._failure = error
        return error

    def run(
        self, ids: tuple[str, str], state: State, receipt: Receipt, axis: str, amount: int
    ) -> int:
        """Each hook in turn. `state` holds the data that they may change."""
        change = Change(self, ids, state, receipt, axis)
        try:
            for name, hook in self.by_name.items():
                change._amount, self._running = amount, name
                amount = self._call(hook, change)
                if change._is_refused:
                    raise RefusalError(name)
                if amount != change._amount:
                    receipt.add(axis, name, amount - change._amount)
        finally:
            change._state, self._running, self._failure = None, "", None
        return amount

    def _call(self, hook: Hook, change: Change) -> int:
        try:
            result = hook(change)
        except (Exception, SystemExit) as error:
            raise self._failure or self.fail(f"failed. {describe(error)}") from error
        if self._failure is not None:
            raise self._failure
        if change._is_refused:
            return change._amount
        try:
            number = inputs.number(result, "")
        except RelationshipError:
            fix = "Have it return a finite number, such as change.amount."
            raise self.fail(f"returned {show(result)}. {fix}") from None
        return change._amount if number == to_float(change._amount) else to_units(number)
