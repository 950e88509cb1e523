"""Factions, witnesses and jealousy."""

import pytest

from relationship_meter import World, presets
from rules.scenes import axes, companion, record


@pytest.fixture
def world():
    return World()


def test_a_faction_gets_its_share_of_what_was_offered(world):
    guild = world.add_character("guild")
    bram = world.add_character("bram", faction="guild", daily_gain_limit=0)
    bram.apply_deed(8)
    bram.give_gift("rock")
    bram.apply_deed(-4)
    assert (bram.value, guild.value, guild.last_receipt.reason) == (-4, 1.75, "member:bram")


def test_a_factions_own_limit_stops_farming(world):
    guild = world.add_character("guild")
    for number in range(10):
        world.add_character(f"member{number}", faction="guild", faction_share=0.5).apply_deed(10)
    assert guild.value == 15


def test_a_named_deed_reaches_a_faction_under_another_profile(world):
    guild = world.add_character("guild")
    wren = world.add_character("wren", profile=presets.companion(), faction="guild")
    wren.perform("lie")
    wren.perform("empty_talk")
    assert (guild.value, len(guild.get_history())) == (-6, 1)


def test_a_share_goes_no_further(world):
    one = world.add_character("one", faction="two")
    two = world.add_character("two", faction="one")
    own = world.add_character("own", faction="own")
    one.apply_deed(8)
    own.apply_deed(8)
    assert (one.value, two.value, own.value) == (8, 2, 8)


def test_a_faction_keeps_players_apart(world):
    world.add_character("guild")
    world.add_character("bram", faction="guild")
    world.get("bram", "player2").apply_deed(8)
    assert (world.get("guild").value, world.get("guild", "player2").value) == (0, 2)


def test_a_missing_faction_is_warned_of_once(world):
    bram = world.add_character("bram", faction="gild")
    with pytest.warns(UserWarning, match="'gild'") as caught:
        assert [bram.apply_deed(1), bram.apply_deed(1)] == [1, 1]
    assert len(caught) == 1


def test_a_witness_loses_three_tenths_scaled_to_its_range(world):
    bram, moss = world.add_character("bram"), world.add_character("moss")
    wren = companion(world=world)
    bram.apply_deed(-40, seen_by=["moss", wren, moss, bram])
    assert (bram.value, moss.value, axes(wren)) == (-40, -12, (50, 44, 0))
    assert (moss.has_met, wren.get_rift_stage()) == (False, "none")


def test_a_witness_loses_on_the_same_axes_where_it_has_them(world):
    wren, fern = companion(world=world), companion(world=world, name="fern")
    bram = world.add_character("bram")
    wren.perform("betray", seen_by=[fern, bram])
    assert (axes(fern), bram.value) == ((42.5, 44, 0), -15)


def test_what_is_witnessed_goes_no_further(world):
    bram, guild = world.add_character("bram"), world.add_character("guild")
    moss, far = world.add_character("moss", faction="guild"), world.add_character("far")
    world._registry.find_witnesses = lambda wronged: [
        (moss if wronged is bram._link else far)._link
    ]
    bram.apply_deed(-10)
    assert (moss.value, guild.value, far.value) == (-3, 0, 0)


def test_a_witness_minds_only_its_own_target(world):
    bram = world.add_character("bram")
    moss = world.add_character("moss", target_id="player2")
    bram.apply_deed(-10, seen_by=[moss])
    assert moss.value == 0


def test_kindness_to_others_moves_only_the_jealous(world):
    bram = world.add_character("bram")
    friend, confidant = companion(world=world), companion("confidant", world=world, name="fern")
    heard = record(friend, "became_jealous"), record(confidant, "became_jealous")
    bram.give_gift("rose", seen_by=[friend, confidant])
    assert heard == ([], [("became_jealous", "bram")])
    assert (friend.get_mood_name(), confidant.get_mood_name()) == ("neutral", "anxious")
    assert (axes(friend), axes(confidant), confidant.has_met) == ((50, 50, 0), (50, 50, 0), False)


def test_every_state_is_final_before_the_first_signal(world):
    guild, moss = world.add_character("guild"), world.add_character("moss")
    bram = world.add_character("bram", faction="guild")
    seen = []
    bram.on("value_changed", lambda *_: seen.append((guild.value, moss.value)))
    bram.apply_deed(-20, seen_by=[moss])
    assert seen == [(-5, -6)]
