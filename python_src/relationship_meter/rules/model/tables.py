"""A profile in one mode, resolved into integers and indexes for the engine to run on.

Tables are never changed once built, and relationships with equal rules share them.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Final

from ..base.record import NO_AMOUNTS
from ..base.units import UNIT, exact, to_units
from ..definitions.parts import Axis, Deed, Gate, Milestone, Mode, Tier
from ..definitions.presets import classic
from ..definitions.presets._classic import build_classic
from ..definitions.profile import Profile
from ..definitions.settings import DEFAULT_SETTINGS, Settings

NO_LIMIT: Final = -1
SCORE: Final = -1
"""Stands for the score where an axis index is expected."""
UNREACHABLE: Final = 4_000_000_000_000_000
_FEW_STEPS: Final = 5
_CACHE_SIZE: Final = 512
_PLAIN_MODE: Final = Mode()


class AxisRule:
    def __init__(self, index: int, axis: Axis, mode: Mode, tier_names: list[str]) -> None:
        self.index: int = index
        self.name: str = axis.name
        self.minimum: int = to_units(axis.minimum)
        self.maximum: int = to_units(axis.maximum)
        self.start: int = to_units(axis.start)
        limit = axis.daily_gain_limit
        self.gain_limit: int = NO_LIMIT if limit < 0 else to_units(limit)
        self.decay: int = to_units(mode.decay_per_day.get(axis.name, axis.decay_per_day))
        self.decay_target: int = to_units(axis.decay_target)
        self.grace_days: int = axis.grace_days
        weight = mode.weights.get(axis.name, 0.0) if mode.weights else axis.weight
        self.weight: int = to_units(weight)
        # An axis that counts for nothing, such as fear, says nothing of how someone is liked.
        self.has_weight: bool = bool(weight or axis.weight)
        self.gain_scale: float = exact(mode.gain_scale.get(axis.name, 1.0))
        self.loss_scale: float = exact(mode.loss_scale.get(axis.name, 1.0))
        self.blocked_by_rift: bool = False
        self.moves_from_tier: int = 0
        if axis.locked and axis.name not in mode.unlocks:
            self.moves_from_tier = len(tier_names)
        elif axis.locked and mode.unlock_tier:
            self.moves_from_tier = tier_names.index(mode.unlock_tier)


class TierRule:
    """Once entered, a tier is held while the score is from `low` to `high`."""

    def __init__(self, index: int, tiers: list[Tier], base: int) -> None:
        tier = tiers[index]
        self.index: int = index
        self.name: str = tier.name
        self.line: int = to_units(tier.enter_at)
        self.low: int = -UNREACHABLE
        self.high: int = UNREACHABLE
        if index > base:
            self.low = self.line - to_units(tier.gap)
        elif index > 0:
            self.low = to_units(tiers[index - 1].enter_at) + 1
        if index < base:
            self.high = self.line + to_units(tier.gap)
        elif index < len(tiers) - 1:
            self.high = to_units(tiers[index + 1].enter_at) - 1
        self.needs_promotion: bool = tier.needs_promotion
        # The highest score that gains reach while this tier is the ceiling.
        self.ceiling_score: int = self.high

    def stop_short(self, lowest_score: int) -> None:
        """Stop at the last whole point, or at the last hundredth if the tier is narrow."""
        start = max(self.low, lowest_score)
        for step in (UNIT, UNIT // 100):
            if self.high - start > _FEW_STEPS * step:
                self.ceiling_score = self.high // step * step
                return


class LineRule:
    """A gate or a milestone. `at` is multiplied by `sign`, so that past it is always higher."""

    def __init__(self, line: Gate | Milestone, axes: dict[str, AxisRule]) -> None:
        self.name: str = line.name
        self.axis: int = axes[line.axis].index if line.axis else SCORE
        self.sign: int = -1 if line.below else 1
        self.at: int = to_units(line.at) * self.sign
        self.gap: int = to_units(line.gap) if isinstance(line, Gate) else 0


class AxisAmount:
    """An amount offered to one axis, and what the mode multiplies that deed's amount by."""

    def __init__(self, axis: AxisRule, amount: int, mode_scale: float = 1.0) -> None:
        self.axis: AxisRule = axis
        self.amount: int = amount
        self.mode_scale: float = mode_scale


class DeedRule:
    def __init__(self, deed: Deed, mode: Mode, axes: list[AxisRule], tier_names: list[str]) -> None:
        self.deed: Deed = deed
        self.name: str = deed.name
        self.repeat_key: str = f"deed:{deed.name}"
        self.in_mode: bool = not deed.modes or mode.name in deed.modes
        self.min_tier: int = tier_names.index(deed.min_tier) if deed.min_tier else 0
        self.opens_rift: bool = deed.rift_role == "harm" and deed.name not in mode.no_rift_deeds
        # Copied, since a record's attributes are slow for compiled code.
        self.rift_role: str = deed.rift_role
        self.per_day: int = deed.per_day
        self.mood: tuple[float, float, float] = deed.pleasure, deed.arousal, deed.dominance
        self.changes: list[AxisAmount] = []
        for axis in axes:
            if axis.name in deed.changes or axis.name in deed.restores:
                factor = exact(mode.deed_scale.get(deed.name, 1.0))
                factor *= exact(mode.deed_scale.get(f"{deed.name}:{axis.name}", 1.0))
                amount = to_units(deed.changes.get(axis.name, 0.0))
                self.changes.append(AxisAmount(axis, amount, factor))
        self.changes.sort(key=losses_first)


def losses_first(change: AxisAmount) -> tuple[bool, int]:
    """A deed's losses make room under a ceiling for its gains."""
    return change.amount > 0, change.axis.index


