"""The classic profile, which a meter with no profile builds from its own numbers."""

from __future__ import annotations

from ...base.units import LARGEST
from ..parts import Axis, Tier
from ..profile import Profile
from ..settings import Settings


def build_classic(settings: Settings) -> Profile:
    line, gap = settings.enter_at, settings.tier_gap
    affinity = Axis(
        name="affinity",
        minimum=-100,
        maximum=100,
        daily_gain_limit=settings.daily_gain_limit,
        decay_per_day=min(settings.decay_per_day, LARGEST),
        description="How much you like them.",
        low_words="resentful",
        high_words="fond",
    )
    tiers = (
        Tier(name="unfriendly", enter_at=-line, gap=gap, guidance="Be curt and unwilling."),
        Tier(name="neutral", guidance="Be polite, and keep some distance."),
        Tier(name="friendly", enter_at=line, gap=gap, guidance="Be warm and glad to help."),
    )
    return Profile(
        name="classic", axes=(affinity,), tiers=tiers, base_tier="neutral", evaluation_step=15
    )
