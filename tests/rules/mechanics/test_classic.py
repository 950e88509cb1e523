import math

import pytest

from relationship_meter import RelationshipError, Settings, World, presets
from relationship_meter.rules.definitions.settings import nearest_settings
from rules.scenes import causes, classic, record

LARGE = 1000
both_ways = pytest.mark.parametrize(("sign", "outer"), [(1, "friendly"), (-1, "unfriendly")])


def test_a_deed_moves_the_value():
    bram = classic()
    assert (bram.apply_deed(8), bram.value, bram.tier) == (8, 8, "neutral")


def test_gains_stop_at_the_daily_limit():
    bram = classic()
    assert [bram.apply_deed(5) for _ in range(10)] == [5, 5, 5] + [0] * 7
    assert bram.value == 15
    assert causes(bram.last_receipt) == [("base", 5), ("daily_limit", -5)]


def test_a_day_renews_the_allowance():
    bram = classic()
    bram.apply_deed(15)
    bram.advance_days(1)
    bram.apply_deed(20)
    assert bram.value == 30


def test_losses_are_never_limited_and_give_no_allowance_back():
    bram = classic(-5)
    bram.apply_deed(15)
    assert (bram.apply_deed(-40), bram.value, bram.apply_deed(1)) == (-40, -30, 0)


@both_ways
def test_the_range_holds(sign, outer):
    bram = classic(95 * sign, daily_gain_limit=LARGE)
    assert [bram.apply_deed(20 * sign), bram.apply_deed(20 * sign)] == [5 * sign, 0]
    assert (bram.value, bram.tier) == (100 * sign, outer)


def test_gain_lost_to_the_range_uses_no_allowance():
    bram = classic(95)
    bram.apply_deed(15)
    bram.apply_deed(-50)
    assert bram.apply_deed(15) == 10


def test_a_limit_of_zero_allows_no_gains():
    assert classic(daily_gain_limit=0).apply_deed(5) == 0


@both_ways
def test_a_tier_is_entered_on_its_line(sign, outer):
    bram = classic(daily_gain_limit=LARGE)
    bram.apply_deed(29 * sign)
    assert bram.tier == "neutral"
    bram.apply_deed(sign)
    assert bram.tier == outer


@both_ways
def test_a_tier_is_held_through_its_gap(sign, outer):
    bram = classic(30 * sign)
    tiers = []
    for step in (6, 4, 1):
        bram.apply_deed(-step * sign)
        tiers.append((bram.value * sign, bram.tier))
    assert tiers == [(24, outer), (20, outer), (19, "neutral")]


@pytest.mark.parametrize(("start", "days", "end"), [(10, 1, 8), (-10, 3, -4), (10, 2.0, 6)])
def test_days_fade_towards_zero(start, days, end):
    bram = classic(start)
    bram.advance_days(days)
    assert bram.value == end


@pytest.mark.parametrize(("days", "end"), [(1, 10), (4, 4)])
def test_contact_spares_one_day(days, end):
    bram = classic(10)
    bram.visit()
    bram.advance_days(days)
    assert bram.value == end


@pytest.mark.parametrize("start", [1, -1, 0])
@pytest.mark.parametrize("days", [1, 2, 10**15])
def test_fade_stops_at_zero(start, days):
    bram = classic(start)
    bram.advance_days(days)
    assert bram.value == 0


def test_fade_can_change_the_tier():
    bram = classic(30)
    heard = record(bram, "tier_changed")
    bram.advance_days(6)
    assert heard == [("tier_changed", "friendly", "neutral")]


@pytest.mark.parametrize(
    "contact", [lambda r: r.give_gift("bun"), lambda r: r.apply_deed(3)], ids=["gift", "deed"]
)
def test_a_gain_cut_to_nothing_is_still_contact(contact):
    bram = classic(10, daily_gain_limit=0)
    contact(bram)
    bram.advance_days(1)
    assert bram.value == 10


def test_a_gift_after_the_allowance_is_spent_changes_nothing():
    bram = classic()
    bram.apply_deed(15)
    bram.give_gift("bun")
    bram.advance_days(1)
    assert bram.value == 15


def test_bad_and_zero_deeds_and_days_are_not_contact():
    bram = classic(10)
    for amount in (math.nan, math.inf, None):
        with pytest.raises(RelationshipError, match="finite number"):
            bram.apply_deed(amount)
    for days in (-1, 1.5):
        with pytest.raises(RelationshipError, match="whole number"):
            bram.advance_days(days)
    assert bram.apply_deed(0) == 0
    bram.advance_days(0)
    assert (bram.value, bram.has_met) == (10, False)
    bram.advance_days(1)
    assert bram.value == 8


def test_zero_days_keep_the_days_contact_and_allowance():
    bram = classic()
    bram.apply_deed(15)
    bram.advance_days(0)
    standing = bram.get_standing()
    assert (standing["gain_left"], standing["contacted_today"]) == (0, True)


def test_a_jump_over_a_tier_signals_once():
    bram = classic(-40, daily_gain_limit=LARGE)
    heard = record(bram, "tier_changed")
    bram.apply_deed(80)
    assert heard == [("tier_changed", "unfriendly", "friendly")]


def test_small_deeds_add_up_exactly():
    bram = classic(daily_gain_limit=LARGE)
    for _ in range(300):
        bram.apply_deed(0.1)
    assert (bram.value, bram.tier) == (30, "friendly")


def test_the_tiniest_and_hugest_deeds_are_contact():
    bram = classic()
    assert (bram.apply_deed(1e-300), bram.has_met) == (0, True)
    assert (bram.apply_deed(1e308), bram.apply_deed(-1e308)) == (15, -115)


@pytest.mark.parametrize(
    ("field", "bad", "nearest"),
    [
        ("tier_gap", -1, 0),
        ("tier_gap", 30, 29.999999),
        ("daily_gain_limit", -1, 0),
        ("decay_per_day", -2, 0),
        ("enter_at", 101, 100),
        ("enter_at", 0, 0.000001),
        ("enter_at", math.nan, 30),
        ("starting_value", -150, -100),
        ("faction_share", 2, 1),
        ("witness_radius", -1, 0),
        ("mode", "rival", ""),
    ],
)
def test_a_bad_setting_is_refused_or_mended(field, bad, nearest):
    with pytest.raises(RelationshipError, match=field):
        Settings(**{field: bad})
    settings, problems = nearest_settings({field: bad})
    assert getattr(settings, field) == nearest
    assert field in problems[0]
    assert World().add_character("bram", settings).apply_deed(-1) <= 0


def test_classic_numbers_do_not_matter_under_a_profile():
    settings, problems = nearest_settings({"profile": presets.hearts(), "enter_at": 900})
    assert (problems, World().add_character("bram", settings).tier) == ([], "hearts_0")


def test_no_profile_is_the_classic_preset():
    assert classic().profile == presets.classic()
    assert classic(enter_at=50).profile.tiers[2].enter_at == 50
