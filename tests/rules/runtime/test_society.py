"""Several factions, stances, witnesses who take sides, and rumours."""

import pytest

from relationship_meter import RelationshipError, World, presets
from rules.scenes import record


@pytest.fixture
def world():
    world = World()
    for name in ("guild", "thieves", "ann", "bo", "cy"):
        world.add_character(name, daily_gain_limit=100)
    return world


def values(world, *names):
    return [world.get(name).value for name in names]


def test_a_spent_deed_shares_nothing():
    world = World()
    town = world.add_character("town", profile=presets.hearts())
    ann = world.add_character("ann", profile=presets.hearts(), faction="town")
    for _ in range(500):
        ann.perform("talk")
    assert (town.value, len(town.get_history())) == (5, 1)


@pytest.mark.parametrize(
    "victim", [{"profile": presets.hearts()}, {"starting_value": -100}], ids=["hearts", "classic"]
)
def test_a_witness_judges_the_wrong_before_the_victims_range_cuts_it(victim):
    world = World()
    witness = world.add_character("witness", profile=victim.get("profile"))
    witness.set_value(50)
    assert world.add_character("victim", victim).apply_deed(-30, seen_by=["witness"]) == 0
    assert witness.value == 41


def test_each_of_several_factions_gets_its_share(world):
    world.update_character("ann", faction="bo", factions={"guild": 0.5, "thieves": -1})
    world.get("ann").apply_deed(20)
    assert values(world, "bo", "guild", "thieves") == [5, 10, -20]


def test_a_stance_takes_a_share_directly_or_through_a_member_and_goes_no_further(world):
    world.add_character("ann", factions={"guild": 0.5})
    world.set_stance("guild", "thieves", -0.5)
    world.set_stance("thieves", "bo", 1)
    world.reset()
    world.get("guild").apply_deed(8)
    world.get("ann").apply_deed(8)
    assert values(world, "guild", "thieves", "bo") == [12, -6, 0]
    assert not world.get("thieves").has_met


def test_a_stance_raises_nobody_past_its_ceiling_and_can_be_ended(world):
    world.set_stance("guild", "bo", 1, "neutral")
    world.get("guild").apply_deed(50)
    assert world.get("bo").value == 29
    world.set_stance("guild", "bo", 0)
    world.get("guild").apply_deed(-50)
    assert world.get("bo").apply_deed(1) == 1
    assert world.get("bo").tier == "friendly"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("guild", "guild", 1), "two different"),
        (("guild", "thiefs", 1), "Did you mean 'thieves'"),
        (("guild", "bo", 2), "-1 to 1"),
        (("guild", "bo", 1, "warm"), "Unknown tier"),
    ],
)
def test_a_bad_stance_is_refused(world, arguments, words):
    with pytest.raises(RelationshipError, match=words):
        world.set_stance(*arguments)


@pytest.mark.parametrize(("feeling", "change"), [(None, -6), (100, -12), (0, -6), (-100, 6)])
def test_a_witness_who_takes_sides_goes_by_its_feeling_for_the_victim(world, feeling, change):
    bo = world.update_character("bo", witness_takes_sides=True)
    heard = record(bo, "witnessed")
    if feeling is not None:
        world.get("bo", "ann").set_value(feeling)
    world.get("ann").apply_deed(-20, "theft", seen_by=["bo"])
    assert [(other, r.reason, r.changes) for _, other, r in heard] == [
        ("ann", "theft", {"affinity": change})
    ]
    assert bo.value == change


def test_a_rumour_is_retold_weaker_and_ends_for_all_on_one_day(world):
    heard = record(world, "rumour_heard")
    world.start_rumour("thief", -28, ["ann"])
    world.advance_days(7)
    assert (world.gossip("bo", "ann"), world.gossip("bo", "cy")) == (["thief"], ["thief"])
    assert (values(world, "ann", "bo", "cy"), world.gossip("cy", "ann")) == ([-14, -7, -3.5], [])
    assert heard == [("rumour_heard", "bo", "thief", "ann"), ("rumour_heard", "cy", "thief", "bo")]
    assert [(each["character_id"], each["teller_id"]) for each in world.rumours()] == [
        ("ann", ""),
        ("bo", "ann"),
        ("cy", "bo"),
    ]
    world.advance_days(6)
    assert world.knows("cy", "thief")
    world.advance_days(1)
    assert world.rumours() == []


def test_what_witnesses_lose_can_be_a_rumour(world):
    world.get("ann").apply_deed(-40, seen_by=["bo"], rumour="thief")
    world.gossip("bo", "cy")
    assert values(world, "ann", "bo", "cy") == [-40, -12, -6]
    assert world.disprove("thief") == 2
    assert (values(world, "ann", "bo", "cy"), world.knows("bo", "thief")) == ([-40, 0, 0], False)


def test_nobody_is_told_a_rumour_about_itself(world):
    world.start_rumour("thief", -20, ["ann"], target_id="bo")
    assert (world.gossip("ann", "bo"), world.gossip("ann", "cy")) == ([], ["thief"])
    assert world.opinions_about("bo") == {"ann": -20, "cy": -10}


def test_a_pair_that_only_a_rumour_made_goes_with_it(world):
    world.update_character("ann", starting_value=10)
    world.start_rumour("thief", -20, ["ann"], target_id="bo")
    world.advance_days(3)
    world.load_state(world.save_state())
    world.advance_days(3)
    world.disprove("thief")
    assert (world.opinions_about("bo"), world.get("ann", "bo").value) == ({}, 10)


def test_a_bad_rumour_reaches_nobody(world):
    for known_by, options in ((["ann", "nobody"], {}), (["ann"], {"retel": 1}), ("ann", {})):
        with pytest.raises(RelationshipError):
            world.start_rumour("thief", -20, known_by, **options)
    assert world.rumours() == []
