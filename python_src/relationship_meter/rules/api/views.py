"""What an engine does most often with its views of relationships. It is here to be compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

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


class Shortcut:
    """Taken while a view is `ready`, and neither the `pending` views nor the `edited` rules wait.

    Otherwise, and for a view whose rules are `exposed` to edits, the call goes the `long_way`.
    """

    def __init__(
        self,
        ready: object,
        pending: Roster[Any],
        edited: dict[Any, Any],
        exposed: set[Any],
        long_way: Callable[..., float],
    ) -> None:
        self._ready: object = ready
        self._pending: Roster[Any] = pending
        self._edited: dict[Any, Any] = edited
        self._exposed: set[Any] = exposed
        self._long_way: Callable[..., float] = long_way

    def apply_deed(
        self, view: Any, amount: Number, reason: Text = "", options: Any = None
    ) -> float:
        relationship = view._relationship
        if (
            (options is None or options == {})
            and isinstance(relationship, Relationship)
            and view._stage is self._ready
            and not (len(self._pending) or len(self._edited))
            and not (len(self._exposed) and (view in self._exposed or not view.sets_rules))
            and relationship.context.server is None
        ):
            return relationship.quick_apply_deed(amount, reason, USUAL)
        return self._long_way(view, amount, reason, options)
