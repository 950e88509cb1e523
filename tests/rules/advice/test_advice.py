import pytest

from relationship_meter import Gate, Milestone, Personality, Settings, Tier, World, presets
from relationship_meter.rules.advice import advise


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
    tastes = Personality(loved=["Bun", "tea", "tea"], hated=[" bun"])
    assert advise(Settings(personality=tastes)) == [
        "The personality has 'bun' as both loved and hated. Keep it in one list."
    ]


def test_a_tier_that_its_neighbour_leaves_no_room_for_is_named():
    profile = presets.hearts().replace(tiers=[Tier(name="new"), Tier(name="pal")], milestones=[])
    assert advise(Settings(profile=profile)) == [
        "The tier 'new' can never be reached: every score is in 'pal', whose enter_at is 0. "
        "Use a number between 0 and 2500."
    ]


def test_many_fields_with_one_cause_get_one_message():
    (message,) = advise(Settings(profile=presets.companion().replace(has_mood=False)))
    assert message.startswith("Profile.deeds[0].pleasure and ")
    assert "more fields do nothing: has_mood is off. Turn it on" in message


def test_one_trait_that_counts_is_enough():
    chatty = Personality(extraversion=0.6, openness=0.6)
    assert advise(Settings(profile=presets.hearts(), personality=chatty)) == []
    assert advise(Settings(personality=chatty.replace(openness=0.9))) == []
    (message,) = advise(Settings(personality=chatty))
    assert message.startswith("Personality.extraversion and Personality.openness do nothing")


def test_declaring_a_crowd_with_one_mistake_warns_once_and_declares_them():
    world = World()
    with pytest.warns(UserWarning, match="Character 'ann': decay_per_day does nothing") as heard:
        values = [
            world.add_character(name, profile=presets.hearts(), decay_per_day=9).value
            for name in ("ann", "bob")
        ]
    assert (values, len(heard)) == ([0, 0], 1)


@pytest.mark.parametrize(("days_per_year", "warnings"), [(199, 1), (200, 0)])
def test_a_birthday_is_judged_by_the_calendar_of_the_first_night(days_per_year, warnings):
    world, heard = World(), []
    world._registry.on_problem = lambda _level, message: heard.append(message)
    world.add_character("ann", personality=Personality(birthday=200))
    world.days_per_year = days_per_year
    world.advance_days(1)
    world.advance_days(1)
    expected = (
        "Character 'ann': Personality.birthday is 200, which never comes in a year of 199 days. "
        "Use an earlier day, or raise days_per_year."
    )
    assert heard == [expected] * warnings


def test_what_only_a_mode_or_a_parent_gives_meaning_to_is_not_idle():
    courtship = presets.courtship()
    patient = courtship.replace(axes=[courtship.axes[0].replace(decay_per_day=0, grace_days=3)])
    only_in_modes = patient.replace(modes=patient.modes[2:])
    unmoved = Personality(values={"Mercy": 0}, inherits=Personality(values={"mercy": 6}))
    assert advise(Settings(profile=only_in_modes, personality=unmoved)) == []
