import pytest

from relationship_meter import RelationshipError, World
from rules.scenes import classic, record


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
    world.on_problem = lambda *problem: problems.append(problem)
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
    world.open("", "player", bram.settings).set_value(50)
    bram.give_gift("bun")
    world.advance_days(2)
    assert heard == [("gift_received", "bram", "bun", "neutral", 3), ("days_passed", 2)]


def test_a_day_is_over_for_everyone_before_anyone_hears():
    world = World()
    bram, moss = (world.add_character(name, starting_value=10) for name in ("bram", "moss"))
    seen = []
    bram.on("value_changed", lambda *_: seen.append((world.day, moss.value)))
    world.advance_days(1)
    assert seen == [(1, 8)]
