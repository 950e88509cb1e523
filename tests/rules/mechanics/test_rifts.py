import pytest

from rules.scenes import axes, causes, companion, record


def talk_until(wren, stage):
    for count in range(50):
        if wren.get_rift_stage() == stage:
            return count
        wren.perform("empty_talk")
    raise AssertionError(f"never reached {stage}")


def proving(**personality):
    wren = companion(**personality)
    wren.perform("lie")
    wren.perform("sincere_apology")
    talk_until(wren, "proving")
    return wren


def test_the_whole_repair():
    wren = companion()
    heard = record(wren, "rift_changed")
    wren.perform("betray")
    wren.perform("half_apology")
    assert wren.get_rift_stage() == "hurt"
    wren.perform("sincere_apology")
    assert axes(wren) == (30, 50, 0)
    talk_until(wren, "ready")
    wren.perform("discuss_rift")
    assert [stage for _, stage in heard] == ["hurt", "cooling", "proving", "ready", "none"]
    assert wren.perform("keep_promise").changes == {"trust": 4}


def test_an_apology_gives_pleasure_and_works_once():
    wren = companion()
    wren.perform("lie")
    wren.perform("sincere_apology")
    assert wren.get_mood()[0] == pytest.approx(-0.6 * 0.5 ** (1 / 6) + 0.3)
    assert wren.perform("sincere_apology").notes == ("not_hurt",)
    assert wren.get_axis("trust") == 43


def test_an_apology_is_outside_the_daily_limit():
    wren = companion()
    wren.apply_changes({"trust": 20, "affection": 15})
    wren.perform("be_hostile")
    assert wren.perform("sincere_apology").changes == {"trust": 5, "affection": 12}
    assert wren.get_standing()["gain_left"] == 5


def test_an_apology_returns_no_more_than_was_really_taken():
    wren = companion()
    wren.set_axis("trust", 2)
    wren.set_axis("affection", 7)
    wren.perform("betray")
    wren.perform("sincere_apology")
    assert axes(wren) == (2, 7, 0)


@pytest.mark.parametrize("mode", ["mentor", "therapist"])
def test_a_mode_does_not_shrink_what_comes_back(mode):
    wren = companion(mode)
    wren.perform("betray")
    wren.perform("sincere_apology")
    assert wren.get_axis("affection") == 50


def test_trust_gains_nothing_while_the_rift_is_open():
    wren = proving()
    assert causes(wren.perform("keep_promise")) == [("base", 4), ("rift", -4)]
    assert wren.apply_changes({"trust": 5, "affection": 5}).changes == {"trust": 0, "affection": 5}


def test_cooling_lasts_until_pleasure_is_back():
    wren = proving()
    before, after = wren.get_mood_timeline()[-2:]
    assert before[0] <= -0.1 < after[0]


def test_days_cool_but_neither_apologise_nor_prove():
    wren = companion()
    wren.perform("lie")
    wren.perform("sincere_apology")
    wren.advance_days(100)
    assert wren.get_rift_stage() == "proving"
    wren.perform("lie")
    wren.advance_days(100)
    assert wren.get_rift_stage() == "hurt"


@pytest.mark.parametrize(("agreeableness", "needed"), [(0, 5), (0.5, 4), (1, 3)])
def test_agreeableness_shortens_the_proving(agreeableness, needed):
    assert talk_until(proving(agreeableness=agreeableness), "ready") == needed


def test_visits_and_slights_prove_nothing():
    wren = proving()
    for _ in range(5):
        wren.visit()
        wren.perform("evade")
    assert talk_until(wren, "ready") == 4


@pytest.mark.parametrize("deed", ["ask_forgiveness", "declare_love", "open_up", "discuss_rift"])
def test_rushing_gains_nothing_and_restarts_the_count(deed):
    wren = proving()
    for _ in range(3):
        wren.perform("empty_talk")
    receipt = wren.perform(deed)
    assert (receipt.changes, receipt.notes) == ({}, ("rushed",))
    assert talk_until(wren, "ready") == 4


def test_new_harm_returns_to_hurt():
    wren = proving()
    talk_until(wren, "ready")
    wren.perform("be_hostile")
    assert wren.get_rift_stage() == "hurt"
