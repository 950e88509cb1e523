"""A colony costs what is moving in it, however long it has lived."""

import gc
import json
import random
import sys

import pytest

from relationship_meter import Personality, RelationshipError, Settings, World, presets
from rules import stories


def pairs_in(world):
    return {(each["id"], each.get("target")) for each in world.save_state()["relationships"]}


def visited_by_a_day(world):
    """The journal keeps each pair that a day visits, and a held moment shows which."""
    journal = world._registry.journal
    moment = journal.hold_moment()
    world.advance_days(1)
    return set(moment.pairs)


def acquaintances(**settings):
    world = World()
    for name in ("ann", "bo"):
        world.add_character(name, **settings)
    return world, world.get("ann", "bo")


def test_a_day_visits_only_what_is_moving_and_every_signal_comes_on_its_day():
    world, names = World(), [f"npc{number}" for number in range(30)]
    for name in names:
        world.add_character(name)
    for name in names:
        for target in names[:10]:
            world.get(name, target).apply_deed(2)
    world.get("npc20", "npc1").set_value(31)
    heard = []
    world.on("pair_tier_changed", lambda *ids_and_tiers: heard.append((world.day, *ids_and_tiers)))
    world.advance_days(2)
    for _ in range(15):
        assert visited_by_a_day(world) == {("npc20", "npc1")}
    assert visited_by_a_day(world) == set()
    assert heard == [(7, "npc20", "npc1", "friendly", "neutral")]


def test_a_pair_is_forgotten_once_it_is_back_at_its_start_and_idle_for_that_long():
    world, pair = acquaintances()
    pair.apply_deed(6)
    world.advance_days(3)
    assert (pair.value, world.forget_idle_pairs(0)) == (2, 0)
    world.advance_days(26)
    heard = []
    for signal in ("value_changed", "state_loaded", "rules_changed"):
        pair.on(signal, lambda *_, signal=signal: heard.append(signal))
    assert world.forget_idle_pairs(30) == 0
    world.advance_days(1)
    before = world.snapshot()
    assert world.forget_idle_pairs(30) == 1
    assert (pairs_in(world), pair.get_history(), heard) == ({("ann", None), ("bo", None)}, [], [])
    assert pair.apply_deed(3) == world.get("ann", "bo").value == 3
    assert heard == ["value_changed"]
    world.restore(before)
    assert len(pair.get_history()) == 1


@pytest.mark.parametrize(
    "keep",
    [
        lambda world, pair: pair.remember("the storm"),
        lambda world, pair: pair.set_data("debt", 3),
        lambda world, pair: pair.add_modifier("kin", 5),
        lambda world, pair: pair.make_promise("visit", 500),
        lambda world, pair: pair.apply_deed(1, once="fair"),
        lambda world, pair: pair.set_ceiling("neutral"),
        lambda world, pair: world.start_rumour("thief", -5, ["ann"], target_id="bo", days=500),
        lambda world, pair: world.add_character("ann", target_id="bo", decay_per_day=3),
    ],
)
def test_a_pair_that_holds_more_than_history_stays(keep):
    world, pair = acquaintances()
    pair.apply_deed(1)
    keep(world, pair)
    world.advance_days(100)
    before = world.save_state()
    assert world.forget_idle_pairs(30) == 0
    assert world.save_state() == before


@pytest.mark.parametrize(
    "lasts",
    [
        lambda pair: pair.add_modifier("charm", 5, days=3),
        lambda pair: pair.make_promise("visit", 3),
    ],
)
def test_what_has_ended_keeps_no_pair(lasts):
    world, pair = acquaintances()
    pair.apply_deed(1)
    lasts(pair)
    world.advance_days(100)
    assert world.forget_idle_pairs(30) == 1


def test_a_pair_that_has_yet_to_fade_from_its_start_stays():
    world = World()
    baby = world.spawn_character("baby", starting_value=50)
    assert world.forget_idle_pairs(30) == 0
    world.advance_days(1)
    assert baby.value == 48


def test_the_pairs_of_spawned_characters_and_those_with_attitudes_are_forgotten_too():
    world = World()
    world.spawn_character("ann", personality=Personality(attitudes={"noble": 10}))
    world.spawn_character("bo", character_tags=["noble"])
    world.get("ann", "bo").apply_deed(4)
    world.advance_days(30)
    assert world.forget_idle_pairs(30) >= 1
    assert ("ann", "bo") not in pairs_in(world)
    assert (world.characters(), world.get("ann", "bo").value) == (["ann", "bo"], 10)


@pytest.mark.parametrize("name", presets.NAMES)
def test_forgetting_changes_no_reading_under_any_preset(name):
    world, pair = acquaintances(profile=presets.named(name))
    pair.apply_deed(1)
    world.advance_days(2000)
    before = pair.value, pair.tier, pair.get_standing()["tier"]
    world.forget_idle_pairs(30)
    assert (pair.value, pair.tier, pair.get_standing()["tier"]) == before


@pytest.mark.parametrize("seed", range(10))
def test_forgetting_changes_no_value_or_tier_in_random_play(seed):
    rng = random.Random(seed)
    (world,) = stories.new_worlds(rng, 1)

    def readings():
        pairs = [world.get(name, target) for name in stories.CAST for target in ("player", "ann")]
        return [(pair.value, pair.tier, pair.get_modifiers()) for pair in pairs]

    for _ in range(10):
        stories.play(rng, [world], 8)
        world.advance_days(200)
        before = readings()
        world.forget_idle_pairs(30)
        assert readings() == before


@pytest.mark.parametrize("days", [-1, 1.5, "30", None])
def test_forgetting_needs_a_count_of_days(days):
    with pytest.raises(RelationshipError, match="days"):
        World().forget_idle_pairs(days)


def test_a_colony_with_births_and_deaths_levels_off():
    rng, world, settings = random.Random(1), World(), Settings()
    alive = [f"npc{number:04}" for number in range(40)]
    for name in alive:
        world.spawn_character(name, settings)

    def live(days):
        for _ in range(days):
            for _ in range(12):
                world.get(*rng.sample(alive, 2)).apply_deed(rng.randint(-6, 6), "meeting")
            if world.day % 2 == 0:
                world.remove_character(alive.pop(0))
                alive.append(f"npc{world.day + 40:04}")
                world.spawn_character(alive[-1], settings)
            if world.day % 10 == 0:
                world.forget_idle_pairs(10)
            world.advance_days(1)
        size = len(json.dumps(world.save_state()))
        gc.collect()
        return size, sys.getallocatedblocks(), len(world._registry.all_awake())

    size, blocks, moving = live(300)
    later_size, later_blocks, later_moving = live(600)
    assert later_size < 1.2 * size
    assert later_moving < 1.5 * moving
    assert later_blocks - blocks < 300  # Less than one for each who has died since.
    assert len(world._registry.characters) == len(alive)
