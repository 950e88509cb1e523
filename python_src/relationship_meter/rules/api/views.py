"""What an engine does most often with its views of relationships. It is here to be compiled."""

from __future__ import annotations

from typing import Any, Generic, TypeVar, cast

from ..base.argument_types import Number, Text
from ..mechanics.options import USUAL
from .relationship import Relationship

_View = TypeVar("_View")


class Roster(Generic[_View]):
    """Some views, each with its character's id, in the order that they came."""

    def __init__(self) -> None:
        self.ids: dict[_View, str] = {}
        self.by_id: dict[str, dict[_View, None]] = {}

    def __len__(self) -> int:
        return len(self.ids)

    def __contains__(self, view: _View) -> bool:
        return view in self.ids

    def add(self, view: _View, character_id: str) -> None:
        self.discard(view)
        self.ids[view] = character_id
        if character_id:
            self.by_id.setdefault(character_id, {})[view] = None

    def discard(self, view: _View) -> None:
        character_id = self.ids.pop(view) if view in self.ids else ""
        if character_id:
            namesakes = self.by_id[character_id]
            del namesakes[view]
            if not namesakes:
                del self.by_id[character_id]

    def of(self, character_id: str | None) -> list[_View]:
        """Those of one character, or all."""
        return list(self.ids if character_id is None else self.by_id.get(character_id, ()))


class Shortcuts:
    """A view's way to its relationship, and its commonest calls when they have no options."""

    def __init__(
        self, ready: object, pending: Roster[Any], edited: dict[Any, Any], exposed: set[Any]
    ) -> None:
        self._ready: object = ready
        self._pending: Roster[Any] = pending
        self._edited: dict[Any, Any] = edited
        self._exposed: set[Any] = exposed

    def use(self, view: Any) -> Relationship:
        """A view must catch up unless it is `ready`, and no `pending` view or `edited` rule waits.

        So must one whose rules are `exposed` to edits, or whose pair a server withholds.
        """
        found = view._relationship
        if (
            isinstance(found, Relationship)
            and view._stage is self._ready
            and not (len(self._pending) or len(self._edited))
            and not (len(self._exposed) and (view in self._exposed or not view.sets_rules))
        ):
            server = found.context.server
            if server is None or not server.withholds(found.character_id, found.target_id):
                return found
        return cast(Relationship, view._catch_up())

    def value(self, view: Any) -> float:
        return self.use(view).value

    def tier(self, view: Any) -> str:
        return self.use(view).tier

    def apply_deed(
        self, view: Any, amount: Number, reason: Text = "", options: Any = None
    ) -> object:
        if options is None or options == {}:
            return self.use(view).quick_apply_deed(amount, reason, USUAL)
        return view.apply_deed(amount, reason, options)

    def perform(self, view: Any, deed: Text, details: Any = None, options: Any = None) -> object:
        if options is None or options == {}:
            return self.use(view).perform(deed, details)
        return view.perform(deed, details, options)
