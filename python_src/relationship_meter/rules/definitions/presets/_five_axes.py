"""The five axes preset."""

from __future__ import annotations

from ..parts import Axis, Gate, Milestone, Tier
from ..profile import Profile

_AXES = (
    ("trust", 1, "How safe you feel with them.", "wary", "trusting"),
    ("affection", 1, "How fond of them you are.", "indifferent", "fond"),
    ("respect", 0, "How highly you think of them.", "unimpressed", "admiring"),
    ("excitement", 0, "How much their company stirs you.", "bored", "thrilled"),
    ("devotion", 0, "How much you would do for them.", "uncommitted", "devoted"),
)

PROFILE = Profile(
    name="five_axes",
    axes=tuple(
        Axis(
            name=name,
            minimum=1,
            maximum=10,
            start=2,
            weight=weight,
            description=description,
            low_words=low,
            high_words=high,
        )
        for name, weight, description, low, high in _AXES
    ),
    main_axis="affection",
    tiers=(
        Tier(
            name="strangers",
            guidance="Be formal and distant. Start no touch or romance, and turn advances aside "
            "in character.",
        ),
        Tier(
            name="acquaintances",
            enter_at=3,
            guidance="You are warming to them, but careful. Be less formal now and then. Declare "
            "no feelings.",
        ),
        Tier(name="close", enter_at=5, guidance="Be informal, and share personal thoughts."),
        Tier(name="deep_trust", enter_at=7, guidance="Be unguarded. You can tell them secrets."),
    ),
    gates=(
        Gate(name="offers_pictures", at=4, forbids="Do not offer pictures unasked."),
        Gate(name="informal_speech", at=5, forbids="Do not settle into informal speech."),
        Gate(name="romance", at=5, forbids="Do not start or return romance."),
        Gate(name="secrets", at=7, forbids="Do not tell your secrets."),
    ),
    milestones=(
        Milestone(name="thaw", axis="affection", at=4, guidance="Your formality starts to slip."),
        Milestone(
            name="comfort_zone", axis="affection", at=5, guidance="You share things unasked."
        ),
        Milestone(name="secret", at=7, guidance="You have felt ready to confide a secret."),
    ),
    gift_loved=12 / 24,
    gift_liked=8 / 24,
    gift_neutral=3 / 24,
    gift_disliked=-6 / 24,
    gift_hated=-12 / 24,
    has_mood=True,
    mood_sensitivity=1,
    evaluation_step=2,
    secrets_gate="secrets",
    hide_numbers=True,
)
