"""Listening to a pair that is not stored changes nothing that it reads."""

from relationship_meter import World


def test_a_pair_that_was_once_listened_to_takes_new_rules():
    world = World()
    world.add_character("bram")
    world.get("bram", "ann").on("tier_changed", print).disconnect()
    world.update_character("bram", starting_value=40)
    assert world.get("bram", "ann").value == 40


def test_a_retired_characters_unstored_pair_keeps_the_date():
    world = World()
    world.add_character("bram")
    world.get("bram", "ann").on("tier_changed", print)
    world.set_retired("bram", True)
    world.advance_days(9)
    assert [world.get("bram", target).apply_deed(1) for target in ("ann", "bob")] == [0, 0]
    assert [world.get("bram", target).preview_deed(1).day for target in ("ann", "bob")] == [9, 9]


def test_a_newcomer_takes_nothing_from_a_pair_that_was_once_listened_to():
    world = World()
    listener = world.add_character("bram", starting_value=10).on("tier_changed", print)
    world.remove_character("bram")
    listener.disconnect()
    assert world.add_character("bram", starting_value=40).value == 40
