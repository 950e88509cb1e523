"""Mood, and the six traits."""

import pytest

from relationship_meter import Deed, presets
from rules.scenes import causes, classic, companion, playing, record


def pushed(pleasure, arousal, dominance):
    deed = Deed(name="push", pleasure=pleasure, arousal=arousal, dominance=dominance)
    wren = playing(presets.classic().replace(has_mood=True, deeds=[deed]))
    wren.perform("push")
    return wren


@pytest.mark.parametrize(
    ("signs", "name"),
    [
        ("+++", "exuberant"),
        ("++-", "dependent"),
        ("+-+", "relaxed"),
        ("+--", "docile"),
        ("-++", "hostile"),
        ("-+-", "anxious"),
        ("--+", "disdainful"),
        ("---", "bored"),
    ],
)
def test_the_name_goes_by_sign(signs, name):
    assert pushed(*(float(f"{sign}0.06") for sign in signs)).get_mood_name() == name
    assert pushed(*(float(f"{sign}0.05") for sign in signs)).get_mood_name() == "neutral"


@pytest.mark.parametrize(
    ("mood", "name", "word"),
    [
        ((0.4, 0.1, 0), "exuberant", "exuberant"),
        ((0.39, 0.9, 0), "exuberant", "cheerful"),
        ((0.02, 0.25, 0.2), "exuberant", "alert"),
        ((-0.09, -0.1, 0), "disdainful", "quiet"),
        ((0.05, 0.05, 0.5), "exuberant", "neutral"),
        ((-0.3, 0.1, 0), "hostile", "annoyed"),
        ((-0.6, 0.4, 0.2), "hostile", "hostile"),
    ],
)
def test_a_faint_mood_keeps_its_name_and_gets_a_mild_word(mood, name, word):
    wren = pushed(*mood)
    assert (wren.get_mood_name(), wren.get_standing()["mood_word"]) == (name, word)
    assert f"Your mood: {word}." in wren.get_prompt()


def test_nobody_is_called_happy_until_a_rift_is_mended():
    wren = companion()
    for deed in ("make_laugh", "share_interest", "make_laugh", "be_hostile", "sincere_apology"):
        wren.perform(deed)
    assert (wren.get_mood_name(), wren.get_standing()["mood_word"]) == ("exuberant", "unsettled")


def test_mood_stays_within_one():
    wren = pushed(1, -1, 1)
    wren.perform("push")
    assert wren.get_mood() == (1, -1, 1)


@pytest.mark.parametrize(("emotionality", "half_life"), [(0, 2), (0.5, 6), (1, 10)])
def test_emotional_characters_hold_a_feeling_longer(emotionality, half_life):
    wren = companion(emotionality=emotionality)
    wren.perform("lie")
    for _ in range(half_life):
        wren.visit()
        wren.perform("empty_talk")
    assert wren.get_mood()[0] == pytest.approx(-0.3)


def test_a_day_drifts_as_far_as_ten_exchanges():
    wren = companion(emotionality=1)
    wren.perform("lie")
    wren.advance_days(2)
    assert wren.get_mood()[0] == pytest.approx(-0.15)


def test_the_signal_fires_when_the_name_changes():
    wren = companion()
    heard = record(wren, "mood_changed")
    wren.perform("make_laugh")
    wren.perform("make_laugh")
    wren.advance_days(5)
    assert heard == [("mood_changed", "exuberant"), ("mood_changed", "neutral")]


def test_every_move_of_the_mood_or_its_timeline_signals():
    wren = companion()
    heard = record(wren, "mood_moved")
    counts = []
    for act, *arguments in [
        (wren.perform, "empty_talk"),
        (wren.perform, "evade"),
        (wren.visit,),
        (wren.advance_days, 1),
    ]:
        act(*arguments)
        counts.append(len(heard))
    assert counts == [1, 2, 2, 3]


def test_the_timeline_holds_the_last_ten_exchanges():
    wren = companion()
    moods = []
    for _ in range(13):
        wren.perform("evade")
        moods.append(wren.get_mood())
    assert wren.get_mood_timeline() == moods[3:]


def test_gifts_and_plain_deeds_push_pleasure():
    wren = companion(hated=["fish"])
    wren.give_gift("fish")
    assert wren.get_mood() == pytest.approx((-0.12, 0, 0))
    wren.apply_deed(20)
    assert wren.get_mood()[0] > 0.2


def test_classic_has_no_mood():
    bram = classic()
    bram.apply_deed(-50)
    assert (bram.get_mood(), bram.get_mood_timeline()) == ((0, 0, 0), [])


@pytest.mark.parametrize(
    ("trait", "deed", "base"),
    [
        ("honesty_humility", "lie", -12),
        ("extraversion", "make_laugh", 7),
        ("conscientiousness", "keep_promise", 4),
        ("openness", "share_interest", 3),
    ],
)
def test_a_trait_scales_its_deeds_by_up_to_half(trait, deed, base):
    low, average, high = (causes(companion(**{trait: n}).perform(deed)) for n in (0, 0.5, 1))
    assert average == [("base", base)]
    assert (low[1], high[1]) == (("traits", -base / 2), ("traits", base / 2))
