import pytest

from relationship_meter import RelationshipError, presets
from relationship_meter.rules.mechanics.modifiers import MAX_HELD
from rules.saves.games import loaded
from rules.scenes import causes, classic, companion, playing, record, world_of


def why(relationship, *axis):
    return [
        (line["reason"], line["amount"], line["days_left"]) for line in relationship.explain(*axis)
    ]


def test_a_charm_leaves_what_was_earned():
    bram = classic(85, decay_per_day=0)
    heard = record(bram, "modifier_ended", "value_changed")
    bram.add_modifier("charm", 30, days=3)
    assert why(bram) == [("start", 85, -1), ("charm", 30, 3), ("range", -15, -1)]
    bram.advance_days(2)
    assert (bram.value, bram.get_earned(), bram.has_met) == (100, 85, False)
    bram.advance_days(1)
    assert heard == [
        ("value_changed", 85, 100),
        ("modifier_ended", "charm"),
        ("value_changed", 100, 85),
    ]


def test_a_grudge_fades_evenly_whatever_else_is_off():
    bram = classic(follow_clock=False)
    world_of(bram).fade_enabled = False
    bram.add_modifier("grudge", -40, days=60, fades=True, reason="burnt the barn")
    world_of(bram).advance_days(30)
    assert (bram.value, why(bram)) == (-20, [("burnt the barn", -20, 30)])
    world_of(bram).advance_days(10**9)
    assert (bram.value, bram.get_modifiers()) == (0, [])


def test_a_charm_opens_gates_and_fires_no_milestone():
    ivy = playing(presets.five_axes())
    heard = record(ivy, "milestone_reached")
    for axis in ("trust", "affection"):
        ivy.add_modifier(axis, 8, axis=axis)
    assert (ivy.tier, ivy.is_open("secrets"), heard) == ("deep_trust", True, [])


def test_a_charm_leaves_nobody_in_the_gap_of_a_tier():
    for start, amount, tier in ((25, 30, "neutral"), (30, -40, "friendly")):
        bram = classic(start)
        bram.set_value(25)
        bram.add_modifier("spell", amount)
        bram = loaded(world_of(bram).save_state()).get("bram")
        assert bram.tier != tier
        assert (bram.remove_modifier("spell"), bram.remove_modifier("spell")) == (True, False)
        assert bram.tier == tier


def test_a_charm_carries_nobody_past_a_ceiling():
    bram = classic(20)
    bram.add_modifier("charm", 30)
    bram.set_ceiling("neutral")
    assert bram.value == 29
    assert ("ceiling", -21, -1) in why(bram)


def test_one_more_than_the_stacks_replaces_the_oldest():
    bram = classic()
    heard = record(bram, "modifier_ended")
    for amount in (1, 2, 4):
        bram.add_modifier("ale", amount, stacks=2, days=amount)
    assert (bram.value, [each["days_left"] for each in bram.get_modifiers()]) == (6, [2, 4])
    bram.advance_days(2)
    assert (bram.value, heard) == (4, [])
    bram.advance_days(2)
    assert heard == [("modifier_ended", "ale")]


def test_a_festival_multiplies_gains_for_its_day():
    bram = classic()
    bram.add_modifier("festival", 0, gain_scale=2, days=1)
    assert causes(bram.preview_deed(5)) == [("base", 5), ("modifier", 5)]
    assert (bram.apply_deed(-5), why(bram)) == (-5, [("other", -5, -1)])
    bram.advance_days(1)
    assert bram.apply_deed(5) == 5


def test_the_explanation_outlasts_the_history():
    bram = classic(10, daily_gain_limit=100)
    bram.apply_deed(30, "rescue")
    for _ in range(50):
        bram.apply_deed(0.5, "talk")
    bram.advance_days(3)
    assert why(bram) == [("rescue", 30, -1), ("talk", 25, -1), ("start", 10, -1), ("fade", -4, -1)]


def test_the_smallest_reasons_merge():
    bram = classic(daily_gain_limit=100)
    bram.apply_deed(30, "rescue")
    for number in range(1000):
        bram.apply_deed(0.01, f"chat {number}")
    assert [reason for reason, _, _ in why(bram)[:2]] == ["rescue", "other"]
    assert len(why(bram)) == 24


def test_a_score_is_explained_by_weight_and_an_axis_whole():
    wren = companion()
    wren.perform("lie")
    assert (why(wren), why(wren, "trust")) == (
        [("start", 50, -1), ("lie", -6, -1)],
        [("start", 50, -1), ("lie", -12, -1)],
    )


def test_the_start_is_where_it_really_started():
    bram = classic(10)
    world_of(bram).update_character("bram", starting_value=50)
    assert why(loaded(world_of(bram).save_state()).get("bram")) == [("start", 10, -1)]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"dayz": 3}, "Did you mean 'days'"),
        ({"fades": True}, "days is 0"),
        ({"days": -1}, "0 or more"),
        ({"stacks": 0}, "1 or more"),
        ({"axis": "trust"}, "Unknown axis"),
        ({"gain_scale": -1}, "from 0 to 1000"),
    ],
)
def test_a_bad_option_changes_nothing(options, words):
    bram = classic()
    with pytest.raises(RelationshipError, match=words):
        bram.add_modifier("charm", 5, **options)
    assert bram.get_modifiers() == []


def test_a_full_store_refuses_and_loses_nothing():
    bram = classic()
    for number in range(MAX_HELD):
        bram.add_modifier(str(number), 0.25)
    with pytest.raises(RelationshipError, match="Remove some"):
        bram.add_modifier("one more", 1)
    bram.add_modifier("0", 1.25)
    assert bram.value == 65
