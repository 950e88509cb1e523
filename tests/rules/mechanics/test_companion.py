import pytest

from relationship_meter import presets
from relationship_meter.rules.mechanics.deeds import Verdict
from relationship_meter.rules.mechanics.options import USUAL
from relationship_meter.rules.runtime.transaction import PLAY, TRIAL
from rules.scenes import axes, causes, companion, record


def close_friend(**rest):
    wren = companion(**rest)
    wren.set_value(80)
    return wren


def test_the_start():
    wren = companion()
    assert (axes(wren), wren.value, wren.tier) == ((50, 50, 0), 50, "cordial")
    wren.apply_deed(4)
    assert (axes(wren), wren.value) == ((50, 54, 0), 52)


def test_the_tiers_and_their_gaps():
    wren = companion()
    walk = [
        (59, "cordial"), (60, "warm"), (79, "warm"), (80, "close"), (75, "close"), (74, "warm"),
        (55, "warm"), (54, "cordial"), (41, "cordial"), (40, "wary"), (26, "wary"),
        (25, "estranged"), (30, "estranged"), (31, "wary"), (45, "wary"), (46, "cordial"),
        (100, "close"), (57, "warm"), (0, "estranged"), (44, "wary"),
    ]  # fmt: skip
    for score, tier in walk:
        wren.set_value(score)
        assert (wren.value, wren.tier) == (score, tier)


def test_trust_and_affection_each_gain_twenty_a_day():
    wren = companion("confidant")
    changes = wren.apply_changes({"trust": 30, "affection": 30, "intimacy": 30}).changes
    assert changes == {"trust": 20, "affection": 20, "intimacy": 30}


@pytest.mark.parametrize(
    ("deed", "details", "changes"),
    [
        ("refuse_harm", {}, {"affection": -3, "trust": 6}),
        ("refuse_harm", {"consistent": False}, {"affection": -3}),
        ("make_laugh", {}, {"affection": 7}),
        ("open_up", {"reciprocated": True}, {"intimacy": 3, "affection": 3}),
        ("open_up", {"reciprocated": False}, {}),
        ("contradict", {}, {"trust": -5}),
        ("keep_promise", {}, {"trust": 4}),
        ("share_information", {}, {"trust": 2}),
        ("be_consistent", {}, {"trust": 1}),
        ("share_interest", {}, {"affection": 3}),
        ("share_memory", {}, {"intimacy": 3}),
        ("talk_privately", {}, {"intimacy": 2}),
        ("evade", {}, {"trust": -2}),
        ("be_cold", {}, {"affection": -3}),
        ("declare_love", {}, {"affection": 5, "intimacy": 5}),
    ],
)
def test_each_deed_of_a_close_friend(deed, details, changes):
    wren = close_friend()
    assert wren.perform(deed, details).changes == changes
    assert wren.get_rift_stage() == "none"


@pytest.mark.parametrize(
    ("deed", "after"), [("lie", (38, 50, 0)), ("be_hostile", (44, 38, 0)), ("betray", (25, 30, 0))]
)
def test_each_harm_opens_a_rift(deed, after):
    wren = companion()
    wren.perform(deed)
    assert (axes(wren), wren.get_rift_stage(), wren.get_mood()[0]) == (after, "hurt", -0.6)


@pytest.mark.parametrize(
    "deed",
    [
        "half_apology",
        "empty_talk",
        "declare_love",
        "sincere_apology",
        "ask_forgiveness",
        "discuss_rift",
        "recall",
        "show_growth",
        "challenge",
    ],
)
def test_deeds_that_are_contact_and_nothing_more(deed):
    wren = companion()
    receipt = wren.perform(deed)
    assert (receipt.ok, receipt.changes, wren.has_met) == (True, {}, True)
    assert (axes(wren), wren.get_mood()) == ((50, 50, 0), (0, 0, 0))


def test_a_dark_joke_pleases_more():
    plain, dark = companion(), companion()
    plain.perform("make_laugh")
    dark.perform("make_laugh", {"dark": True})
    assert 0 < plain.get_mood()[0] < dark.get_mood()[0]


def test_a_misspelt_detail_is_noted():
    assert companion().perform("make_laugh", {"drak": True}).notes == ("unknown_detail:drak",)


def test_repeats_halve_gains_but_not_losses():
    wren = companion()
    receipts = [wren.perform("refuse_harm").changes for _ in range(3)]
    assert receipts == [{"affection": -3, "trust": gain} for gain in (6, 3, 1.5)]
    wren.advance_days(1)
    assert wren.perform("refuse_harm").changes["trust"] == 6


