"""The courtship preset: hearts, with a status that runs from villager to married."""

from __future__ import annotations

from ..parts import Mode, Tier
from ._hearts import HEART
from ._hearts import PROFILE as HEARTS

PROFILE = HEARTS.replace(
    name="courtship",
    axes=[axis.replace(maximum=15 * HEART - 1) for axis in HEARTS.axes],
    tiers=[
        *HEARTS.tiers,
        *(Tier(name=f"hearts_{n}", enter_at=n * HEART, gap=50) for n in range(11, 15)),
    ],
    modes=(
        Mode(
            name="villager",
            ceiling="hearts_10",
            holds_at_ceiling=True,
            description="You are neighbours, and nothing more than friends.",
        ),
        Mode(
            name="suitor",
            ceiling="hearts_8",
            holds_at_ceiling=True,
            description="You are single. They have not asked you out.",
        ),
        Mode(
            name="dating",
            ceiling="hearts_10",
            holds_at_ceiling=True,
            decay_per_day={"friendship": 10},
            description="You are going out with them.",
        ),
        Mode(
            name="married",
            decay_per_day={"friendship": 20},
            gifts_per_week=0,
            gift_scale=0.5,
            description="You are married to them.",
        ),
    ),
)
