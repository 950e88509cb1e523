"""The names that a game's patches have changed, which a load applies to an older save."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Final, TypeVar

from ..base import inputs
from ..base.errors import RelationshipError, show
from ..base.record import Record
from .overrides import Overrides
from .parts import Axis, Deed, Gate, Milestone, Mode, Tier
from .profile import Profile
from .settings import Settings

KINDS: Final = ("characters", "axes", "tiers", "gates", "milestones", "modes", "deeds")

_MODE_AXES: Final = (
    *("weights", "gain_scale", "loss_scale", "unlocks", "decay_per_day"),
    *("buff_axis", "initiative_axis", "order_axis"),
)
_NAMES_IN: Final[dict[type[Record], dict[str, str]]] = {
    Axis: {"name": "axes"},
    Tier: {"name": "tiers"},
    Gate: {"name": "gates", "axis": "axes"},
    Milestone: {"name": "milestones", "axis": "axes"},
    Deed: {"name": "deeds", "modes": "modes", "min_tier": "tiers", "needs_gate": "gates"}
    | dict.fromkeys(("changes", "cancelled_axes", "restores"), "axes"),
    Mode: {"name": "modes", "unlock_tier": "tiers", "ceiling": "tiers", "no_rift_deeds": "deeds"}
    | dict.fromkeys(_MODE_AXES, "axes"),
    Profile: {"base_tier": "tiers", "secrets_gate": "gates"}
    | dict.fromkeys(("main_axis", "absence_changes", "rift_blocks", "forget_changes"), "axes"),
    Settings: {"mode": "modes", "starting_values": "axes"}
    | dict.fromkeys(("faction", "factions"), "characters"),
}
"""For each field of a record that holds names, what kind of name they are."""

_T = TypeVar("_T")
_R = TypeVar("_R", bound=Record)


class Renames:
    def __init__(self, given: object) -> None:
        self._new_names: dict[str, dict[str, str]] = {kind: {} for kind in KINDS}
        for kind, names in inputs.mapping(given, "renames").items():
            inputs.one_of(kind, "kind of name", KINDS)
            steps = {
                inputs.name(old, f"A key of {kind}"): inputs.name(new, f"{kind}[{old!r}]")
                for old, new in inputs.mapping(names, kind).items()
            }
            self._new_names[kind] = {old: _latest_name(kind, old, steps) for old in steps}

    def is_empty(self) -> bool:
        return not any(self._new_names.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Renames) and self._new_names == other._new_names

    def name(self, kind: str, name: str) -> str:
        return self._new_names[kind].get(name, name)

    def names(self, kind: str, names: Iterable[str]) -> list[str]:
        """Raises if two different names would become one."""
        old_names: dict[str, str] = {}
        renamed = []
        for old in names:
            new = self.name(kind, old)
            if old_names.setdefault(new, old) != old:
                raise RelationshipError(
                    f" has both {show(old_names[new])} and {show(old)} among its {kind}, and "
                    f"set_renames makes {show(new)} of each. Remove that rename, or use a new "
                    "name that no save has."
                )
            renamed.append(new)
        return renamed

    def keys(self, kind: str, entries: Mapping[str, _T]) -> dict[str, _T]:
        return dict(zip(self.names(kind, entries), entries.values(), strict=True))

    def record(self, record: _R) -> _R:
        """The saved rules are renamed too, since they apply until the game declares others."""
        fields = {field: getattr(record, field) for field in record.FIELDS}
        renamed = self._fields(type(record), fields)
        return record if renamed == fields else type(record)(**renamed)

    def overrides(self, overrides: Overrides) -> Overrides:
        fields = self._fields(Settings, overrides.fields)
        cleaned = {field: Settings.clean(field, value) for field, value in fields.items()}
        return Overrides(cleaned, overrides.personality)

    def _fields(self, record: type[Record], fields: dict[str, Any]) -> dict[str, Any]:
        renamed = fields.copy()
        for field, value in fields.items():
            kind = _NAMES_IN[record].get(field, "")
            if kind and isinstance(value, str):
                renamed[field] = self.name(kind, value)
            elif kind and isinstance(value, tuple):
                renamed[field] = tuple(self.names(kind, value))
            elif kind:
                renamed[field] = self.keys(kind, value)
            elif field == "deed_scale":
                renamed[field] = {self._deed_and_axis(key): n for key, n in value.items()}
            elif isinstance(value, Profile):
                renamed[field] = self.record(value)
            elif record is Profile and field in KINDS:
                self.names(field, [part.name for part in value])
                renamed[field] = tuple([self.record(part) for part in value])
        return renamed

    def _deed_and_axis(self, key: str) -> str:
        deed, colon, axis = key.rpartition(":")
        if not colon or key in self._new_names["deeds"]:
            return self.name("deeds", key)
        return f"{self.name('deeds', deed)}:{self.name('axes', axis)}"


def _latest_name(kind: str, old: str, steps: dict[str, str]) -> str:
    """A later patch may have renamed it again."""
    name = old
    for _ in steps:
        name = steps[name]
        if name not in steps:
            return name
    raise RelationshipError(
        f"The renames of {kind} go round in a circle from {show(old)}, so every load would change "
        "the name again. Use a new name that no save has."
    )
