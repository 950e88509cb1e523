import pytest

from relationship_meter import RelationshipError, Settings, World, presets
from rules.scenes import Meter, axes, companion, record


@pytest.fixture
def world():
    return World()


def test_days_fade_everyone_who_follows_the_clock(world):
    bram = world.add_character("bram", starting_value=10)
    moss = world.add_character("moss", follow_clock=False)
    moss.apply_deed(15)
    world.advance_days(3)
    assert (world.day, bram.value, moss.value) == (3, 4, 15)
    moss.advance_days(1)
    assert (world.day, bram.value, moss.value, moss.apply_deed(5)) == (3, 4, 13, 5)


def test_days_while_fade_is_off_are_never_charged(world):
    bram, wren = world.add_character("bram", starting_value=10), companion(world=world)
    world.fade_enabled = False
    world.advance_days(100)
    world.fade_enabled = True
    world.advance_days(1)
    assert (bram.value, axes(wren)) == (8, (50, 50, 0))


def test_add_character_can_be_repeated_to_change_the_rules(world):
    bram = world.add_character("bram", {"starting_value": 20})
    rival = world.get("bram", "player2")
    rival.visit()
    heard = record(bram, "tier_changed")
    assert world.add_character("bram", Settings(starting_value=-50), enter_at=20) == bram
    assert (bram.value, rival.tier) == (20, "friendly")
    assert heard == [("tier_changed", "neutral", "friendly")]


def test_reset_starts_a_new_game(world):
    bram = world.add_character("bram", starting_value=5)
    observed = record(Meter(world, "moss").free(), "state_loaded", "value_changed")
    meter = Meter(world, "fern")
    live, live_heard = meter.relationship, meter.heard
    for each in (bram, live):
        each.set_value(50)
    world.advance_days(1)
    world.fade_enabled = False
    heard = record(world, "state_loaded", "tier_changed", "value_changed")
    world._registry.on_loaded = lambda _: heard.append(("hook", world.day))
    live_heard.clear()
    world.reset()
    assert (world.characters(), world.fade_enabled) == (["bram", "fern"], False)
    assert (world.get("bram"), world.get("fern"), bram.value, live.value) == (bram, live, 5, 0)
    assert heard == [("hook", 0), ("state_loaded",)]
    assert (live_heard, observed) == ([("state_loaded",)], [("state_loaded",)])


def test_remove_character_forgets_every_target(world):
    world.add_character("bram")
    world.get("bram", "player2").visit()
    world.remove_character("bram")
    assert (world.has_character("bram"), world.characters()) == (False, [])
    assert world.save_state()["relationships"] == []


def test_removing_a_character_with_a_live_view_starts_it_over(world):
    Meter(world, "bram").free().apply_deed(5)
    heard = Meter(world, "bram").heard
    world.remove_character("bram")
    assert (world.get("bram").value, heard) == (0, [("state_loaded",)])


def test_an_unknown_character_is_told_the_nearest(world):
    with pytest.raises(RelationshipError, match="add_character"):
        world.get("bram")
    world.add_character("bram")
    with pytest.raises(RelationshipError, match="Did you mean 'bram'"):
        world.get("Bran")


def test_each_target_has_its_own_relationship(world):
    world.add_character("bram", starting_value=10).apply_deed(5)
    world.target_id = "player2"
    assert (world.get("bram").value, world.get("bram", "player").value) == (10, 15)


def test_the_opening_tier_holds_for_one_conversation(world):
    bram = world.add_character("bram")
    world.begin_conversation()
    for value in (50, -50):
        bram.set_value(value)
    assert (bram.opening_tier, bram.opening_at_least("neutral")) == ("neutral", True)
    world.end_conversation()
    assert (bram.opening_tier, bram.opening_at_least("neutral")) == ("unfriendly", False)


def test_a_private_relationship_follows_the_days_until_released(world):
    meter, other = (
        Meter(world, "", starting_value=10),
        Meter(world, "", starting_value=10).relationship,
    )
    world.advance_days(1)
    one = meter.free()
    world.advance_days(1)
    assert (one.value, other.value, world.characters()) == (8, 6, [])


def test_rules_come_from_the_latest_view_then_the_declaration(world):
    bram = world.add_character("bram", decay_per_day=1)
    first, second = Meter(world, "bram", decay_per_day=2), Meter(world, "bram", decay_per_day=3)
    world.add_character("bram", decay_per_day=4)
    bram.apply_deed(1)
    assert second.displaces_another()
    assert first.heard == [("rules_changed",), *second.heard] and second.heard
    rates = [bram.settings.decay_per_day]
    for each in (second, first):
        each.free()
        rates.append(bram.settings.decay_per_day)
    assert rates == [3, 2, 4]


def test_views_that_only_start_or_see_differently_agree(world):
    Meter(world, "bram")
    assert not Meter(world, "bram", starting_value=5, witness_radius=3).displaces_another()


def test_attaching_is_silent_and_updating_signals(world):
    bram = Meter(world, "bram", starting_value=25).free()
    meter = Meter(world, "bram", enter_at=20)
    assert (bram.tier, meter.heard) == ("friendly", [])
    meter.set(enter_at=50)
    assert meter.heard == [("tier_changed", "friendly", "neutral"), ("rules_changed",)]


def test_a_change_of_profile_clamps_and_keeps_what_it_does_not_use(world):
    wren = companion(world=world)
    wren.set_axis("intimacy", 30)
    wren.perform("lie")
    heard = record(wren, "rift_changed", "axis_changed")
    world.add_character("wren", profile=presets.five_axes())
    assert axes(wren) == (10, 10, 2, 2, 2)
    assert heard == [
        ("axis_changed", "trust", 38, 10),
        ("axis_changed", "affection", 50, 10),
        ("rift_changed", "none"),
    ]
    companion(world=world)
    assert axes(wren) == (38, 50, 30)


def test_a_cut_gain_warns_once_where_no_day_can_pass(world):
    problems = []
    world._registry.on_problem = lambda *problem: problems.append(problem)
    world._registry.lacks_clock = True
    bram = world.add_character("bram")
    bram.preview_deed(50)
    bram.apply_deed(15)
    assert problems == []
    bram.apply_deed(1)
    bram.apply_deed(1)
    assert [level for level, _ in problems] == ["warning"]


def test_a_game_that_has_passed_a_day_is_not_warned(world):
    world._registry.on_problem = lambda *problem: pytest.fail(str(problem))
    world._registry.lacks_clock = True
    world.advance_days(1)
    assert world.add_character("bram").apply_deed(50) == 15


def test_a_declaration_after_a_load_outranks_all_the_rules_that_were_saved(world):
    world.add_character("bram")
    world.get("bram", "player2").visit()
    world.add_character("bram", target_id="moss", decay_per_day=9)
    updated = World()
    updated.load_state(world.save_state())
    targets = ("player", "player2", "moss")
    assert [updated.get("bram", each).settings.decay_per_day for each in targets] == [2, 2, 9]
    updated.add_character("bram", decay_per_day=5)
    assert [updated.get("bram", each).settings.decay_per_day for each in targets] == [5, 5, 5]


def test_a_witness_radius_warns_where_nothing_has_a_position(world):
    with pytest.warns(UserWarning, match="outside Godot. Name a deed's witnesses with seen_by"):
        world.add_character("bram", witness_radius=50)
