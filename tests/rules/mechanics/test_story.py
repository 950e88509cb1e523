"""Story beats, ceilings, the journal and the history."""

import pytest

from relationship_meter import presets
from rules.scenes import axes, causes, classic, companion, playing, record


def test_set_value_skips_the_limit_signals_and_is_not_contact():
    bram = classic()
    heard = record(bram, "value_changed", "tier_changed")
    bram.set_value(500)
    assert heard == [("value_changed", 0, 100), ("tier_changed", "neutral", "friendly")]
    assert (bram.has_met, bram.get_standing()["gain_left"]) == (False, 15)
    assert causes(bram.last_receipt) == [("set", 100)]


def test_set_value_moves_the_scored_axes_alike_until_one_is_full():
    wren = companion()
    wren.set_axis("trust", 70)
    wren.set_value(70)
    assert axes(wren) == (80, 60, 0)
    wren.set_value(95)
    assert axes(wren) == (100, 90, 0)


def test_a_ceiling_stops_gains_short_of_the_next_tier_until_lifted():
    bram = classic(25)
    bram.set_ceiling("neutral")
    bram.apply_deed(10)
    assert (bram.value, bram.points, bram.tier) == (29, 29, "neutral")
    assert causes(bram.last_receipt) == [("base", 10), ("ceiling", -6)]
    bram.set_ceiling("")
    assert (bram.apply_deed(10), bram.tier) == (10, "friendly")


def test_a_ceiling_below_the_base_holds_a_grudge():
    bram = classic(-30)
    bram.set_ceiling("unfriendly")
    bram.apply_deed(15)
    assert (bram.value, bram.tier) == (-20, "unfriendly")


def test_a_ceiling_takes_nothing_away():
    bram = classic(50)
    bram.set_ceiling("neutral")
    assert (bram.apply_deed(5), bram.apply_deed(-5), bram.tier) == (0, -5, "friendly")


def test_under_a_ceiling_a_loss_makes_room_for_the_same_deeds_gain():
    wren = companion()
    wren.set_ceiling("cordial")
    wren.apply_changes({"trust": 20, "affection": 20})
    assert wren.tier == "cordial"
    assert wren.perform("refuse_harm").changes == {"affection": -3, "trust": 2}


def test_the_standing_reads_like_a_journal():
    bram = classic(10)
    bram.apply_deed(5)
    assert bram.get_standing() == {
        "tier": "neutral",
        "tier_index": 1,
        "tiers": ["unfriendly", "neutral", "friendly"],
        "next_tier": "friendly",
        "next_at": 30,
        "lost_at": -30,
        "progress": 0.75,
        "gain_left": 10,
        "gifts_left": -1,
        "contacted_today": True,
        "gifts_today": 0,
        "gifts_this_week": 0,
        "deeds_today": {},
        "is_birthday": False,
        "ceiling": "",
        "ceiling_at": 100,
        "base_tier": "neutral",
        "lines": [
            {"tier": "unfriendly", "at": -30, "held": False},
            {"tier": "friendly", "at": 30, "held": False},
        ],
        "in_gap": False,
        "mood_word": "neutral",
    }


@pytest.mark.parametrize(
    ("start", "expected"), [(-60, ("neutral", -20, -100, 0.5)), (40, ("", 100, 20, 1))]
)
def test_the_standing_at_each_end(start, expected):
    standing = classic(start).get_standing()
    assert tuple(standing[k] for k in ("next_tier", "next_at", "lost_at", "progress")) == expected


def test_progress_runs_from_heart_to_heart():
    robin = playing(presets.hearts())
    robin.set_value(300)
    standing = robin.get_standing()
    assert (standing["progress"], standing["lost_at"], standing["gain_left"]) == (0.2, 200, -1)


def test_at_least_goes_by_rank():
    bram = classic()
    assert [bram.at_least(t) for t in ("unfriendly", "neutral", "friendly")] == [True, True, False]


def test_the_trend_is_the_last_move():
    bram = classic()
    trends = [bram.get_trend("affinity")]
    for step in (lambda: bram.apply_deed(15), lambda: bram.apply_deed(1)):
        step()
        trends.append(bram.get_trend("affinity"))
    bram.advance_days(2)
    assert [*trends, bram.get_trend("affinity")] == [0, 1, 1, -1]


def test_the_history_keeps_the_newest_twenty():
    bram = classic()
    for number in range(30):
        bram.apply_deed(-1, str(number))
    assert [receipt.reason for receipt in bram.get_history()] == [str(n) for n in range(10, 30)]


def test_a_receipt_as_a_dictionary():
    bram = classic(20)
    bram.advance_days(1)
    assert bram.apply_changes({"affinity": 20}, "saved the cat").to_dict() == {
        "ok": True,
        "error": "",
        "character_id": "bram",
        "target_id": "player",
        "kind": "deed",
        "source_id": "",
        "changes": {"affinity": 15},
        "lines": [
            {"axis": "affinity", "cause": "base", "amount": 20},
            {"axis": "affinity", "cause": "daily_limit", "amount": -5},
        ],
        "notes": [],
        "reason": "saved the cat",
        "reaction": "",
        "day": 1,
        "old_tier": "neutral",
        "new_tier": "friendly",
    }


def test_changes_of_nothing_are_not_contact():
    bram = classic()
    assert bram.apply_changes({"affinity": 0}).ok
    assert (bram.has_met, bram.last_receipt) == (False, None)


def test_the_bounds_of_the_score():
    assert classic().get_score_bounds() == (-100, 100)
    assert playing(presets.five_axes()).get_score_bounds() == (1, 10)
