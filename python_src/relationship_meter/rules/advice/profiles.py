"""Fields of a profile and its parts that do nothing, because of what other fields hold."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from ..base.errors import show
from ..definitions.parts import Axis, Deed, Mode
from ..definitions.profile import Profile
from .idle import Idle, if_set

_NO_MOOD: Final = "has_mood is off. Turn it on, or go back to the default."
_NO_RIFT: Final = 'no deed opens a rift. Give one the rift_role "harm", or go back to the default.'

_NEEDS: Final[dict[type, dict[str, str]]] = {
    Profile: {"repeat_recovery_days": "repeat_factor", "absence_changes": "absence_days"},
    Deed: {
        "scaled_by": "changes",
        "cancelled_axes": "unless_false",
        "bonus_detail": "bonus_pleasure",
        "bonus_pleasure": "bonus_detail",
    },
    Mode: {
        "gain_note": "gain_scale",
        "unlock_tier": "unlocks",
        "buff_divisor": "buff_axis",
        "initiative_divisor": "initiative_axis",
        "order_base": "order_axis",
        "order_per_danger": "order_axis",
    },
}
"""Each field that does nothing until another of the same record has left its default."""


def idle_fields(profile: Profile) -> Iterator[Idle]:
    found = dict[str, str]()
    for where, why in _all_findings(profile):
        found.setdefault(where, why)  # One message for a field, though it is idle twice over.
    return iter(found.items())


def _all_findings(profile: Profile) -> Iterator[Idle]:
    yield from _own_fields(profile)
    for index, axis in enumerate(profile.axes):
        yield from _axis(profile, f"Profile.axes[{index}].", axis)
    for index, deed in enumerate(profile.deeds):
        yield from _deed(profile, f"Profile.deeds[{index}].", deed)
    for index, mode in enumerate(profile.modes):
        yield from _mode(profile, f"Profile.modes[{index}].", mode)


def _unmet_needs(record: Profile | Deed | Mode, where: str) -> Iterator[Idle]:
    for field, needed in _NEEDS[type(record)].items():
        if getattr(record, needed) == getattr(type(record), needed):
            why = f"{needed} is not set. Set it too, or go back to the default."
            yield from if_set(record, where, [field], why)


def _own_fields(profile: Profile) -> Iterator[Idle]:
    yield from _unmet_needs(profile, "Profile.")
    if not profile.has_mood:
        yield from if_set(profile, "Profile.", ["mood_sensitivity"], _NO_MOOD)
    if not _harms(profile):
        yield from if_set(profile, "Profile.", ["rift_blocks", "proving_exchanges"], _NO_RIFT)
    if not any(deed.rift_role == "apology" for deed in profile.deeds):
        why = 'no rift gets that far. Give a deed the rift_role "apology", or use the default.'
        yield from if_set(profile, "Profile.", ["proving_exchanges"], why)
    for field in ("gifts_per_day", "gifts_per_week"):
        if profile.modes and all(getattr(mode, field) >= 0 for mode in profile.modes):
            why = "every mode has its own count. Change those, or go back to 0."
            yield from if_set(profile, "Profile.", [field], why)
    base = [tier.name for tier in profile.tiers].index(profile.base_tier or profile.tiers[0].name)
    why = "the base tier has no line. Set base_tier to another tier, or go back to 0."
    # One gap for every tier, as a loop would set it, does what was meant.
    is_even = len(profile.tiers) > 1 and len({tier.gap for tier in profile.tiers}) == 1
    fields = ["enter_at"] if is_even else ["enter_at", "gap"]
    yield from if_set(profile.tiers[base], f"Profile.tiers[{base}].", fields, why)


def _axis(profile: Profile, where: str, axis: Axis) -> Iterator[Idle]:
    if profile.modes and all(axis.name in mode.decay_per_day for mode in profile.modes):
        why = "every mode sets the fade of that axis. Change those, or go back to 0."
        yield from if_set(axis, where, ["decay_per_day"], why)
    if not any(_fade(axis, mode) for mode in profile.modes or [Mode()]):
        why = "the axis does not fade. Set its decay_per_day too, or go back to 0."
        yield from if_set(axis, where, ["decay_target", "grace_days"], why)
    if len(profile.axes) == 1:
        why = "the score is the only axis, whatever its weight. Add an axis, or go back to 1."
        yield from if_set(axis, where, ["weight"], why)
    if profile.modes and all(mode.weights for mode in profile.modes) and axis.weight:
        why = "every mode has its own weights. Change those, or go back to 1."
        yield from if_set(axis, where, ["weight"], why)


def _deed(profile: Profile, where: str, deed: Deed) -> Iterator[Idle]:
    if not profile.has_mood:
        pushes = ("pleasure", "arousal", "dominance", "bonus_pleasure")
        yield from if_set(deed, where, pushes, _NO_MOOD)
    yield from _unmet_needs(deed, where)
    if deed.min_tier == profile.tiers[0].name:
        yield f"{where}min_tier", "that is the lowest tier. Name a higher one, or leave it empty."
    if deed.rift_role in ("apology", "resolution"):
        why = "what a rift gives back is never scaled. Leave it empty."
        yield from if_set(deed, where, ["scaled_by"], why)
    if not _harms(profile):
        yield from if_set(deed, where, ["rift_role"], _NO_RIFT)
    else:
        taken = {name for harm in _harms(profile) for name in harm.changes}
        for name in [name for name in deed.restores if name not in taken]:
            why = "no harmful deed takes from that axis. Remove the entry."
            yield f"{where}restores[{show(name)}]", why
    for name in [name for name in deed.cancelled_axes if not _moves(deed, name)]:
        why = "the deed does not change that axis. Add it to changes, or remove the entry."
        yield f"{where}cancelled_axes[{show(name)}]", why
    modes = [mode for mode in profile.modes if not deed.modes or mode.name in deed.modes]
    for name in _locked(profile, modes):
        if name in deed.changes:
            why = f"no mode of the deed unlocks {show(name)}. Add it to a mode's unlocks."
            yield f"{where}changes[{show(name)}]", why


def _mode(profile: Profile, where: str, mode: Mode) -> Iterator[Idle]:
    yield from _unmet_needs(mode, where)
    if not any(_fade(axis, mode) for axis in profile.axes):
        why = "nothing fades in this mode. Give it a decay_per_day, or turn this off."
        yield from if_set(mode, where, ["holds_at_ceiling"], why)
    if mode.ceiling == profile.tiers[-1].name and not mode.holds_at_ceiling:
        yield f"{where}ceiling", "that is the highest tier. Name a lower one, or leave it empty."
    for name in [name for name in mode.unlocks if name not in _locked(profile, [])]:
        why = "that axis is not locked. Turn on its locked, or remove the entry."
        yield f"{where}unlocks[{show(name)}]", why
    for name in [name for name in _locked(profile, [mode]) if name in mode.gain_scale]:
        why = "that axis is locked in this mode. Add it to unlocks, or remove the entry."
        yield f"{where}gain_scale[{show(name)}]", why
    deeds = {deed.name: deed for deed in profile.deeds}
    for name in [name for name in mode.no_rift_deeds if deeds[name].rift_role != "harm"]:
        why = 'that deed opens no rift. Give it the rift_role "harm", or remove the entry.'
        yield f"{where}no_rift_deeds[{show(name)}]", why
    for key in mode.deed_scale:
        name, _, axis = (key, "", "") if key in deeds else key.rpartition(":")
        deed = deeds[name]
        has_amount = _moves(deed, axis) if axis else bool(deed.changes)
        if not has_amount or (deed.modes and mode.name not in deed.modes):
            why = "that deed has no such change in this mode. Give it one, or remove the entry."
            yield f"{where}deed_scale[{show(key)}]", why


def _fade(axis: Axis, mode: Mode) -> float:
    return mode.decay_per_day.get(axis.name, axis.decay_per_day)


def _harms(profile: Profile) -> list[Deed]:
    return [deed for deed in profile.deeds if deed.rift_role == "harm"]


def _moves(deed: Deed, axis: str) -> bool:
    return axis in deed.changes or axis in deed.restores


def _locked(profile: Profile, modes: list[Mode]) -> list[str]:
    """The axes that none of these modes unlocks."""
    unlocked = {name for mode in modes for name in mode.unlocks}
    return [axis.name for axis in profile.axes if axis.locked and axis.name not in unlocked]
