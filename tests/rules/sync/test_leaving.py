"""Once the connection has ended, a load or a reset gives the player their own game back."""

import random

import pytest

from relationship_meter import World
from rules.scenes import Meter
from rules.sync.plays import CAST, TARGETS, declare, play, random_table
from rules.sync.table import Table, view


def solo_game(seed):
    rng, world = random.Random(seed), World()
    world._registry.on_problem = lambda *_: None
    world.target_id = rng.choice(["player", "bob"])
    for name in (*CAST[1:], "cat"):
        declare(rng, world, name)
    meter = Meter(world, "bram", world.target_id, enter_at=50)
    for _ in range(30):
        play(rng, world, [], upheavals=False)
    return world, meter


@pytest.mark.parametrize("way_back", ["load", "reset", "restore"])
@pytest.mark.parametrize("seed", range(4))
def test_a_solo_game_plays_as_if_it_had_never_joined(seed, way_back):
    rng = random.Random(seed + 100)
    (stayed, _), (joined, _) = solo_game(seed), solo_game(seed)
    kept = [(world, world.save_state(), world.snapshot()) for world in (stayed, joined)]
    for _ in range(2):
        table = random_table(rng)
        client = table.join(rng.choice(TARGETS), joined, ["party"])
        for _ in range(30):
            play(rng, table.world, [])
            table.frame()
        client.leave()
        joined.get("guild").apply_deed(5)
        joined.advance_days(2)

    for world, save, snapshot in kept:
        if way_back == "reset":
            world.reset()
        else:
            world.load_state(save) if way_back == "load" else world.restore(snapshot)
    assert joined.save_state() == stayed.save_state()
    for world in (stayed, joined):
        rng = random.Random(seed)
        for _ in range(40):
            play(rng, world, [])
    assert joined.save_state() == stayed.save_state()
    assert view(joined, joined.target_id) == view(stayed, stayed.target_id)


@pytest.fixture
def world():
    world = World()
    world.add_character("bram").set_value(80)
    return world


def join_a_friend(world):
    table = Table()
    table.world.add_character("bram")
    table.world.fade_enabled = False
    table.world.get("bram", "guest").set_value(5)
    return table.join("guest", world, ["party"])


def test_a_client_may_look_at_a_shared_target_without_making_it_its_own(world):
    save, client = world.save_state(), join_a_friend(world)
    world.target_id = "party"
    assert world.get("bram").value == 0
    client.leave()
    world.load_state(save)
    assert (world.target_id, world.fade_enabled, world.get("bram").value) == ("player", True, 80)


def test_a_snapshot_of_the_friends_game_stays_in_that_game(world):
    save = world.save_state()
    join_a_friend(world).leave()
    snapshot = world.snapshot()
    for go_back in (lambda: None, lambda: world.load_state(save)):
        go_back()
        world.restore(snapshot)
        assert (world.target_id, world.fade_enabled, world.get("bram").value) == ("guest", False, 5)
    world.reset()
    assert (world.target_id, world.fade_enabled) == ("player", True)


def test_a_meter_that_followed_the_guest_leaves_nothing_in_the_solo_game(world):
    meter = Meter(world, "bram", enter_at=50)
    save, client = world.save_state(), join_a_friend(world)
    meter.free()
    meter = Meter(world, "bram", "guest", enter_at=50)
    client.leave()
    world.load_state(save)
    meter.free()  # As a handler of state_loaded points it at the player again.
    Meter(world, "bram", enter_at=50)
    assert world.save_state() == save
