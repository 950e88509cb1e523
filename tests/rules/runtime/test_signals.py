import pytest

from relationship_meter import RelationshipError, World, presets
from rules.scenes import Meter, classic, companion, playing, record, world_of


def test_only_real_changes_signal():
    bram = classic(daily_gain_limit=0)
    heard = record(bram, "value_changed", "axis_changed", "tier_changed")
    bram.apply_deed(5)
    bram.set_value(0)
    bram.advance_days(3)
    bram.preview_deed(-50)
    assert heard == []
    bram.apply_deed(-5)
    assert heard == [("axis_changed", "affinity", 0, -5), ("value_changed", 0, -5)]


def test_a_nested_call_acts_at_once_and_its_signals_wait():
    bram = classic()
    results = []
    bram.on("value_changed", lambda _, new: new == 5 and results.append(bram.apply_deed(20)))
    heard = record(bram, "value_changed")
    assert bram.apply_deed(5) == 5
    assert results == [10]
    assert heard == [("value_changed", 0, 5), ("value_changed", 5, 15)]


def test_the_queue_is_world_wide():
    world = World()
    bram, moss = world.add_character("bram"), world.add_character("moss")
    bram.on("axis_changed", lambda *_: moss.apply_deed(1))
    heard = record(world, "value_changed")
    bram.apply_deed(2)
    assert heard == [("value_changed", "bram", 0, 2), ("value_changed", "moss", 0, 1)]


@pytest.mark.parametrize("handlers", [1, 3])
def test_a_runaway_loop_stops_with_one_error(handlers):
    world = World()
    bram = world.add_character("bram")
    problems = []
    world._registry.on_problem = lambda *problem: problems.append(problem)
    loops = [
        bram.on("value_changed", lambda *_: bram.set_value(-bram.value)) for _ in range(handlers)
    ]
    bram.set_value(1)
    assert [level for level, _ in problems] == ["error"]
    assert "value_changed" in problems[0][1]
    for loop in loops:
        loop.disconnect()
    heard = record(bram, "value_changed")
    bram.set_value(7)
    assert len(heard) == 1


def test_in_plain_python_a_runaway_loop_raises():
    bram = classic()
    bram.on("value_changed", lambda _, new: bram.set_value(-new))
    with pytest.raises(RelationshipError, match="keep causing"):
        bram.set_value(1)


def test_a_long_or_wide_chain_that_ends_is_no_runaway():
    world = World()
    bram = world.add_character("bram")
    bram.on("value_changed", lambda *_: bram.apply_deed(-0.1))
    bram.apply_deed(-0.1)
    assert bram.value == -100
    for number in range(12_000):
        world.add_character(str(number), starting_value=50)
    heard = record(world, "value_changed")
    world.get("0").on("gift_received", lambda *_: world.advance_days(2))
    world.get("0").give_gift("sleeping draught")
    assert len(heard) > 12_000


def test_a_removed_listener_gets_none_of_its_queued_signals():
    bram = classic()
    heard = []
    bram.on("value_changed", lambda *_: late.disconnect())
    late = bram.on("tier_changed", lambda *arguments: heard.append(arguments))
    bram.set_value(50)
    late.disconnect()
    assert heard == []


def test_a_listener_added_by_a_handler_hears_nothing_old():
    bram = classic()
    heard = []
    bram.on("value_changed", lambda *_: heard.append(record(bram, "tier_changed")))
    bram.set_value(50)
    assert heard == [[]]


@pytest.mark.parametrize(("failure", "others_hear"), [(KeyError, 1), (KeyboardInterrupt, 0)])
def test_an_exception_in_a_callback_does_not_wedge_the_queue(failure, others_hear):
    def fail(*_):
        raise failure

    bram = classic()
    broken = bram.on("value_changed", fail)
    heard = record(bram, "value_changed")
    with pytest.raises(failure):
        bram.apply_deed(1)
    assert (bram.value, len(heard)) == (1, others_hear)
    broken.disconnect()
    bram.apply_deed(1)
    assert heard[others_hear:] == [("value_changed", 1, 2)]


