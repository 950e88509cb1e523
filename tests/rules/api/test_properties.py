"""What holds for every profile, however it is played."""

import itertools

import pytest

from relationship_meter import Milestone, Settings, World
from relationship_meter.rules.mechanics.impressions import Impressions
from relationship_meter.rules.model.state import Portable
from rules.scenes import axes, record, snapshot
from rules.strategies import (
    call,
    for_any_seed,
    random_call,
    random_deed,
    random_profile,
    random_settings,
)

STEPS = 40
EXACT = 1e-9


def new(settings, world=None, name="any"):
    return (world or World()).add_character(name, settings)


def play(rng, *relationships, steps=STEPS):
    for _ in range(steps):
        move = random_call(rng, relationships[0].profile)
        for relationship in relationships:
            call(relationship, *move)


def mid_game(rng):
    relationship = new(random_settings(rng))
    play(rng, relationship, steps=rng.randrange(STEPS))
    return relationship


@for_any_seed
def test_values_stay_in_range(rng):
    one = new(random_settings(rng))
    for _ in range(STEPS):
        play(rng, one, steps=1)
        assert all(a.minimum <= one.get_axis(a.name) <= a.maximum for a in one.profile.axes)
        assert all(-1 <= part <= 1 for part in one.get_mood())
        assert 0 <= one.get_standing()["progress"] <= 1


@for_any_seed
def test_a_days_gains_never_pass_the_limit(rng):
    one = mid_game(rng)
    one.advance_days(1)
    gains = {axis.name: 0 for axis in one.profile.axes}
    for _ in range(STEPS):
        call(one, *random_deed(rng, one.profile))
        if all(line["cause"] != "repair" for line in one.last_receipt.lines):
            for axis, change in one.last_receipt.changes.items():
                gains[axis] += max(change, 0)
    for axis in one.profile.axes:
        assert axis.daily_gain_limit < 0 or gains[axis.name] <= axis.daily_gain_limit + EXACT


@for_any_seed
def test_many_days_equal_single_days(rng):
    settings = random_settings(rng)
    at_once, singly = new(settings), new(settings)
    for _ in range(3):
        play(rng, at_once, singly, steps=rng.randrange(12))
        days = rng.randint(2, 40)
        at_once.advance_days(days)
        for _ in range(days):
            singly.advance_days(1)
        assert snapshot(at_once) == snapshot(singly)


LADDER = [
    Milestone(name=f"{at} {below}", at=at, below=below)
    for at in range(-20, 21)
    for below in (False, True)
]


@for_any_seed
def test_many_days_miss_no_peak_or_trough_of_the_score(rng):
    settings = Settings(profile=random_profile(rng).replace(milestones=LADDER))
    at_once, singly = new(settings), new(settings)
    at_once.advance_days(30)
    for _ in range(30):
        singly.advance_days(1)
    assert snapshot(at_once) == snapshot(singly)


@for_any_seed
def test_fade_never_crosses_its_target(rng):
    settings = random_settings(rng)
    if settings.profile:
        settings = settings.replace(profile=settings.profile.replace(absence_days=0))
    one = new(settings)
    play(rng, one, steps=10)
    before = axes(one)
    one.advance_days(rng.choice([1, 7, 10**9]))
    for axis, old, now in zip(one.profile.axes, before, axes(one), strict=True):
        assert min(old, axis.decay_target) <= now <= max(old, axis.decay_target)


@for_any_seed
def test_receipts_add_up_to_the_real_change(rng):
    one = mid_game(rng)
    for _ in range(STEPS):
        before, tier = axes(one), one.tier
        call(one, *random_deed(rng, one.profile))
        receipt = one.last_receipt
        assert (receipt.old_tier, receipt.new_tier) == (tier, one.tier)
        for axis, old, now in zip(one.profile.axes, before, axes(one), strict=True):
            total = sum(line["amount"] for line in receipt.lines if line["axis"] == axis.name)
            assert abs(total - (now - old)) < EXACT
            assert abs(total - receipt.changes.get(axis.name, 0)) < EXACT


@for_any_seed
def test_a_preview_equals_the_deed_and_changes_nothing(rng):
    previews = {"apply_deed": "preview_deed", "give_gift": "preview_gift"}
    one = mid_game(rng)
    for _ in range(10):
        play(rng, one, steps=1)
        method, *arguments = random_deed(rng, one.profile)
        if method != "apply_changes":
            before = snapshot(one, leave_out=["history"]), one.get_history()
            preview = call(one, previews.get(method, "preview_perform"), *arguments)
            assert (snapshot(one, leave_out=["history"]), one.get_history()) == before
            call(one, method, *arguments)
            assert one.last_receipt == preview


@for_any_seed
def test_a_copy_of_the_state_misses_nothing(rng):
    one = mid_game(rng)
    one._read().spare, one._read().need(Impressions).texts = Portable(0), {"impression": "kind"}
    before = snapshot(one)
    one._link.state = one._read().copy()
    assert snapshot(one) == before


