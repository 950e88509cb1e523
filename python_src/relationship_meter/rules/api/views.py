"""What an engine does most often with its views of relationships. It is here to be compiled."""

from __future__ import annotations

from typing import Any, Generic, Protocol, TypeVar

from ..base import inputs
from ..base.argument_types import Number, Text
from ..base.errors import RelationshipError
from ..definitions.settings import Settings
from ..mechanics.options import USUAL
from ..runtime import meters
from ..runtime.registry import Registry
from ..runtime.transaction import PLAY
from .relationship import Relationship

_View = TypeVar("_View")


def throwaway(settings: Settings, target_id: str = "player") -> Relationship:
    """A relationship in a world of its own, for the editor, which keeps no state."""
    registry = Registry()
    return Relationship(registry, meters.open_private(registry, target_id, settings))


def keywords(options: object, *arguments: str) -> dict[str, Any]:
    """A method's options as Python takes them. `arguments` are its other parameters."""
    given = inputs.mapping(options, "options")
    for name in ("self", *arguments):
        if name in given:
            raise RelationshipError(f"options has {name!r}, which is no option. Remove it.")
    return given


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
        """The views of one character, or all of them."""
        return list(self.ids if character_id is None else self.by_id.get(character_id, ()))


class Meter(Protocol):
    """All that the shortcuts ask of an engine's meter."""

    @property
    def current(self) -> Relationship | None:
        """Its relationship, if the world has its rules as they are now."""

    @property
    def sets_rules(self) -> bool: ...

    def catch_up(self) -> Relationship:
        """Give the world its rules, and return its relationship."""


class Shortcuts:
    """A meter's way to its relationship, and its commonest calls when they have no options."""

    def __init__(self, pending: Roster[Any], edited: dict[Any, Any], exposed: set[Any]) -> None:
        self._pending: Roster[Any] = pending
        self._edited: dict[Any, Any] = edited
        self._exposed: set[Any] = exposed

    def use(self, meter: Meter) -> Relationship:
        """A meter must catch up while any meter is `pending`, or an `edited` resource waits.

        So must one whose rules are `exposed` to edits, or whose pair a server withholds.
        """
        found = meter.current
        if (
            found is not None
            and not (len(self._pending) or len(self._edited))
            and not (len(self._exposed) and (meter in self._exposed or not meter.sets_rules))
        ):
            server, link = found._registry.server, found._link
            if server is None or not server.withholds(link.character_id, link.target_id):
                return found
        return meter.catch_up()

    def value(self, meter: Meter) -> float:
        return self.use(meter).value

    def tier(self, meter: Meter) -> str:
        return self.use(meter).tier

    def apply_deed(
        self, meter: Meter, amount: Number, reason: Text = "", options: Any = None
    ) -> object:
        if options is None or options == {}:
            return self.use(meter)._apply_deed(amount, reason)
        return self.use(meter).apply_deed(amount, reason, **keywords(options, "amount", "reason"))

    def perform(self, meter: Meter, deed: Text, details: Any = None, options: Any = None) -> object:
        if options is None or options == {}:
            return self.use(meter)._perform(deed, details, USUAL, PLAY)
        return self.use(meter).perform(deed, details, **keywords(options, "deed", "details"))
