import json

import pytest

from relationship_meter import (
    Axis,
    Deed,
    Milestone,
    Personality,
    Profile,
    RelationshipError,
    Settings,
    Tier,
    World,
    forecast,
    presets,
)


def plays(result):
    return {play.style: play for play in result.plays}


def small_profile(*, limit=10, per_day=0, top=50, **more):
    return Profile(
        axes=[Axis(name="loyalty", daily_gain_limit=limit, decay_per_day=1)],
        tiers=[Tier(name="new"), Tier(name="sworn", enter_at=top, gap=5)],
        deeds=[Deed(name="salute", changes={"loyalty": 5}, per_day=per_day)],
        gifts_per_day=1,
        **more,
    )


def test_classic_is_friendly_on_the_second_day_and_loses_it_a_week_after():
    result = forecast(Settings())
    by_style = plays(result)
    assert by_style["devoted"].values[:3] == [0, 15, 30]
    assert by_style["devoted"].tiers == {"neutral": 0, "friendly": 2}
    assert by_style["casual"].values[:5] == [0, 11, 11, 9, 18]
    assert result.neglect == (2, "friendly", 7)
    assert by_style["leaver"].tiers == {"neutral": 0, "friendly": 2}
    assert result.tier_lines == {"unfriendly": -30, "friendly": 30}


@pytest.mark.parametrize("name", presets.NAMES)
def test_no_preset_gets_a_warning(name):
    result = forecast(presets.named(name))
    assert result.goals
    assert result.warnings == []
    assert [len(play.values) for play in result.plays] == [result.days + 1] * 4


@pytest.mark.parametrize("days", [1, 2, 3, 30])
def test_a_forecast_has_the_days_asked_for(days):
    result = forecast(presets.classic(), days)
    assert [len(play.values) for play in result.plays] == [days + 1] * 4
    assert max(action.day for play in result.plays for action in play.actions) == days


def test_a_tier_and_a_milestone_out_of_reach_are_named():
    lines = [Milestone(name="oath", at=90), Milestone(name="feud", at=-1, below=True)]
    result = forecast(small_profile(limit=1, milestones=lines), 20)
    assert [warning.split(" in ")[0] for warning in result.warnings] == [
        "The milestone 'feud' can never be reached: its line is -1. Use 0 to 100.",
        "No play style reached the tier sworn",
        "No play style reached the milestone oath",
    ]


def test_a_deed_that_farms_to_the_top_is_named_until_it_is_limited():
    (warning,) = forecast(small_profile(limit=-1)).warnings
    assert warning.startswith("The deed 'salute' reaches sworn on the first day, done 10 times.")
    assert forecast(small_profile(limit=-1, per_day=2)).warnings == []


def test_a_large_daily_limit_lets_gifts_and_deeds_be_farmed():
    warnings = forecast(Settings(daily_gain_limit=100)).warnings
    assert [warning.split(" reaches")[0] for warning in warnings] == [
        "The gift 'something plain'",
        "A deed of 8",
    ]


def test_a_tier_that_is_jumped_over_counts_as_reached():
    profile = presets.hearts().replace(gift_loved=600)
    assert plays(forecast(profile, 1))["gift_spammer"].tiers == {
        "hearts_0": 0,
        "hearts_1": 1,
        "hearts_2": 1,
    }


def test_tastes_and_mode_change_the_pace():
    def devoted(**settings):
        return plays(forecast(Settings(**settings), 8))["devoted"].values

    hearts, companion = presets.hearts(), presets.companion()
    assert devoted(profile=hearts)[1] == 40
    assert devoted(profile=hearts, personality=Personality(loved=["bun"]))[1] == 100
    assert devoted(profile=companion, mode="therapist")[1] < devoted(profile=companion)[1]


def test_rules_that_do_not_fade_never_lose_a_tier():
    result = forecast(Settings(decay_per_day=0))
    assert result.neglect.days_to_lose is None
    assert result.neglect_summary() == "Leaving after day 2 never loses friendly."


def test_the_actions_replay_to_the_same_values():
    settings = Settings(profile=presets.companion(), faction="guild")
    for play in json.loads(json.dumps(forecast(settings).to_dict()))["plays"]:
        world = World()
        friend = world.add_character("friend", settings.replace(faction=""))
        for day, value in enumerate(play["values"][1:], 1):
            for action in play["actions"]:
                if action["day"] == day:
                    getattr(friend, action["method"])(*action["arguments"])
            assert friend.value == value
            world.advance_days(1)


@pytest.mark.parametrize("days", [0, -1, 1.5, 3651, "7"])
def test_bad_days_are_refused(days):
    with pytest.raises(RelationshipError, match="days is"):
        forecast(presets.classic(), days)


def test_anything_but_a_profile_or_settings_is_refused():
    with pytest.raises(RelationshipError, match="Use a Profile or a Settings"):
        forecast("classic")


@pytest.mark.parametrize(
    ("mode", "top"), [("", "hearts_10"), ("suitor", "hearts_8"), ("married", "hearts_14")]
)
def test_the_goals_end_at_the_modes_ceiling(mode, top):
    result = forecast(presets.courtship(), 365, mode)
    assert [name for kind, name in result.goals if kind == "tier"][-1] == top
    assert (("milestone", "hearts_10") in result.goals) == (mode != "suitor")
    assert top in plays(result)["devoted"].tiers
    assert result.warnings == []


def test_a_spouse_who_is_left_fades_and_a_suitor_at_the_ceiling_does_not():
    suitor, spouse = (forecast(presets.courtship(), 365, mode) for mode in ("suitor", "married"))
    assert suitor.mode_summary() == "Played in the mode suitor, which stops at hearts_8."
    assert (suitor.neglect.tier, suitor.neglect.days_to_lose) == ("hearts_8", None)
    assert spouse.mode_summary() == "Played in the mode married."
    assert spouse.neglect.days_to_lose in range(3, 7), "a gap of 50 at 20 a day"


def test_a_mode_that_the_profile_lacks_is_refused():
    with pytest.raises(RelationshipError, match="Did you mean 'married'"):
        forecast(presets.courtship(), mode="maried")


def test_inherited_tastes_are_given_unless_overruled_and_starting_values_count():
    village = Personality(loved=["fish", "bun"])
    tastes = Personality(neutral=["fish"], inherits=village)
    rules = Settings(
        profile=presets.hearts(),
        personality=tastes,
        starting_values={"friendship": 500},
        factions={"guild": 1},
    )
    devoted = plays(forecast(rules, 1))["devoted"]
    assert [each.arguments for each in devoted.actions if each.method == "give_gift"] == [("bun",)]
    assert devoted.values == [500, 600]


def test_a_promotion_is_given_at_once():
    tiers = [Tier(name="new"), Tier(name="sworn", enter_at=50, gap=5, needs_promotion=True)]
    result = forecast(small_profile().replace(tiers=tiers), 28)
    devoted = plays(result)["devoted"]
    assert devoted.tiers == plays(forecast(small_profile(), 28))["devoted"].tiers
    assert [action.day for action in devoted.actions if action.method == "promote"] == [5]
    assert result.warnings == []


def test_unlike_plain_a_profile_that_fades_is_told_that_it_can_be_farmed():
    fading = forecast(Settings(daily_gain_limit=1000))
    assert any("on the first day" in warning for warning in fading.warnings)