def test_the_world_repeats_signals_only_for_its_target():
    world = World()
    bram = world.add_character("bram")
    heard = record(world, "tier_changed", "gift_received", "days_passed")
    world.get("bram", "moss").set_value(50)
    Meter(world, "").relationship.set_value(50)
    bram.give_gift("bun")
    world.advance_days(2)
    assert heard == [("gift_received", "bram", "bun", "neutral", 3), ("days_passed", 2)]


def test_the_world_is_heard_from_the_call_after_a_day_that_nobody_heard():
    world = World()
    bram = world.add_character("bram", starting_value=50)
    record(world, "tier_changed")
    own = record(bram, "value_changed")
    world.advance_days(1)
    heard = record(world, "value_changed")
    bram.set_value(40)
    world.advance_days(1)
    assert own == [("value_changed", 50, 48), ("value_changed", 48, 40), ("value_changed", 40, 38)]
    assert heard == [("value_changed", "bram", 48, 40), ("value_changed", "bram", 40, 38)]


def test_a_day_is_over_for_everyone_before_anyone_hears():
    world = World()
    bram, moss = (world.add_character(name, starting_value=10) for name in ("bram", "moss"))
    seen = []
    bram.on("value_changed", lambda *_: seen.append((world.day, moss.value)))
    world.advance_days(1)
    assert seen == [(1, 8)]


@pytest.mark.parametrize("undo", ["load", "reset", "load one", "remove"])
def test_a_game_that_a_handler_abandons_sends_no_more_signals(undo):
    world = World()
    ann, bo = playing(presets.hearts(), world=world), world.add_character("bo")
    world_save, own_save = world.save_state(), ann.save_state()
    undos = {
        "load": lambda: world.load_state(world_save),
        "reset": world.reset,
        "load one": lambda: ann.load_state(own_save),
        "remove": lambda: world.remove_character("wren"),
    }
    ann.on("value_changed", lambda *_: (bo.set_value(50), undos[undo]()))
    story = ("milestone_reached", "tier_changed", "receipt_issued")
    own, all_of_them = record(ann, *story, "state_loaded"), record(world, *story[:2])
    ann.set_value(600)
    assert own == [("state_loaded",)]
    is_bo_spared = undo in ("load one", "remove")
    assert all_of_them == [("tier_changed", "bo", "neutral", "friendly")] * is_bo_spared


def test_a_night_that_a_handler_takes_back_is_not_announced():
    bram = classic(10)
    world = world_of(bram)
    bram.on("value_changed", lambda *_: world.reset())
    heard = record(world, "days_passed")
    world.advance_days(1)
    assert heard == []


def test_a_feud_through_a_whole_town_is_no_runaway():
    world = World()
    town = [world.add_character(str(number)) for number in range(1000)]
    heard = record(world, "tier_changed")

    def lash_out(name, *_):
        for step in range(1, 21):
            town[(int(name) * 7 + step * 37) % 1000].apply_deed(-11)

    world.on("tier_changed", lash_out)
    for each in town:
        record(each, "value_changed", "axis_changed")
    for each in town[:200]:
        each.set_value(-50)
    assert len(heard) == sum(each.tier == "unfriendly" for each in town) > 800


def test_a_loop_around_a_ring_of_characters_is_stopped():
    world = World()
    ring = [world.add_character(str(number)) for number in range(50)]
    world.on("value_changed", lambda name, _, new: ring[int(name) - 1].set_value(new % 7 + 1))
    with pytest.raises(RelationshipError, match="keep causing"):
        ring[0].set_value(1)


def test_a_handler_that_runs_while_witnesses_are_found_leaves_no_half_change():
    wren = companion()
    world = world_of(wren)
    world._registry.find_witnesses = lambda _: [world.add_character("wren")._link]
    with pytest.raises(RelationshipError, match="Unknown axis"):
        wren.apply_changes({"intimacy": 5, "trust": -5})
    assert (wren.value, wren.get_history()) == (0, [])
