"""A view's way to its relationship for the commonest call. It is here to be compiled."""

from __future__ import annotations

from collections.abc import Callable, Sized
from typing import Any

from ..base.argument_types import Number, Text
from ..mechanics.options import USUAL
from .relationship import Relationship


class Shortcut:
    """Taken while a view's `_stage` is `ready`, and nothing waits in any of the `backlogs`.

    Otherwise the call goes the `long_way`, which can do all that this does.
    """

    def __init__(
        self, ready: object, backlogs: list[Sized], long_way: Callable[..., float]
    ) -> None:
        self._ready: object = ready
        self._backlogs: list[Sized] = backlogs
        self._long_way: Callable[..., float] = long_way

    def apply_deed(
        self, view: Any, amount: Number, reason: Text = "", options: Any = None
    ) -> float:
        relationship = view._relationship
        is_usual = options is None or options == {}
        if (
            is_usual
            and isinstance(relationship, Relationship)
            and self._is_clear(view, relationship)
        ):
            return relationship.quick_apply_deed(amount, reason, USUAL)
        return self._long_way(view, amount, reason, options)

    def _is_clear(self, view: Any, relationship: Relationship) -> bool:
        for backlog in self._backlogs:
            if len(backlog):
                return False
        return view._stage is self._ready and relationship.context.server is None
