"""Refuses a profile whose parts make no sense together, naming the field and the fix."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from ..base import inputs
from ..base.errors import RelationshipError, show, unknown_name
from ..base.units import LARGEST, to_units
from .parts import RIFT_ROLES, Axis, Deed, Gate, Milestone, Mode, Tier
from .personality import TRAITS

if TYPE_CHECKING:
    from .profile import Profile

_MAX_FACTOR = 1000.0
_RANGES = {
    "gifts_per_day": (0, LARGEST),
    "gifts_per_week": (0, LARGEST),
    "birthday_multiplier": (0, _MAX_FACTOR),
    "repeat_factor": (0, 1),
    "repeat_recovery_days": (0, LARGEST),
    "absence_days": (0, LARGEST),
    "mood_sensitivity": (0, _MAX_FACTOR),
    "proving_exchanges": (1, LARGEST),
    "memory_limit": (1, inputs.MAX_ITEMS),
    "witness_share": (0, 1),
    "evaluation_step": (0, LARGEST),
}


class _Names:
    """The names that one part of a profile may use to refer to another."""

    def __init__(self, profile: Profile) -> None:
        self.axes = _unique("axes", profile.axes)
        self.tiers = _unique("tiers", profile.tiers)
        self.deeds = _unique("deeds", profile.deeds)
        self.gates = _unique("gates", profile.gates)
        self.modes = _unique("modes", profile.modes)
        _unique("milestones", profile.milestones)


def check_profile(profile: Profile) -> None:
    for field, part in (("axes", "Axis"), ("tiers", "Tier")):
        if not getattr(profile, field):
            raise RelationshipError(f"Profile.{field} is empty. Add at least one {part}.")
    names = _Names(profile)
    _check_own_fields(profile, names)
    for index, axis in enumerate(profile.axes):
        fades_in_a_mode = any(mode.decay_per_day.get(axis.name) for mode in profile.modes)
        _check_axis(f"axes[{index}]", axis, fades_in_a_mode)
    if not any(axis.weight for axis in profile.axes):
        _refuse("axes[0].weight", 0, "Give at least one axis a weight above 0.")
    _check_tiers(profile.tiers, names.tiers.index(profile.base_tier or names.tiers[0]))
    for index, deed in enumerate(profile.deeds):
        _check_deed(f"deeds[{index}]", deed, names)
    for index, milestone in enumerate(profile.milestones):
        _check_line(f"milestones[{index}]", milestone, names)
    for index, gate in enumerate(profile.gates):
        _check_line(f"gates[{index}]", gate, names)
        _within(f"gates[{index}].gap", gate.gap, 0, LARGEST)
    for index, mode in enumerate(profile.modes):
        _check_mode(f"modes[{index}]", mode, names)


def _check_own_fields(profile: Profile, names: _Names) -> None:
    for field, (low, high) in _RANGES.items():
        _within(field, getattr(profile, field), low, high)
    _optional("main_axis", "axis", profile.main_axis, names.axes)
    _optional("base_tier", "tier", profile.base_tier, names.tiers)
    _optional("secrets_gate", "gate", profile.secrets_gate, names.gates)
    for field in ("absence_changes", "forget_changes", "rift_blocks"):
        _known(field, "axis", getattr(profile, field), names.axes)
    for field in ("absence_changes", "forget_changes"):
        _each_within(field, getattr(profile, field), -LARGEST, 0)


def _check_axis(where: str, axis: Axis, fades_in_a_mode: bool) -> None:
    _within(f"{where}.minimum", axis.minimum, -LARGEST, LARGEST)
    _within(f"{where}.maximum", axis.maximum, -LARGEST, LARGEST)
    if axis.maximum <= axis.minimum:
        _refuse(f"{where}.maximum", axis.maximum, f"Use more than the minimum, {axis.minimum}.")
    _within(f"{where}.start", axis.start, axis.minimum, axis.maximum)
    _within(f"{where}.weight", axis.weight, 0, _MAX_FACTOR)
    _within(f"{where}.decay_per_day", axis.decay_per_day, 0, LARGEST)
    _within(f"{where}.grace_days", axis.grace_days, 0, LARGEST)
    if axis.decay_per_day or fades_in_a_mode:
        _within(f"{where}.decay_target", axis.decay_target, axis.minimum, axis.maximum)
    if axis.daily_gain_limit < 0 and axis.daily_gain_limit != -1:
        _refuse(f"{where}.daily_gain_limit", axis.daily_gain_limit, "Use 0 or more, or -1.")


def _check_tiers(tiers: Sequence[Tier], base: int) -> None:
    previous: Tier | None = None
    for index, tier in enumerate(tiers):
        if tier.needs_promotion and index <= base:
            fix = "Only a tier above the base tier can wait for a promotion. Turn it off."
            _refuse(f"tiers[{index}].needs_promotion", True, fix)
        if index == base:
            continue
        where = f"tiers[{index}]"
        _within(f"{where}.enter_at", tier.enter_at, -LARGEST, LARGEST)
        _within(f"{where}.gap", tier.gap, 0, LARGEST)
        if previous is not None and tier.enter_at <= previous.enter_at:
            fix = f"List tiers lowest first: use more than {previous.enter_at}."
            _refuse(f"{where}.enter_at", tier.enter_at, fix)
        previous = tier
    if not 0 < base < len(tiers) - 1:
        return
    for index, tier in enumerate(tiers):
        opposite = tiers[base - 1 if index > base else base + 1]
        room = abs(tier.enter_at - opposite.enter_at)
        if index != base and to_units(tier.gap) >= to_units(room):
            fix = f"Use less than {room}, or the tier is held inside {show(opposite.name)}."
            _refuse(f"tiers[{index}].gap", tier.gap, fix)


def _check_deed(where: str, deed: Deed, names: _Names) -> None:
    for field in ("changes", "cancelled_axes", "restores"):
        _known(f"{where}.{field}", "axis", getattr(deed, field), names.axes)
    for field in ("pleasure", "arousal", "dominance", "bonus_pleasure"):
        _within(f"{where}.{field}", getattr(deed, field), -1, 1)
    _within(f"{where}.per_day", deed.per_day, 0, LARGEST)
    _known(f"{where}.modes", "mode", deed.modes, names.modes)
    _optional(f"{where}.scaled_by", "trait", deed.scaled_by, TRAITS)
    _optional(f"{where}.min_tier", "tier", deed.min_tier, names.tiers)
    _optional(f"{where}.needs_gate", "gate", deed.needs_gate, names.gates)
    _optional(f"{where}.rift_role", "rift role", deed.rift_role, RIFT_ROLES[1:])
    # Harm that gave something would make harm and repair a way to gain.
    most = 0 if deed.rift_role == "harm" else LARGEST
    _each_within(f"{where}.changes", deed.changes, -LARGEST, most)
    if deed.restores and deed.rift_role not in ("apology", "resolution"):
        fix = 'Use "apology" or "resolution", or empty its restores.'
        _refuse(f"{where}.rift_role", deed.rift_role, fix)


def _check_line(where: str, line: Gate | Milestone, names: _Names) -> None:
    _optional(f"{where}.axis", "axis", line.axis, names.axes)
    _within(f"{where}.at", line.at, -LARGEST, LARGEST)


def _check_mode(where: str, mode: Mode, names: _Names) -> None:
    for field in ("weights", "gain_scale", "loss_scale", "unlocks", "decay_per_day"):
        _known(f"{where}.{field}", "axis", getattr(mode, field), names.axes)
    for field in ("weights", "gain_scale", "loss_scale", "deed_scale"):
        _each_within(f"{where}.{field}", getattr(mode, field), 0, _MAX_FACTOR)
    if mode.weights and not any(mode.weights.values()):
        fix = "Give at least one axis a weight above 0."
        _refuse(f"{where}.weights[{next(iter(mode.weights))!r}]", 0, fix)
    for key in mode.deed_scale:
        deed, _, axis = (key, "", "") if key in names.deeds else key.rpartition(":")
        _known(f"{where}.deed_scale", "deed", [deed or key], names.deeds)
        _known(f"{where}.deed_scale", "axis", [] if deed == key else [axis], names.axes)
    _known(f"{where}.no_rift_deeds", "deed", mode.no_rift_deeds, names.deeds)
    for field in ("unlock_tier", "ceiling"):
        _optional(f"{where}.{field}", "tier", getattr(mode, field), names.tiers)
    if mode.holds_at_ceiling and not mode.ceiling:
        _refuse(f"{where}.ceiling", "", "Name a tier, or turn off holds_at_ceiling.")
    _each_within(f"{where}.decay_per_day", mode.decay_per_day, 0, LARGEST)
    for field in ("gifts_per_day", "gifts_per_week"):
        _within(f"{where}.{field}", getattr(mode, field), -1, LARGEST)
    _within(f"{where}.gift_scale", mode.gift_scale, 0, _MAX_FACTOR)
    for field in ("buff_axis", "initiative_axis", "order_axis"):
        _optional(f"{where}.{field}", "axis", getattr(mode, field), names.axes)
    for field in ("buff_divisor", "initiative_divisor"):
        _within(f"{where}.{field}", getattr(mode, field), 0.000001, LARGEST)
    for field in ("order_base", "order_per_danger"):
        _within(f"{where}.{field}", getattr(mode, field), -LARGEST, LARGEST)


def _unique(field: str, parts: Sequence[Axis | Tier | Deed | Gate | Milestone | Mode]) -> list[str]:
    seen: dict[str, None] = {}
    for index, part in enumerate(parts):
        where = f"{field}[{index}].name"
        if inputs.name(part.name, f"Profile.{where}") in seen:
            _refuse(where, part.name, "An earlier one has that name; choose another.")
        seen[part.name] = None
    return list(seen)


def _known(where: str, kind: str, used: Iterable[str], known: Collection[str]) -> None:
    for name in used:
        if name not in known:
            problem = unknown_name(kind, name, known, "The profile has none; add it first.")
            raise RelationshipError(f"Profile.{where}: {problem}")


def _optional(where: str, kind: str, name: str, known: Collection[str]) -> None:
    _known(where, kind, [name] if name else [], known)


def _within(where: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        _refuse(where, value, f"Use a number from {low:.12g} to {high:.12g}.")


def _each_within(where: str, values: Mapping[str, float], low: float, high: float) -> None:
    for key, value in values.items():
        _within(f"{where}[{key!r}]", value, low, high)


def _refuse(where: str, value: object, fix: str) -> None:
    raise RelationshipError(f"Profile.{where} is {show(value)}. {fix}")
