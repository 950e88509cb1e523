"""Five axes, hearts, and a profile like none of the presets."""

import pytest

from relationship_meter import Axis, Deed, Gate, Milestone, Profile, Tier, presets
from rules.scenes import axes, causes, playing, record


def test_five_axes_run_from_one_to_ten_with_no_limit_or_fade():
    ada = playing(presets.five_axes())
    assert (axes(ada), ada.tier, ada.profile.hide_numbers) == ((2,) * 5, "strangers", True)
    ada.apply_deed(50)
    ada.apply_changes({"trust": -50, "devotion": 3})
    ada.advance_days(1000)
    assert (axes(ada), ada.value) == ((1, 10, 2, 2, 5), 5.5)
    assert all(axis.low_words and axis.high_words for axis in ada.profile.axes)


@pytest.mark.parametrize(
    ("line", "below", "above", "gates"),
    [
        (3, "strangers", "acquaintances", []),
        (4, "acquaintances", "acquaintances", ["offers_pictures"]),
        (5, "acquaintances", "close", ["informal_speech", "romance"]),
        (7, "close", "deep_trust", ["secrets"]),
    ],
)
def test_five_axes_tiers_and_gates_have_no_gap(line, below, above, gates):
    ada = playing(presets.five_axes())
    ada.set_value(line - 0.000001)
    heard = record(ada, "gate_changed")
    ada.set_value(line)
    assert ada.tier == above
    assert all(ada.is_open(gate) for gate in gates)
    ada.set_value(line - 0.000001)
    assert ada.tier == below
    assert heard == [("gate_changed", gate, is_open) for is_open in (True, False) for gate in gates]


def test_five_axes_milestones_watch_their_own_lines():
    ada = playing(presets.five_axes())
    heard = record(ada, "milestone_reached")
    counts = []
    for axis, value in [("affection", n) for n in (3.9, 4, 4.9, 5)] + [
        ("trust", 8.9),
        ("trust", 9),
    ]:
        ada.set_axis(axis, value)
        counts.append(len(heard))
    assert counts == [0, 1, 1, 2, 2, 3]
    assert [name for _, name in heard] == ["thaw", "comfort_zone", "secret"]


def test_milestones_fire_once_ever_lowest_first():
    hearts = presets.hearts()
    robin = playing(hearts.replace(milestones=hearts.milestones[::-1]))
    heard = record(robin, "milestone_reached")
    for value in (3000, 0, 3000, 0):
        robin.set_value(value)
    assert [name for _, name in heard] == [f"hearts_{n}" for n in (2, 4, 6, 8, 10)]
    assert robin.has_reached("hearts_10")


@pytest.mark.parametrize("heart", range(1, 11))
def test_a_heart_is_250_with_a_gap_of_50(heart):
    robin = playing(presets.hearts())
    tiers = []
    for offset in (-1, 0, -50, -51):
        robin.set_value(250 * heart + offset)
        tiers.append(int(robin.tier.removeprefix("hearts_")))
    assert tiers == [heart - 1, heart, heart, heart - 1]


def test_talk_counts_once_a_day_and_hearts_fade():
    robin = playing(presets.hearts())
    robin.perform("talk")
    assert causes(robin.perform("talk")) == [("base", 20), ("per_day", -20)]
    robin.advance_days(3)
    assert robin.value == 16
    assert robin.perform("talk").changes == {"friendship": 20}


HENCHMAN = Profile(
    axes=[
        Axis(name="fear", start=80, decay_per_day=2, grace_days=10),
        Axis(name="loyalty", decay_per_day=6, decay_target=60),
    ],
    tiers=[
        Tier(name="mutinous", enter_at=10, gap=5),
        Tier(name="sullen", enter_at=25, gap=5),
        Tier(name="obedient"),
        Tier(name="eager", enter_at=65, gap=40 - 1),
        Tier(name="fanatic", enter_at=90, gap=5),
    ],
    base_tier="obedient",
    deeds=[
        Deed(name="threaten", changes={"fear": 15, "loyalty": -5}),
        Deed(name="promote", changes={"loyalty": 30}, needs_gate="fearless"),
    ],
    gates=[Gate(name="fearless", axis="fear", at=20, gap=10, below=True)],
    milestones=[Milestone(name="peak", at=70), Milestone(name="calm", axis="fear", below=True)],
)


def test_a_peak_on_the_way_through_many_days_is_not_missed():
    grub = playing(HENCHMAN)
    heard = record(grub, "milestone_reached", "tier_changed")
    grub.advance_days(10**12)
    assert axes(grub) == (0, 60)
    assert heard == [
        ("tier_changed", "obedient", "eager"),
        ("milestone_reached", "peak"),
        ("milestone_reached", "calm"),
    ]


def test_a_gate_has_a_gap_of_its_own_and_can_guard_a_deed():
    grub = playing(HENCHMAN)
    results = []
    for fear in (21, 20, 30, 31):
        grub.set_axis("fear", fear)
        results.append(grub.perform("promote").notes)
    assert results == [("gate_closed",), (), (), ("gate_closed",)]
