"""A game that is saved and loaded goes on as one that never was."""

import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relationship_meter import Axis, Personality, Profile, Tier, World, presets
from relationship_meter.rules.mechanics.impressions import Impressions
from relationship_meter.rules.runtime.signals import CAST_SIGNALS, METER_SIGNALS
from rules.saves.games import exact_state, exact_world, loaded, play, through_json
from rules.scenes import Meter, classic, companion, record, world_of
from rules.strategies import call, random_call, random_settings

any_game = settings(derandomize=True, database=None, deadline=None, max_examples=20)
seeds = st.integers(0, 2**32)


def new_game(rng, preset):
    world = World()
    world.add_character("guild")
    for name in ("wren", "bram"):
        rules = random_settings(rng)
        if preset != "generated":
            profile = presets.named(preset)
            mode = rng.choice(profile.modes).name if profile.modes else ""
            rules = rules.replace(profile=profile, mode=mode, starting_value=0)
        world.add_character(name, rules, faction=rng.choice(["", "guild"]))
    return world


@pytest.mark.parametrize("preset", [*presets.NAMES, "generated"])
@any_game
@given(seed=seeds)
def test_a_game_saved_at_any_point_ends_as_one_never_saved(preset, seed):
    rng = random.Random(seed)
    world = new_game(rng, preset)
    play(rng, world, rng.randrange(120))
    resumed = loaded(through_json(world.save_state()))
    assert exact_world(resumed) == exact_world(world)
    assert resumed.save_state() == world.save_state()

    heard, heard_resumed = record(world, *CAST_SIGNALS), record(resumed, *CAST_SIGNALS)
    assert play(copy.copy(rng), resumed, 60) == play(rng, world, 60)
    assert heard_resumed == heard
    assert exact_world(resumed) == exact_world(world)


@any_game
@given(seed=seeds)
def test_one_relationship_saved_at_any_point_ends_as_one_never_saved(seed):
    rng = random.Random(seed)
    rules = random_settings(rng)
    one, resumed = (World().add_character("one", rules) for _ in range(2))
    for _ in range(rng.randrange(60)):
        call(one, *random_call(rng, one.profile))
    resumed.load_state(through_json(one.save_state()))
    for _ in range(30):
        step = random_call(rng, one.profile)
        assert call(resumed, *step) == call(one, *step)
    assert exact_state(resumed) == exact_state(one)


def test_a_tier_held_inside_its_gap_and_a_spent_allowance_are_kept():
    bram = classic(20)
    bram.apply_deed(15)
    bram.apply_deed(-11)
    bram = loaded(world_of(bram).save_state()).get("bram")
    assert (bram.value, bram.tier, bram.apply_deed(5)) == (24, "friendly", 0)


def test_a_mood_too_faint_for_json_keeps_its_sign():
    wren = companion()
    wren.perform("betray")
    wren.advance_days(20)
    assert -1e-9 < wren.get_mood()[0] < 0
    assert (
        loaded(through_json(world_of(wren).save_state())).get("wren").get_mood() == wren.get_mood()
    )


def test_the_largest_days_and_amounts_are_exact():
    axis = Axis(name="gold coins", minimum=-1e9, maximum=1e9)
    profile = Profile(axes=[axis], tiers=[Tier(name="any")], gift_neutral=1e300)
    world = World()
    miser = world.add_character("miser", profile=profile.replace(birthday_multiplier=1000))
    miser.advance_days(2**53 - 1)
    world.advance_days(2**53 - 1)
    miser.give_gift("crown")
    miser.apply_deed(-0.000001)
    world._registry.play.clock.note(-(2**53 - 1))
    assert exact_world(loaded(through_json(world.save_state()))) == exact_world(world)


def test_equal_rules_are_saved_once():
    world = World()
    for number in range(30):
        profile = Profile.from_dict(presets.hearts().to_dict())
        world.add_character(f"n{number}", profile=profile, personality={"birthday": number % 3})
    data = world.save_state()
    assert [len(data[key]) for key in ("profiles", "personalities", "rules")] == [1, 3, 3]
    assert loaded(data).get("n5").settings.personality == Personality(birthday=2)


def test_a_save_shares_nothing_with_either_game():
    wren = companion()
    wren.perform("lie")
    wren._read().need(Impressions).texts = {"impression": "shifty"}
    data = world_of(wren).save_state()
    before = copy.deepcopy(data)
    for each in (wren, loaded(data).get("wren")):
        each.perform("betray")
        each._read().need(Impressions).texts["impression"] = "worse"
    assert data == before


def test_loading_replaces_the_world():
    data = world_of(classic(40)).save_state()
    data["day"] = 3
    world = loaded(world_of(companion()).save_state())
    world.add_character("declared", starting_value=5).apply_deed(9)
    world.advance_days(30)
    world.fade_enabled = False
    world.load_state(data)
    assert (world.characters(), world.day) == (["bram", "declared"], 3)
    assert (world.get("declared").value, world.get("declared").get_history()) == (5, [])
    assert not world.fade_enabled


def test_loading_fires_state_loaded_once_and_nothing_else():
    wren = companion()
    wren.perform("betray")
    world = loaded(world_of(wren).save_state())
    held = world.get("wren")
    held.set_value(95)
    own, cast = record(held, *METER_SIGNALS), record(world, *CAST_SIGNALS, "state_loaded")
    world.load_state(world_of(wren).save_state())
    assert own == cast == [("state_loaded",)]
    assert held == world.get("wren") and held.value == wren.value
    held.load_state(companion().save_state())
    assert (own, cast, held.value) == ([("state_loaded",)] * 2, [("state_loaded",)], 50)
    world.reset()
    assert world.characters() == []


def test_a_private_relationship_is_not_in_the_save():
    world = World()
    Meter(world, "").relationship.apply_deed(5)
    assert world.save_state()["relationships"] == []
