import pytest

from relationship_meter import Gate, Milestone, Personality, Settings, Tier, presets
from relationship_meter.rules.forecast.advice import advise


@pytest.mark.parametrize("name", presets.NAMES)
def test_a_preset_needs_no_advice(name):
    assert advise(Settings(profile=presets.named(name))) == []


def test_lines_beyond_the_range_are_named_and_those_on_its_ends_are_not():
    profile = presets.classic().replace(
        tiers=[
            Tier(name="foe", enter_at=-101),
            Tier(name="neutral"),
            Tier(name="friend", enter_at=100),
        ],
        gates=[Gate(name="vault", axis="affinity", at=150), Gate(name="door", at=-150)],
        milestones=[Milestone(name="feud", at=-100, below=True)],
    )
    assert advise(Settings(profile=profile)) == [
        "The tier 'foe' can never be reached: its line is -101. Use -100 to 100.",
        "The gate 'vault' can never be reached: its line is 150. Use -100 to 100.",
    ]


def test_an_item_in_two_taste_lists_is_named_whatever_its_case():
    tastes = Personality(loved=["Bun", "tea", "tea", ""], liked=[""], hated=[" bun"])
    assert advise(Settings(personality=tastes)) == [
        "The personality has 'bun' as both loved and hated. Keep it in one list."
    ]
