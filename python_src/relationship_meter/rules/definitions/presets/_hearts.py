"""The hearts preset."""

from __future__ import annotations

from ..parts import Axis, Deed, Milestone, Tier
from ..profile import Profile

HEART = 250
_MILESTONES = {
    2: "You are glad to see them, and ask about their day.",
    4: "You invite them in, and talk about your work.",
    6: "You tell them what worries you.",
    8: "You count them among your dearest friends.",
    10: "You think of them as family.",
}

PROFILE = Profile(
    name="hearts",
    axes=(
        Axis(
            name="friendship",
            maximum=10 * HEART,
            decay_per_day=2,
            description="How good a friend they are to you.",
            low_words="barely acquainted",
            high_words="the best of friends",
        ),
    ),
    tiers=(
        Tier(name="hearts_0"),
        *(Tier(name=f"hearts_{n}", enter_at=n * HEART, gap=50) for n in range(1, 11)),
    ),
    deeds=(
        Deed(
            name="talk",
            changes={"friendship": 20},
            per_day=1,
            scaled_by="extraversion",
            description="They stopped for a friendly chat.",
        ),
    ),
    milestones=tuple(
        Milestone(name=f"hearts_{n}", at=n * HEART, guidance=guidance)
        for n, guidance in _MILESTONES.items()
    ),
    gift_loved=80,
    gift_liked=45,
    gift_neutral=20,
    gift_disliked=-20,
    gift_hated=-40,
    gifts_per_day=1,
    gifts_per_week=2,
    birthday_multiplier=8,
)
