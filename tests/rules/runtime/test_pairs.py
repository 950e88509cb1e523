"""Pairs that have no state, and the rules that each pair follows."""

import pytest

from relationship_meter import Axis, Profile, RelationshipError, Tier, World, presets
from rules.saves.games import loaded
from rules.scenes import axes, companion, record, world_of


@pytest.fixture
def world():
    world = World()
    for name in ("ann", "bo"):
        world.add_character(name, starting_value=10)
    return world


def saved_pairs(world):
    return [(each["id"], each.get("target")) for each in world.save_state()["relationships"]]


def test_reading_stores_nothing_and_the_first_change_does(world):
    one, same = world.get("ann", "bo"), world.get("ann", "bo")
    heard = record(world.get("ann", "bo"), "value_changed")
    world.advance_days(3)
    assert (one.value, world.get("ann", "plyaer").value, len(saved_pairs(world))) == (10, 10, 2)
    one.apply_deed(5)
    assert (same.value, same.last_receipt.day, heard) == (15, 3, [("value_changed", 10, 15)])
    assert (world.opinions_of("ann"), world.opinions_about("bo")) == (
        {"bo": 15},
        {"ann": 15},
    )


def test_a_reset_drops_the_pairs_and_whoever_holds_one_can_go_on(world):
    one = world.get("ann", "bo")
    one.apply_deed(5)
    heard, save = record(one, "state_loaded", "value_changed"), world.save_state()
    world.reset()
    assert (one.value, len(saved_pairs(world))) == (10, 2)
    world.load_state(save)
    one.apply_deed(1)
    assert heard == [("state_loaded",), ("state_loaded",), ("value_changed", 15, 16)]


def test_listeners_that_have_left_keep_no_pair_waiting(world):
    heard = record(world.get("ann", "bo"), "value_changed")
    for number in range(1000):
        world.get("ann", str(number)).on("value_changed", print).disconnect()
    world.get("ann", "bo").apply_deed(1)
    assert (len(heard), len(world._registry.characters["ann"].pairs) < 100) == (1, True)


def test_the_world_reports_tiers_and_milestones_for_every_target(world):
    world.add_character("cy", profile=presets.hearts())
    heard = record(world, "pair_tier_changed", "pair_milestone_reached", "tier_changed")
    world.get("cy", "ann").apply_deed(500)
    assert heard == [
        ("pair_tier_changed", "cy", "ann", "hearts_0", "hearts_2"),
        ("pair_milestone_reached", "cy", "ann", "hearts_2"),
    ]


def test_a_newcomer_with_an_old_id_is_met_afresh(world):
    world.get("ann", "bo").apply_deed(-50)
    world.set_stance("ann", "bo", 1)
    world.remove_character("bo")
    bo = world.add_character("bo")
    world.get("ann").apply_deed(5)
    assert (world.get("ann", "bo").value, world.opinions_about("bo"), bo.value) == (10, {}, 0)


def test_a_removed_character_does_nothing_more(world):
    gone = world.add_character("cy", faction="ann")
    heard = record(world, "value_changed")
    world.remove_character("cy")
    with pytest.raises(RelationshipError, match="was removed"):
        gone.apply_deed(8)
    assert (world.get("ann").value, heard) == (10, [])


@pytest.mark.parametrize("is_met_first", [False, True])
def test_a_start_towards_one_target_is_no_start_towards_another(is_met_first):
    world = World()
    if is_met_first:
        world.add_character("dad")
        world.get("dad", "son").value  # noqa: B018
    world.add_character("dad", target_id="son", starting_value=80)
    assert [world.get("dad", each).value for each in ("son", "player", "moss")] == [80, 0, 0]


def test_pairs_follow_their_character_unless_they_have_rules_of_their_own(world):
    world.get("ann", "bo").visit()
    world.add_character("ann", target_id="cy", decay_per_day=9)
    heard = [record(world.get("ann", each), "rules_changed") for each in ("player", "bo", "di")]
    world.add_character("ann", starting_value=10, decay_per_day=5)
    targets = ("player", "bo", "cy", "di")
    assert [world.get("ann", each).settings.decay_per_day for each in targets] == [5, 5, 9, 5]
    assert (heard, world.get("ann").settings.starting_value) == ([[("rules_changed",)]] * 3, 10)


def test_a_character_that_only_a_save_knows_can_be_updated(world):
    settings = loaded(world.save_state()).update_character("ann", decay_per_day=1).settings
    assert (settings.starting_value, settings.decay_per_day) == (10, 1)


def test_a_value_cut_by_a_narrower_range_comes_back_unless_it_moved():
    def ranged(top):
        return Profile(axes=[Axis(name="love", maximum=top)], tiers=[Tier(name="any")])

    first = World()
    for name in ("still", "moved"):
        first.add_character(name, profile=ranged(3500)).set_value(3400)
    second = World()
    for name in ("still", "moved"):
        second.add_character(name, profile=ranged(2500))
    second.load_state(first.save_state())
    second.get("still").preview_deed(-1)
    for amount in (-1, 1):
        second.get("moved").apply_deed(amount)
    third = loaded(second.save_state())
    assert third.opinions_about("player") == {"still": 2500, "moved": 2500}
    for name in ("still", "moved"):
        third.add_character(name, profile=ranged(3500))
    assert third.opinions_about("player") == {"still": 3400, "moved": 2500}


def test_absence_starts_at_the_first_meeting():
    wren = companion()
    heard = record(wren, "target_returned")
    world_of(wren).advance_days(30)
    assert "30 days" not in wren.get_prompt()
    wren.visit()
    assert (axes(wren), heard) == ((50, 50, 0), [])