@pytest.mark.parametrize("mode", [mode.name for mode in presets.companion().modes])
def test_where_intimacy_moves(mode):
    cordial, close = companion(mode), close_friend(mode=mode)
    moved = [each.perform("share_memory").changes["intimacy"] for each in (cordial, close)]
    assert moved == {"friend": [0, 3], "confidant": [3, 3]}.get(mode, [0, 0])


def test_absence_costs_affection_once_and_then_fades_intimacy():
    wren = companion()
    wren.set_axis("intimacy", 10)
    wren.visit()
    seen = []
    for days in (7, 1, 1, 100):
        wren.advance_days(days)
        seen.append(axes(wren))
    assert seen == [(50, 50, 10), (50, 47, 10), (50, 47, 9.5), (50, 47, 0)]


def test_the_next_contact_ends_the_absence():
    wren = companion()
    heard = record(wren, "target_returned")
    for _ in range(2):
        wren.visit()
        wren.advance_days(11)
    wren.perform("empty_talk")
    wren.advance_days(7)
    wren.visit()
    assert heard == [("target_returned", 10)] * 2
    assert wren.get_axis("affection") == 44


def test_a_confidant_doubles_the_intimacy_of_opening_up():
    assert companion("confidant").perform("open_up").changes == {"intimacy": 6, "affection": 3}


def test_a_mentor_weighs_trust_and_halves_affection():
    wren = companion("mentor")
    assert causes(wren.perform("make_laugh")) == [("base", 7), ("mode", -3.5)]
    wren.perform("be_cold")
    wren.perform("show_growth")
    assert (axes(wren), wren.value) == ((55, 52, 0), 54.25)


def test_a_rival_scores_trust_alone_and_shrugs_off_hostility():
    wren = companion("rival")
    wren.perform("challenge")
    assert (axes(wren), wren.value) == ((54, 48, 0), 54)
    assert wren.get_mood()[1] > 0
    wren.perform("be_hostile")
    assert wren.get_rift_stage() == "none"
    wren.perform("lie")
    assert wren.get_rift_stage() == "hurt"


def test_a_therapists_bond_is_one_way():
    wren = companion("therapist")
    laugh, promise = wren.perform("make_laugh"), wren.perform("keep_promise")
    assert (laugh.changes, laugh.notes) == ({"affection": 1.75}, ("unreciprocated_warmth",))
    assert (promise.changes, promise.notes) == ({"trust": 4}, ())
    assert wren.perform("be_hostile").changes == {"affection": -6, "trust": -3}
    assert wren.get_rift_stage() == "none"


@pytest.mark.parametrize(
    ("value", "buff", "initiative"),
    [(50, 0, 0), (100, 0.2, 2), (0, -0.2, -2), (62.5, 0.05, 1), (37.5, -0.05, -1), (62, 0.048, 0)],
)
def test_a_party_members_bonus(value, buff, initiative):
    wren = companion("party_member")
    wren.set_axis("affection", value)
    assert wren.get_party_bonus() == {"buff": buff, "initiative": 0}
    wren.set_axis("trust", value)
    assert wren.get_party_bonus() == {"buff": buff, "initiative": initiative}


def test_a_party_member_follows_orders_as_far_as_trust_goes():
    wren = companion("party_member")
    assert [wren.follows_order(danger) for danger in (0, 0.2, 0.21)] == [True, True, False]
    wren.set_axis("trust", 90)
    assert wren.follows_order(1)


def test_other_modes_give_no_bonus_and_take_no_orders():
    wren = close_friend()
    assert (wren.get_party_bonus(), wren.follows_order(0)) == ({"buff": 0, "initiative": 0}, False)


def test_a_verdict_is_one_exchange_with_one_receipt():
    wren = companion()
    heard = record(wren, "value_changed")
    verdict = Verdict(wren._read().tables, "evaluation")
    verdict.add_deed("make_laugh")
    verdict.add_deed("keep_promise")
    verdict.add_changes({"trust": 1})
    verdict.notes.append("noted")
    preview = wren._offer(verdict, USUAL, None, TRIAL)
    assert wren._offer(verdict, USUAL, None, PLAY) == preview
    assert (preview.changes, preview.notes) == ({"affection": 7, "trust": 5}, ("noted",))
    assert (len(heard), len(wren.get_history()), len(wren.get_mood_timeline())) == (1, 1, 1)
