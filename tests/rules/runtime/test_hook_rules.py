"""Where hooks run, what they are told, and what becomes of one that goes wrong."""

import pytest

from relationship_meter import RelationshipError, World, presets
from rules.saves.games import loaded
from rules.scenes import causes, record


@pytest.fixture
def world():
    world = World()
    world.add_character("guild"), world.add_character("pip")
    world.add_character("bram", faction="guild", personality={"loved": ["sweet"]})
    return world


def test_hooks_run_in_order_before_the_daily_limit(world):
    world.add_hook("easy", lambda change: change.amount * 3)
    world.add_hook("small bonus", lambda change: change.amount + 1)
    world.add_hook("easy", lambda change: change.amount * 2)
    world.get("bram").apply_deed(10)
    lines = [("base", 10), ("easy", 10), ("small bonus", 1), ("daily_limit", -6)]
    assert causes(loaded(world.save_state()).get("bram").last_receipt) == lines


def test_a_hook_counts_once_for_the_victim_the_faction_and_the_witness(world):
    world.add_hook("hard", lambda change: change.amount * 2)
    world.get("bram").apply_deed(-20, seen_by=["pip"])
    assert world.opinions_about("player") == {"guild": -10, "pip": -12, "bram": -40}


def test_a_hook_is_told_what_kind_of_change_it_is(world):
    told = []

    def spy(change):
        ids = change.character_id, change.kind, change.source_id
        told.append((*ids, change.seen_by, change.reaction, change.tags))
        return change.amount

    world.add_hook("spy", spy)
    world.get("bram").give_gift("bun", ["sweet"], ["pip"])
    world.get("bram").set_value(5), world.get("bram").add_modifier("charm", 5)
    world.advance_days(3)
    assert told == [
        ("bram", "gift", "", ["pip"], "loved", ["sweet"]),
        ("guild", "share", "bram", ["pip"], "", []),
    ]


def test_a_refused_gift_uses_no_count_and_reaches_nobody(world):
    wren = world.add_character("wren", profile=presets.hearts(), faction="guild")
    heard = record(wren, "gift_received")
    world.add_hook("ex", lambda change: change.refuse())
    assert (wren.give_gift("bun", once="x"), wren.last_receipt.notes) == ("refused", ("ex",))
    assert (wren.get_standing()["gifts_left"], wren.has_done("x"), heard) == (1, False, [])
    assert (world.get("guild").get_history(), wren.get_known_tastes()) == ([], {})


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda world: 1 / 0, "ZeroDivisionError"),
        (lambda world: None, "Have it return a finite number"),
        (lambda world: float("nan"), "Have it return a finite number"),
        (lambda world: world.get("pip").apply_deed(1), "called for another change"),
        (lambda world: world.reset(), "called for another change"),
        (lambda world: world.snapshot(), "called for another change"),
        (lambda world: world.set_item_tags("bun", ["x"]), "called for another change"),
        (lambda world: world.set_world_data("x", object()), "failed"),
    ],
)
def test_a_hook_that_goes_wrong_for_the_faction_fails_the_whole_call(world, mistake, words):
    def hook(change):
        change.set_data("seen", True), world.set_world_data("seen", True)
        return mistake(world) if change.kind == "share" else change.amount

    world.add_hook("faulty", hook)
    before, heard = world.save_state(), record(world, "value_changed", "receipt_issued")
    with pytest.raises(RelationshipError, match=f"The hook 'faulty' .*{words}"):
        world.get("bram").apply_deed(8)
    assert (world.save_state(), heard) == (before, [])


def test_a_hook_may_remove_itself(world):
    world.add_hook("first", lambda change: change.amount + world.remove_hook("first"))
    assert [world.get("pip").apply_deed(2) for _ in range(2)] == [3, 2]


def test_on_one_of_many_days_a_hook_reads_the_others_as_on_a_single_day(world):
    later = world.add_character("later", starting_value=50)
    world.add_hook("envy", lambda change: -later.value)
    world.get("pip").make_promise("fence", 9)
    world.advance_days(10)
    assert world.get("pip").value == -32


def test_data_is_copied_in_and_out_and_a_null_removes_it(world):
    bram, debts = world.get("bram"), {"ale": [1, 2.5]}
    bram.set_data("debts", debts)
    debts["ale"].clear(), bram.get_data("debts")["ale"].clear()
    assert loaded(world.save_state()).get("bram").get_data("debts") == {"ale": [1, 2.5]}
    bram.set_data("debts", None)
    assert bram.get_data("debts", "none") == "none"
