"""Tiers, gates and milestones that lie outside the range of what they watch."""

from __future__ import annotations

from collections.abc import Iterator

from ..base.errors import show
from ..base.units import to_float
from ..definitions.parts import Gate, Milestone
from ..definitions.profile import Profile
from ..model.tables import Tables


def out_of_reach(profile: Profile) -> Iterator[str]:
    """A line counts as within reach if it is so in any mode."""
    by_mode = [Tables(profile, name) for name in [mode.name for mode in profile.modes] or [""]]
    bounds = [to_float(bound) for tables in by_mode for bound in tables.score_bounds()]
    score, base = (min(bounds), max(bounds)), by_mode[0].base_tier
    for index, tier in enumerate(profile.tiers):
        if index != base:
            yield from _line(f"tier {show(tier.name)}", tier.enter_at, index < base, score)
    yield from _crowded_out(profile, base, *score)
    ranges = {axis.name: (axis.minimum, axis.maximum) for axis in profile.axes} | {"": score}
    others: list[Gate | Milestone] = [*profile.gates, *profile.milestones]
    for line in others:
        kind = "gate" if isinstance(line, Gate) else "milestone"
        yield from _line(f"{kind} {show(line.name)}", line.at, line.below, ranges[line.axis])


def _line(what: str, at: float, below: bool, bounds: tuple[float, float]) -> Iterator[str]:
    low, high = bounds
    if at < low if below else at > high:
        yield f"The {what} can never be reached: its line is {at:g}. Use {low:g} to {high:g}."


def _crowded_out(profile: Profile, base: int, low: float, high: float) -> Iterator[str]:
    """A tier whose outer neighbour begins at the very end of the range, or beyond it."""
    for index, tier in enumerate(profile.tiers):
        is_above = index > base
        if index != base and (tier.enter_at <= low if is_above else tier.enter_at >= high):
            inner = profile.tiers[index - 1 if is_above else index + 1]
            yield (
                f"The tier {show(inner.name)} can never be reached: every score is in "
                f"{show(tier.name)}, whose enter_at is {tier.enter_at:g}. Use a number between "
                f"{low:g} and {high:g}."
            )
