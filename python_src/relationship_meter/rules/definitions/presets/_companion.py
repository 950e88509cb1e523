"""The companion preset."""

from __future__ import annotations

from ..parts import Axis, Gate, Mode, Tier
from ..profile import Profile
from ._companion_deeds import DEEDS

_AXES = (
    Axis(
        name="trust",
        start=50,
        daily_gain_limit=20,
        description="How far you rely on their word.",
        low_words="suspicious",
        high_words="trusting",
    ),
    Axis(
        name="affection",
        start=50,
        daily_gain_limit=20,
        description="How fond of them you are.",
        low_words="cold",
        high_words="fond",
    ),
    Axis(
        name="intimacy",
        weight=0,
        decay_per_day=0.5,
        grace_days=7,
        locked=True,
        description="How much of your inner life you share.",
        low_words="private",
        high_words="open-hearted",
    ),
)

_TIERS = (
    Tier(name="estranged", enter_at=25, gap=5, guidance="Be cold and brief. Offer nothing."),
    Tier(name="wary", enter_at=40, gap=5, guidance="Be civil but guarded. Doubt their motives."),
    Tier(name="cordial", guidance="Be pleasant, and keep personal matters to yourself."),
    Tier(name="warm", enter_at=60, gap=5, guidance="Be relaxed and glad of their company."),
    Tier(name="close", enter_at=80, gap=5, guidance="Be frank and tender. Confide in them."),
)

_MODES = (
    Mode(
        name="friend",
        unlocks=("intimacy",),
        unlock_tier="close",
        description="You are their friend, on equal terms.",
    ),
    Mode(
        name="confidant",
        unlocks=("intimacy",),
        deed_scale={"open_up:intimacy": 2},
        jealous=True,
        description="You are their confidant. You value being the one they tell things to.",
    ),
    Mode(
        name="mentor",
        weights={"trust": 3, "affection": 1},
        gain_scale={"affection": 0.5},
        loss_scale={"affection": 0.5},
        description="You are their mentor. Growth and honesty matter more to you than charm.",
    ),
    Mode(
        name="rival",
        weights={"trust": 1},
        no_rift_deeds=("be_hostile",),
        description="You are their rival. Your trust is respect, and sharp words are fair play.",
    ),
    Mode(
        name="therapist",
        gain_scale={"affection": 0.25},
        gain_note="unreciprocated_warmth",
        deed_scale={"be_hostile": 0.5},
        no_rift_deeds=("be_hostile",),
        description="You are their therapist. Care for them, and keep a professional distance.",
    ),
    Mode(
        name="party_member",
        buff_axis="affection",
        initiative_axis="trust",
        order_axis="trust",
        description="You travel in their party. You follow orders as far as you trust them.",
    ),
)

PROFILE = Profile(
    name="companion",
    axes=_AXES,
    main_axis="affection",
    tiers=_TIERS,
    base_tier="cordial",
    deeds=DEEDS,
    gates=(Gate(name="secrets", at=80, gap=5, forbids="Do not tell your secrets."),),
    modes=_MODES,
    gift_loved=6,
    gift_liked=4,
    gift_neutral=1.5,
    gift_disliked=-3,
    gift_hated=-6,
    repeat_factor=0.5,
    absence_days=7,
    absence_changes={"affection": -3},
    has_mood=True,
    rift_blocks=("trust",),
    forget_changes={"intimacy": -2},
    secrets_gate="secrets",
)
