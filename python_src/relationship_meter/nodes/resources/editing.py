"""How a profile and its parts behave in the Inspector."""

from collections.abc import Mapping
from typing import Any, ClassVar

from gdbind import Hint, Resource, one_of
from gdbind.hints import each_one_of, keyed_by_one_of
from gdbind.types import DICTIONARY, FLOAT, STRING

# These are read-only in the Inspector, because an upgrade of the addon would erase any edit.
_PRESETS = "res://addons/relationship_meter/presets/"
_USAGE_READ_ONLY = 1 << 28
# For each of a profile's lists, the fields whose values are names from that list.
_NAMING_FIELDS = {
    "axes": (
        *("main_axis", "axis", "buff_axis", "initiative_axis", "order_axis"),
        *("rift_blocks", "cancelled_axes", "restores", "unlocks"),
        *("changes", "absence_changes", "forget_changes", "weights", "gain_scale", "loss_scale"),
        "decay_per_day",
    ),
    "tiers": ("base_tier", "min_tier", "unlock_tier", "ceiling"),
    "gates": ("secrets_gate", "needs_gate"),
    "deeds": ("no_rift_deeds",),
    "modes": ("modes",),
}
_LIST_OF_NAMES = {field: key for key, fields in _NAMING_FIELDS.items() for field in fields}


class PartEditing(Resource):
    adjusts_in_games = False
    _needs: ClassVar[Mapping[str, str]] = {}
    """Maps a field to the field that it needs. It is hidden while that one has its default."""
    _profile: Any = None
    """The profile that last held this part. Its drop-downs offer that profile's names."""
    _shown: tuple[bool, ...] | None = None

    def _adjust_property(self, name: str) -> tuple[int, int, str] | None:
        adjusted = super()._adjust_property(name)
        if adjusted and self.call("get_path").startswith(_PRESETS):
            return adjusted[0] | _USAGE_READ_ONLY, *adjusted[1:]
        return adjusted

    def _is_shown(self, name: str) -> bool:
        return name not in self._needs or self._is_set(name) or self._is_set(self._needs[name])

    def _is_set(self, name: str) -> bool:
        return bool(getattr(self, name) != self.exports[name].default)

    def _hint_for(self, name: str) -> Hint | None:
        if name not in _LIST_OF_NAMES:
            return None
        godot_type = self.exports[name].godot_type
        if godot_type.variant_type == FLOAT:  # An axis's own decay_per_day.
            return None
        profile = self if "axes" in self.exports else self._profile
        if not (profile and profile.is_alive()) or (godot_type.item and godot_type.item.class_name):
            return None
        names = [part.name for part in getattr(profile, _LIST_OF_NAMES[name]) if part and part.name]
        if godot_type.variant_type == STRING:
            return one_of(*names, or_other=True)
        is_keyed = godot_type.variant_type == DICTIONARY
        return keyed_by_one_of(*names) if is_keyed else each_one_of(*names)

    def _show_change(self, name: str) -> None:
        if name == "name":
            # The Inspector titles each entry of an array with its resource_name.
            self.call("set_name", getattr(self, name))
        shown = tuple(map(self._is_shown, self._needs))
        if shown != (self._shown or (False,) * len(shown)):
            self.call("notify_property_list_changed")
        self._shown = shown

    def _adopt_parts(self, name: str) -> None:
        content = getattr(self, name)
        for part in content if isinstance(content, tuple) else ():
            if isinstance(part, PartEditing):
                part._profile = self