def _nearest_first(line: LineRule) -> tuple[int, int]:
    return -line.sign, line.at


class Tables:
    def __init__(self, profile: Profile, mode_name: str) -> None:
        self.profile: Profile = profile
        modes = [mode for mode in profile.modes if mode.name == mode_name or not mode_name]
        self.mode: Mode = modes[0] if modes else _PLAIN_MODE
        self.mode_by_name: dict[str, Mode] = {mode.name: mode for mode in profile.modes}

        names = [tier.name for tier in profile.tiers]
        self.base_tier: int = names.index(profile.base_tier) if profile.base_tier else 0
        parts = list(profile.tiers)
        self.tiers: list[TierRule] = [TierRule(i, parts, self.base_tier) for i in range(len(parts))]
        self.tier_by_name: dict[str, TierRule] = {tier.name: tier for tier in self.tiers}
        self.ceiling: TierRule | None = self.tier_by_name.get(self.mode.ceiling)

        self.axes: list[AxisRule] = [
            AxisRule(index, axis, self.mode, names) for index, axis in enumerate(profile.axes)
        ]
        by_name = {axis.name: axis for axis in self.axes}
        self.axis_by_name: dict[str, AxisRule] = by_name
        self.main: AxisRule = by_name[profile.main_axis] if profile.main_axis else self.axes[0]
        self.fading: list[AxisRule] = [axis for axis in self.axes if axis.decay]
        self.scored: list[AxisRule] = [axis for axis in self.axes if axis.weight]
        divisor = math.gcd(*[axis.weight for axis in self.scored])
        for axis in self.axes:
            axis.weight //= divisor
            axis.blocked_by_rift = axis.name in profile.rift_blocks
        self.total_weight: int = sum([axis.weight for axis in self.scored])

        lowest_score = self.score_bounds()[0]
        for tier in self.tiers[self.base_tier :]:
            tier.stop_short(lowest_score)
        self.tiers_needing_promotion: list[TierRule] = [
            tier for tier in self.tiers if tier.needs_promotion
        ]

        self.gates: list[LineRule] = [LineRule(gate, by_name) for gate in profile.gates]
        self.gate_by_name: dict[str, LineRule] = {gate.name: gate for gate in self.gates}
        self.milestones: list[LineRule] = sorted(
            [LineRule(milestone, by_name) for milestone in profile.milestones], key=_nearest_first
        )
        self.milestone_by_name: dict[str, LineRule] = {m.name: m for m in self.milestones}
        self.deed_by_name: dict[str, DeedRule] = {
            deed.name: DeedRule(deed, self.mode, self.axes, names) for deed in profile.deeds
        }

        # Read on every deed or day, where a record's attributes are too slow for compiled code.
        self.has_lines: bool = bool(self.gates or self.milestones)
        self.has_mood: bool = profile.has_mood
        self.absence_days: int = profile.absence_days
        self.witness_share: float = exact(profile.witness_share)
        self.repeat_factor: float = exact(profile.repeat_factor)
        self.repeat_recovery_days: int = profile.repeat_recovery_days
        # Nothing fades while what was earned scores this much.
        self.holds_from: int = UNREACHABLE
        if self.ceiling is not None and self.mode.holds_at_ceiling:
            is_above_base = self.ceiling.index > self.base_tier
            self.holds_from = self.ceiling.line if is_above_base else self.ceiling.low
        per_day, per_week = self.mode.gifts_per_day, self.mode.gifts_per_week
        self.gifts_per_day: int = profile.gifts_per_day if per_day < 0 else per_day
        self.gifts_per_week: int = profile.gifts_per_week if per_week < 0 else per_week

    def weigh(self, values: list[int]) -> int:
        """The score that these values make, times `total_weight`."""
        total = 0
        for axis in self.scored:
            total += values[axis.index] * axis.weight
        return total

    def score(self, values: list[int]) -> int:
        if len(self.scored) == 1:
            return values[self.scored[0].index]
        return self.weigh(values) // self.total_weight

    def score_bounds(self) -> tuple[int, int]:
        """The lowest and highest score there can be."""
        low = sum([axis.minimum * axis.weight for axis in self.scored])
        high = sum([axis.maximum * axis.weight for axis in self.scored])
        return low // self.total_weight, high // self.total_weight


def starting_values(settings: Settings, tables: Tables) -> list[int]:
    values = [axis.start for axis in tables.axes]
    if settings.starting_value:
        values[tables.main.index] = to_units(settings.starting_value)
    if settings.starting_values is not NO_AMOUNTS:
        for name, start in settings.starting_values.items():
            values[tables.axis_by_name[name].index] = to_units(start)
    return values


def tables_for(settings: Settings) -> Tables:
    """They are kept on the settings, which a crowd shares, beside its cached properties."""
    kept: dict[str, Tables] = settings.__dict__
    tables = kept.get("_tables")
    if tables is None:
        tables = kept["_tables"] = _find_tables(settings)
    return tables


def _find_tables(settings: Settings) -> Tables:
    if settings.profile is not None:
        return shared_tables(settings.profile, settings.mode)
    return _classic_tables(
        settings.enter_at, settings.tier_gap, settings.daily_gain_limit, settings.decay_per_day
    )


@lru_cache(maxsize=_CACHE_SIZE)
def shared_tables(profile: Profile, mode: str) -> Tables:
    return Tables(profile, mode)


@lru_cache(maxsize=_CACHE_SIZE)
def _classic_tables(enter_at: float, tier_gap: float, gain_limit: float, decay: float) -> Tables:
    settings = Settings(
        enter_at=enter_at, tier_gap=tier_gap, daily_gain_limit=gain_limit, decay_per_day=decay
    )
    return shared_tables(classic() if settings == DEFAULT_SETTINGS else build_classic(settings), "")
