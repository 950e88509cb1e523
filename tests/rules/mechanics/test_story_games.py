"""Promotions, waiting milestones, promises that end early, gift quality and the social tab."""

import pytest

from relationship_meter import RelationshipError, Tier, World, presets
from rules.saves.games import loaded
from rules.scenes import playing, record, world_of

RANKS = [Tier(name=f"rank_{n}", enter_at=20 * n, gap=5, needs_promotion=True) for n in (1, 2)]
RANKED = presets.plain().replace(tiers=[Tier(name="rank_0"), *RANKS], base_tier="rank_0")


def test_plain_neither_limits_nor_fades():
    yuki = playing(presets.plain())
    assert sum(yuki.apply_deed(6) for _ in range(5)) == 30
    yuki.advance_days(9)
    assert (yuki.value, yuki.tier) == (30, "friendly")
    yuki.apply_deed(-1)
    assert yuki.tier == "neutral"


def test_gains_stop_on_the_line_until_the_promotion():
    ren = playing(RANKED)
    heard = record(ren, "promotion_ready", "tier_changed")
    assert (ren.promote(), ren.apply_deed(70), ren.apply_deed(5)) == ("", 20, 0)
    assert (ren.tier, heard) == ("rank_0", [("promotion_ready", "rank_1")])
    assert loaded(world_of(ren).save_state()).get("wren").get_promotion() == "rank_1"
    assert (ren.promote(), ren.tier, ren.get_promotion()) == ("rank_1", "rank_1", "")
    ren.apply_deed(-20)
    assert (ren.tier, ren.apply_deed(30), ren.tier) == ("rank_0", 30, "rank_1")


def test_a_modifier_carries_nobody_in():
    ren = playing(RANKED)
    ren.apply_deed(10), ren.add_modifier("charm", 50)
    assert (ren.value, ren.tier, ren.get_promotion()) == (20, "rank_0", "")


def test_a_story_beat_past_two_ranks_waits_for_each():
    ren = playing(RANKED)
    ren.set_value(50)
    assert [ren.tier, ren.promote(), ren.promote(), ren.tier] == [f"rank_{n}" for n in (0, 1, 2, 2)]


def test_a_patch_that_adds_promotions_sends_nobody_back():
    world = World()
    free = RANKED.replace(tiers=[tier.replace(needs_promotion=False) for tier in RANKED.tiers])
    world.add_character("ren", profile=free).apply_deed(25)
    ren = world.add_character("ren", profile=RANKED)
    assert (ren.tier, ren.apply_deed(50), ren.get_promotion()) == ("rank_1", 15, "rank_2")


def test_a_waiting_milestone_can_be_taken_out_of_order():
    wren = playing(presets.hearts())
    wren.set_value(1000)
    taken = [wren.take_milestone(name) for name in ("hearts_6", "hearts_4", "hearts_4")]
    assert (taken, wren.get_waiting_milestones()) == (["", "hearts_4", ""], ["hearts_2"])


def test_a_promise_is_broken_at_its_cost_or_cancelled_at_none():
    bram = playing(presets.classic())
    bram.make_promise("fence", 5, broken=-9), bram.make_promise("roof", 5)
    heard = record(bram, "promises_changed", "promise_ended", "receipt_issued")
    bram.cancel_promise("roof")
    assert heard == [("promises_changed",)]
    assert (bram.break_promise("fence").reason, bram.value) == ("broken:fence", -9)
    with pytest.raises(RelationshipError, match="has_promise"):
        bram.cancel_promise("fence")


@pytest.mark.parametrize(("unlimited", "reward"), [(False, 15), (True, 40)])
def test_a_promise_can_be_kept_by_waiting(unlimited, reward):
    bram = playing(presets.classic())
    bram.make_promise("stay_away", 3, kept=40, by_waiting=True, unlimited=unlimited)
    heard = record(bram, "promise_ended")
    bram.advance_days(2)
    assert heard == []
    bram.advance_days(1)
    assert (heard, bram.value) == ([("promise_ended", "stay_away", True)], reward)


@pytest.mark.parametrize(("item", "change"), [("melon", 120), ("rock", 20), ("fish", -40)])
def test_quality_multiplies_only_a_gift_that_is_liked(item, change):
    wren = playing(presets.hearts(), loved=["melon"], hated=["fish"])
    wren.set_value(100), wren.give_gift(item, quality=1.5)
    assert wren.value == 100 + change


def test_a_mutual_deed_goes_both_ways_or_not_at_all():
    world = World()
    world.add_character("ann"), world.add_character("bo", profile=presets.hearts())
    world.get("ann", "bo").apply_deed(8, mutual=True)
    assert (world.get("ann", "bo").value, world.get("bo", "ann").value) == (8, 100)
    with pytest.raises(RelationshipError, match="Unknown deed"):
        world.get("bo", "ann").perform("talk", mutual=True)
    with pytest.raises(RelationshipError, match="'player' is not another one"):
        world.get("ann").apply_deed(8, mutual=True)
    assert (world.get("bo", "ann").value, world.get("ann").value) == (100, 0)


def test_a_social_tab_counts_the_week_from_its_first_day():
    world = World()
    world.week_starts_on = 2
    wren = playing(presets.hearts(), world=world, loved=["melon"], birthday=3)

    def tab():
        keys = ("gifts_today", "gifts_this_week", "deeds_today", "is_birthday")
        return [wren.get_standing()[key] for key in keys]

    wren.give_gift("Melon"), world.advance_days(1), wren.give_gift("rock"), wren.perform("talk")
    assert tab() == [1, 2, {"talk": 1}, False]
    world.advance_days(1)
    assert tab() == [0, 0, {}, True]
    assert wren.get_known_tastes() == {"Melon": "loved", "rock": "neutral"}
    assert world.get("wren", "p2").get_known_tastes() == {}