@for_any_seed
def test_no_wobble_smaller_than_the_gap_crosses_a_line_twice(rng):
    one = mid_game(rng)
    base = one.profile.base_tier or one.profile.tiers[0].name
    lined = [tier for tier in one.profile.tiers if tier.name != base]
    if not lined:
        return
    width = min(tier.gap for tier in lined)
    low = rng.choice(lined).enter_at - width * rng.random()
    one.set_value(low)
    visited = [one.tier]
    one.on("tier_changed", lambda _, tier: visited.append(tier))
    for _ in range(STEPS):
        one.set_value(low + width * rng.random())
    assert len(set(visited)) == len(visited)


@for_any_seed
def test_the_tier_is_the_outermost_latch_that_is_set(rng):
    one = new(Settings(profile=random_profile(rng)))
    tiers = one.profile.tiers
    base = [tier.name for tier in tiers].index(one.profile.base_tier)
    latched = set()
    for _ in range(STEPS):
        for index, tier in enumerate(tiers):
            past = round((one.value - tier.enter_at) * (1 if index > base else -1), 6)
            if index != base and past >= 0:
                latched.add(index)
            elif past < -tier.gap:
                latched.discard(index)
        assert one.tier == tiers[max(latched, key=lambda i: abs(i - base), default=base)].name
        one.set_value(one.value + rng.randint(-20, 20))


@for_any_seed
def test_set_value_lands_exactly_where_the_axes_allow(rng):
    one = mid_game(rng)
    low, high = (bound / 1e6 for bound in one._read().tables.score_bounds())
    value = round(rng.uniform(low - 5, high + 5), 6)
    one.set_value(value)
    assert one.value == min(max(value, low), high)


@for_any_seed
def test_deeds_never_pass_a_ceiling(rng):
    one = mid_game(rng)
    ceiling = one.get_standing()["tier_index"]
    one.set_ceiling(one.tier)
    for _ in range(STEPS):
        call(one, *random_deed(rng, one.profile))
        assert one.get_standing()["tier_index"] <= ceiling


@for_any_seed
def test_signals_form_a_chain_and_a_milestone_never_fires_twice(rng):
    one = new(random_settings(rng))
    start = {"value_changed": one.value, "tier_changed": one.tier}
    chains = {signal: record(one, signal) for signal in start}
    milestones = record(one, "milestone_reached")
    reached = sum(one.has_reached(m.name) for m in one.profile.milestones)
    nested = iter(range(10))
    one.on("tier_changed", lambda *_: next(nested, None) and play(rng, one, steps=1))
    play(rng, one)
    for signal, end in (("value_changed", one.value), ("tier_changed", one.tier)):
        links = [(signal, None, start[signal]), *chains[signal], (signal, end, None)]
        assert all(a[2] == b[1] != b[2] for a, b in itertools.pairwise(links))
    reached_now = sum(one.has_reached(m.name) for m in one.profile.milestones)
    assert len(set(milestones)) == len(milestones) == reached_now - reached


@pytest.mark.parametrize("with_days", [False, True])
@for_any_seed
def test_no_cycle_of_harm_and_repair_gains_anything(with_days, rng):
    one = new(random_settings(rng))
    deeds = [
        deed
        for deed in one.profile.deeds
        if deed.rift_role in ("harm", "apology", "resolution") or not deed.changes
    ]
    for axis in one.profile.axes:
        # An axis at the value it fades to can gain nothing from days alone.
        resting = with_days and axis.decay_per_day
        one.set_axis(axis.name, axis.decay_target if resting else rng.uniform(-30, 100))
    before = axes(one)
    for _ in range(STEPS if deeds else 0):
        one.perform(rng.choice(deeds).name)
        one.advance_days(rng.choice([0, 0, 3]) if with_days else 0)
        assert all(now <= old for now, old in zip(axes(one), before, strict=True))


@for_any_seed
def test_characters_sharing_a_profile_never_affect_each_other(rng):
    settings, world = random_settings(rng), World()
    one, neighbour, alone = new(settings, world), new(settings, world, "neighbour"), new(settings)
    for _ in range(10):
        play(rng, one, alone, steps=2)
        play(rng, neighbour, steps=2)
    assert snapshot(one) == snapshot(alone)


@for_any_seed
def test_rules_can_change_at_any_point_of_play(rng):
    world = World()
    one = new(random_settings(rng), world)
    tiers = [one.tier]
    one.on("tier_changed", lambda _, tier: tiers.append(tier))
    for _ in range(3):
        play(rng, one, steps=10)
        new(random_settings(rng), world)
        assert tiers[-1] == one.tier
        assert all(a.minimum <= one.get_axis(a.name) <= a.maximum for a in one.profile.axes)
