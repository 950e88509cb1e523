"""The evaluation tool, and what the rules make of a model's use of it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relationship_meter import Axis, Deed, Profile, RelationshipError, Tier, World, presets
from relationship_meter.rules.mechanics import memories
from rules.scenes import axes, causes, classic, companion, playing, record, snapshot

SHARED = ["impression", "recent_events", "desires", "remember", "recalled"]
FIVE = ["trust", "affection", "respect", "excitement", "devotion"]


def five_axes(**changes):
    return playing(presets.five_axes().replace(**changes))


def fields(relationship):
    return relationship.get_evaluation_tool()["parameters"]["properties"]


@pytest.mark.parametrize(
    ("name", "own"),
    [
        ("classic", ["affinity"]),
        ("five_axes", FIVE),
        ("companion", ["deeds"]),
        ("hearts", ["deeds"]),
    ],
)
def test_the_tool_is_made_from_the_profile_and_every_field_is_optional(name, own):
    tool = playing(presets.named(name)).get_evaluation_tool()
    assert list(tool) == ["name", "description", "parameters"]
    assert tool["name"] == "update_evaluation"
    assert list(tool["parameters"]["properties"]) == own + SHARED
    assert "required" not in tool["parameters"]
    assert json.loads(json.dumps(tool)) == tool


def test_the_tool_gives_ranges_and_the_deeds_of_this_mode():
    trust = fields(five_axes())["trust"]
    assert (trust["type"], trust["minimum"], trust["maximum"]) == ("number", 1, 10)
    assert "challenge" in fields(companion("rival"))["deeds"]["items"]["enum"]
    assert "challenge" not in str(fields(companion()))


def test_a_profile_with_deeds_takes_scores_only_if_it_has_a_step():
    receipt = companion().apply_evaluation({"trust": 100})
    assert (receipt.changes, receipt.notes) == ({}, ("unknown_key:trust",))
    mira = five_axes(deeds=[Deed(name="bow", changes={"respect": 1})])
    assert mira.apply_evaluation({"deeds": ["bow"], "trust": 3}).changes == {
        "respect": 1,
        "trust": 1,
    }


def test_an_axis_may_be_named_like_another_field():
    mira = playing(Profile(axes=[Axis(name="desires")], tiers=[Tier(name="only")]))
    assert fields(mira)["desires_score"]["type"] == "number"
    mira.apply_evaluation({"desires_score": 9, "desires": "Tea."})
    assert (mira.value, mira.get_impressions()) == (9, {"desires": "Tea."})


@pytest.mark.parametrize(
    "arguments",
    [
        {"trust": 3.5, "recent_events": "Tea."},
        {"Trust": " 3.5 ", "recentEvents": ["Tea."], "respect": None, "desires": ""},
        '{"TRUST": "3.5", "Recent Events": "Tea.\n"}',
        '\ufeff{"trust": 3.5,\r\n"recent_events": "Tea."}\r\n',
        'Here it is:\n```json\n{"trust": 3.5, "recent_events": "Tea."}\n```\nDone.',
        '```{"trust": 3.5, "recent_events": "Tea."}```',
        json.dumps(json.dumps({"trust": 3.5, "recent_events": "Tea."})),
        {"name": "update_evaluation", "arguments": '{"trust": 3.5, "recent_events": "Tea."}'},
    ],
)
def test_it_reads_what_models_really_write(arguments):
    mira = five_axes()
    receipt = mira.apply_evaluation(arguments)
    assert (receipt.ok, receipt.changes, receipt.notes) == (True, {"trust": 1.5}, ())
    assert mira.get_impressions() == {"recent_events": "Tea."}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ('{"trust": 4, "remember": {"text": "Tea."}', "cut off"),
        ('```json\n{"trust": 4', "cut off"),
        ("I trust them more.", "not valid JSON"),
        ("[" * 60_000, "not valid JSON"),
        (" " * 70_000, "shorter"),
        ("", "empty"),
        ("[4]", "one JSON object"),
        ('{"trust": 4, "respect": NaN}', "respect is nan"),
        ('{"trust": 1e999}', "finite number from 1 to 10"),
        *[
            ({"trust": 4, "impression": "Kind.", "respect": score}, "respect is ")
            for score in ("high", "inf", "", "+1", True, [4], 10**400)
        ],
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_cannot_be_read_changes_nothing_and_says_why(arguments, words):
    mira = five_axes()
    before = snapshot(mira)
    receipt = mira.apply_evaluation(arguments)
    assert not receipt.ok and words in receipt.error and "Send " in receipt.error
    assert snapshot(mira) == before


@pytest.mark.parametrize(("start", "score"), [(60, "+5"), (60, " +65"), (-40, "+5")])
def test_a_sign_that_may_mean_a_change_is_refused(start, score):
    bram = classic(start)
    assert "not the change" in bram.apply_evaluation({"affinity": score}).error
    assert bram.value == start


def test_a_sign_is_taken_where_it_leaves_no_doubt():
    assert classic(0).apply_evaluation({"affinity": "+5"}).changes == {"affinity": 5}
    assert classic(0).apply_evaluation({"affinity": "-5"}).changes == {"affinity": -5}
    mira = five_axes()
    mira.set_axis("trust", 8)
    assert not mira.apply_evaluation({"trust": "-1"}).ok


def test_a_mistake_of_the_caller_raises():
    with pytest.raises(RelationshipError, match="Use a dictionary or JSON text"):
        five_axes().apply_evaluation(None)
    with pytest.raises(RelationshipError, match="Did you mean 'trust'"):
        five_axes().apply_evaluation({}, {"trsut": 2})


def test_scores_keep_to_the_range_and_the_step():
    mira = five_axes()
    receipt = mira.apply_evaluation({"trust": 10, "affection": -4, "respect": 3, "love": 9})
    assert axes(mira) == (4, 1, 3, 2, 2)
    assert receipt.notes == ("unknown_key:love", "step:trust", "range:affection")
    mira.set_axis("trust", 9)
    assert mira.apply_evaluation({"trust": 1}).changes == {"trust": -2}
    assert five_axes(evaluation_step=0).apply_evaluation({"trust": 99}).changes == {"trust": 8}


def stepped(step=5, **settings):
    return playing(presets.companion().replace(evaluation_step=step), **settings)


def test_the_step_limits_a_score_and_deeds_together():
    wren = stepped()
    start = wren.get_axis("trust")
    receipt = wren.apply_evaluation({"trust": 100, "deeds": ["keep_promise", "open_up"]})
    assert wren.get_axis("trust") - start == receipt.changes["trust"] == 5
    assert "step:trust" in receipt.notes
    assert wren.apply_evaluation({"trust": 0, "deeds": ["lie", "evade"]}).changes["trust"] == -5


def test_the_step_holds_under_a_multiplier():
    bram = classic()
    bram.add_modifier("charm", 0, gain_scale=2)
    receipt = bram.apply_evaluation({"affinity": 10})
    assert causes(receipt) == [("base", 10), ("modifier", 10), ("step", -5)]


def test_a_faction_takes_its_share_of_one_step():
    world = World()
    deeds = [Deed(name=name, changes={"affinity": 12}) for name in ("bow", "sing")]
    guild = world.add_character("guild")
    profile = presets.classic().replace(deeds=deeds)
    bram = world.add_character("bram", faction="guild", profile=profile)
    bram.apply_evaluation({"affinity": 100, "deeds": ["bow", "sing"]})
    assert (bram.value, guild.value) == (15, 15 / 4)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_no_evaluation_moves_an_axis_more_than_a_step(data):
    wren = stepped(agreeableness=1, openness=1)
    wren.add_modifier("charm", 0, gain_scale=1.5)
    scores = st.dictionaries(st.sampled_from(["trust", "affection"]), st.integers(-20, 120))
    deeds = st.lists(st.sampled_from(fields(wren)["deeds"]["items"]["enum"]), max_size=6)
    for _ in range(3):
        receipt = wren.apply_evaluation(data.draw(scores) | {"deeds": data.draw(deeds)})
        if "repair" not in dict(causes(receipt)):
            assert all(abs(change) <= 5 for change in receipt.changes.values())


def test_an_apology_gives_back_what_the_rift_took_whatever_the_step():
    told, judged = stepped(2), stepped(2)
    for wren in (told, judged):
        wren.perform("lie")
    returned = told.perform("sincere_apology").changes
    assert judged.apply_evaluation({"deeds": ["sincere_apology"]}).changes == returned
    assert max(returned.values()) > 2


def test_scores_take_the_path_of_any_change():
    world = World()
    guild = world.add_character("guild", daily_gain_limit=100)
    bram = world.add_character("bram", faction="guild", daily_gain_limit=10)
    assert causes(bram.apply_evaluation({"affinity": "+100"})) == [
        ("base", 15),
        ("daily_limit", -5),
    ]
    assert guild.value == 15 / 4
    mira = five_axes()
    mira.set_ceiling("strangers")
    mira.apply_evaluation({"trust": 4, "affection": 4})
    assert mira.tier == "strangers"


def test_repeating_the_prompts_rounded_figure_moves_nothing():
    bram = classic(start=1 / 3)
    assert "affinity: 0.333 " in bram.get_prompt()
    assert bram.apply_evaluation({"affinity": 0.333}).changes == {}


def test_scores_can_count_from_what_the_model_was_shown():
    mira = five_axes()
    mira.apply_deed(0.5)
    mira.apply_evaluation({"affection": 3}, {"affection": 2})
    assert mira.get_axis("affection") == 3.5


def test_named_deeds_are_one_exchange_and_each_counts_once():
    wren = companion()
    receipt = wren.apply_evaluation({"deeds": ["make_laugh", "Make Laugh", "hug", "keepPromise"]})
    assert receipt.changes == {"affection": 7, "trust": 4}
    assert receipt.notes == ("unknown_deed:hug",)
    assert len(wren.get_history()) == len(wren.get_mood_timeline()) == 1
    wren.apply_evaluation({"deeds": "lie, evade"})
    assert (wren.get_axis("trust"), wren.get_rift_stage()) == (40, "hurt")


@pytest.mark.parametrize("deeds", [[], ["recall"]])
def test_recalling_pays_only_for_a_memory_already_held(deeds):
    wren = companion()
    early = wren.apply_evaluation({"deeds": deeds, "remember": "Tea.", "recalled": 1})
    assert (early.changes, early.notes) == ({}, ("no_such_memory",))
    receipt = wren.apply_evaluation({"deeds": deeds, "recalled": "1"})
    assert receipt.changes == {"trust": 6, "affection": 6}
    assert memories.held(wren._read())[0].recalls == 1


def test_without_a_recall_deed_recalling_keeps_a_memory_longer():
    mira = five_axes(memory_limit=2)
    for arguments in ({"remember": "a"}, {"remember": "b", "recalled": 1}, {"remember": "c"}):
        mira.apply_evaluation(arguments)
    assert [memory["text"] for memory in mira.get_memories()] == ["a", "c"]
    assert mira.apply_evaluation({"recalled": 2}).notes == ("no_such_memory",)


def test_a_memory_is_kept_once_and_before_any_signal():
    mira = five_axes()
    seen, heard = [], record(mira, "memories_changed")
    mira.on("milestone_reached", lambda _: seen.append(mira.get_prompt()))
    arguments = {"affection": 4, "remember": {"Text": "Tea.", "emotion": "joy"}, "desires": "More."}
    mira.apply_evaluation(arguments)
    assert 'felt as "joy": "Tea."' in seen[0] and '"More."' in seen[0]
    assert mira.apply_evaluation(arguments).notes == ("already_remembered",)
    assert len(heard) == len(mira.get_memories()) == 1


def test_a_field_of_the_wrong_kind_is_noted_and_the_rest_counts():
    receipt = five_axes().apply_evaluation({"trust": 3, "desires": 5, "recalled": "the tea"})
    assert (receipt.changes, receipt.notes) == (
        {"trust": 1},
        ("ignored:recalled", "ignored:desires"),
    )


KEYS = st.sampled_from([*FIVE, *SHARED, "affinity", "deeds", "text", "emotion", "name", "x"])
ANY_JSON = st.recursive(
    st.none()
    | st.integers()
    | st.floats()
    | st.sampled_from(["lie", "recall", "talk", "", "7", "\0\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(presets.NAMES),
    st.lists(st.dictionaries(KEYS, ANY_JSON, max_size=4), max_size=3),
)
def test_any_json_is_survived_and_the_preview_is_true(name, evaluations):
    mira = playing(presets.named(name))
    for arguments in map(json.dumps, evaluations):
        before, values = snapshot(mira), axes(mira)
        preview = mira.preview_evaluation(arguments)
        assert snapshot(mira) == before
        assert mira.apply_evaluation(arguments) == preview
        assert preview.ok or snapshot(mira) == before
        moves = [preview.changes.get(axis.name, 0) for axis in mira.profile.axes]
        assert axes(mira) == pytest.approx([a + b for a, b in zip(values, moves, strict=True)])
