"""A save outlives changes to the game's rules, and to this addon."""

import json

import pytest

import relationship_meter
from relationship_meter import Axis, Gate, Profile, Tier, World, presets
from relationship_meter.rules.mechanics import modifiers, promises
from relationship_meter.rules.saves import cast_entries, documents, states
from rules.saves.games import FIXTURE, exact_state, fixture_data, loaded
from rules.scenes import axes, companion, world_of

FORMAT_2 = FIXTURE.with_name("format_2.json")
FORMAT_3 = FIXTURE.with_name("format_3.json")

FIRST = Profile(
    axes=[Axis(name="trust", daily_gain_limit=90), Axis(name="awe", weight=0)],
    tiers=[Tier(name="cold"), Tier(name="warm", enter_at=50, gap=10)],
    gates=[Gate(name="shop", at=70)],
)
SECOND = Profile(
    axes=[Axis(name="fear", start=7, weight=0), Axis(name="trust", maximum=60)],
    tiers=[Tier(name="cold"), Tier(name="fond", enter_at=55)],
)


def first_save():
    world = World()
    world.add_character("ann", profile=FIRST).apply_changes({"trust": 80, "awe": 12.5})
    world.add_character("cut", profile=FIRST).apply_deed(3)
    world.get("ann", "ally").apply_deed(75)
    return world.save_state()


def updated(data, profile):
    world = World()
    world.add_character("ann", profile=profile)
    world.load_state(data)
    return world


def test_the_present_rules_win_whether_declared_before_or_after():
    after = loaded(first_save())
    after.add_character("ann", profile=SECOND)
    for world in (updated(first_save(), SECOND), after):
        assert (axes(world.get("ann")), world.get("ann").tier) == ((7, 60), "fond")
        assert axes(world.get("ann", "ally")) == (7, 60)


def test_a_missing_axis_and_character_are_kept_for_the_next_save():
    world = updated(updated(first_save(), SECOND).save_state(), FIRST)
    ann = world.get("ann")
    assert (axes(ann), ann.get_trend("awe"), ann.tier) == ((80, 12.5), 1, "warm")
    assert ann.is_open("shop")
    assert world.get("cut").value == 3


def test_one_relationship_loads_under_its_present_rules():
    ann = World().add_character("ann", profile=SECOND)
    ann.load_state(loaded(first_save()).get("ann").save_state())
    assert (axes(ann), ann.tier, ann.save_state()["values"]["awe"]) == ((7, 60), "fond", 12.5)


def test_passing_through_other_rules_and_a_save_loses_nothing():
    wren = companion()
    wren.set_value(61)
    wren.apply_deed(4)
    wren.perform("lie")
    assert (wren.value, wren.tier, wren.get_rift_stage()) == (57, "warm", "hurt")
    between = World()
    between.add_character("wren")
    between.load_state(world_of(wren).save_state())
    assert between.get("wren").get_rift_stage() == "none"
    back = loaded(between.save_state()).add_character("wren", wren.settings)
    assert exact_state(back) | {"spare": None, "ledger": None} == exact_state(wren)
    assert back.explain() == wren.explain()


def test_an_allowance_set_aside_does_not_outlast_its_day():
    wren = companion()
    wren.apply_deed(20)
    world = world_of(wren)
    world.add_character("wren")
    world.advance_days(1)
    assert loaded(world.save_state()).add_character("wren", wren.settings).apply_deed(5) == 5


# Never edit the fixture or what is expected of it: players have such files.


@pytest.fixture
def old_game():
    world = World()
    world.load_file(FIXTURE)
    return world


def test_format_1_opens(old_game):
    assert {name: (old_game.get(name).value, old_game.get(name).tier) for name in EXPECTED} == (
        EXPECTED
    )
    assert (
        old_game.day,
        old_game._registry.play.clock.progress,
        old_game._registry.play.clock.reading,
    ) == (12, 0.375, 41)
    wren, ivy = old_game.get("wren"), old_game.get("ivy")
    assert (wren.get_rift_stage(), wren.get_mood_name()) == ("proving", "exuberant")
    assert [memory["id"] for memory in wren.get_memories()] == [1, 3]
    assert wren.get_memories()[1]["text"] == "They like rain. 🌧"
    assert (len(wren.get_mood_timeline()), wren.get_history()[-2].notes) == (7, ("rushed",))
    assert (ivy.opening_tier, ivy.has_reached("thaw")) == ("strangers", True)
    assert "To see the sea." in ivy.get_prompt()
    assert old_game.get("bram", "wren").value == 35


EXPECTED = {
    "guild": (5, "neutral"),
    "bram": (34, "friendly"),
    "wren": (53, "cordial"),
    "ivy": (5.375, "close"),
    "Zoë 村": (734, "hearts_2"),
    "hermit": (26, "wary"),
    "rook": (1027.015625, "afraid"),
}


def test_format_1_plays_on(old_game):
    bram, zoe, hermit = map(old_game.get, ("bram", "Zoë 村", "hermit"))
    assert (bram.apply_deed(5), bram.ceiling, old_game.get("guild").value) == (0, "friendly", 7.5)
    assert (zoe.give_gift("honey"), old_game.get("wren").remember("new")) == ("refused", 5)
    returns = []
    hermit.on("target_returned", returns.append)
    hermit.visit()
    old_game.advance_days(3)
    assert (returns, bram.value, zoe.give_gift("honey")) == ([71], 33.5, "loved")
    assert axes(old_game.add_character("rook", profile=presets.five_axes()))[:2] == (6, 6.5)


def as_before_format_3(data):
    """Without what format 3 has added, which is worked out from the rest."""
    del data["characters"]
    for entry in data["relationships"]:
        entry.pop("own_rules", None)
        entry.pop("ended_promises", None)
        for axis, by_kind in entry.get("reasons", {}).items():
            entry["reasons"][axis] = {k: n for texts in by_kind.values() for k, n in texts.items()}
        for row in entry.get("history", []):
            extras = {k: v for k, v in (row[4:] or [{}])[0].items() if k not in ("kind", "source")}
            row[4:] = [extras] if extras else []
    return data


def test_format_1_loses_nothing_in_format_3(old_game):
    old, new = fixture_data(), as_before_format_3(old_game.save_state())
    for entry in new["relationships"]:
        entry.pop("reasons", None)
    assert new | {"format": 1, "written_at": old["written_at"]} == old


def test_format_1_has_taken_its_milestones_and_explains_the_rest_as_earlier(old_game):
    assert old_game.get("ivy").take_milestone() == ""
    assert [(line["reason"], line["amount"]) for line in old_game.get("bram").explain()] == [
        ("earlier", 35),
        ("trampled the beans", -10),
        ("mended the fence", 9),
    ]


def test_format_2_plays_on():
    world = World()
    world.load_file(FORMAT_2)
    ann = world.get("ann")
    assert (ann.value, ann.get_mode(), ann.take_milestone()) == (1610, "married", "hearts_4")
    assert (ann.has_done("flood"), ann.is_memory_verbatim(1)) == (True, False)
    assert world.opinions_about("moss") == {"bram": 10, "guild": -7, "ann": 400}
    world.advance_days(4)
    assert [tuple(line.values()) for line in ann.explain()] == [
        ("rescue", 1200, -1, "deed"),
        ("start", 400, -1, "start"),
        ("broken:fence", -200, -1, "promise"),
        ("fade", -60, -1, "fade"),
        ("forgot the goats", -56, 56, "modifier"),
        ("melon", 50, -1, "deed"),
        ("talk", 20, -1, "deed"),
    ]


def test_format_2_loses_nothing_in_format_3():
    old = json.loads(FORMAT_2.read_bytes())
    new = as_before_format_3(loaded(old).save_state())
    assert new | {"format": 2, "written_at": old["written_at"]} == old


def test_a_start_that_format_2_ignored_beside_a_profile_still_does_nothing():
    old = json.loads(FORMAT_2.read_bytes())
    for rules in old["rules"]:
        rules |= {"starting_value": -90} if "profile" in rules else {}
    assert loaded(old).get("ivy", "stranger").value == 2


def test_format_3_is_written_as_it_was_read():
    data = json.loads(FORMAT_3.read_bytes())
    assert loaded(data).save_state() | {"written_at": data["written_at"]} == data


def test_format_3_plays_on():
    world = World()
    world.add_character("ghost")
    world.load_file(FORMAT_3)
    kai = world.get("kai")
    assert (kai.value, kai.tier, kai.get_promotion()) == (20, "neutral", "sworn")
    assert (kai.get_data("debts"), world.get_world_data("chapter")) == ({"ale": 3, "note": None}, 2)
    assert (kai.get_known_tastes(), kai.give_gift("eel")) == ({"tea": "loved"}, "hated")
    assert (world.has_character("ghost"), world.is_retired("rip")) == (False, True)
    assert (world.get_stance("town", "guild"), world.get("town", "kai").tier) == (-0.25, "hearts_0")
    assert (world.get("dad", "son").value, world.get("dad").value) == (80, 0)


def test_the_fixture_uses_every_key():
    data = json.loads(FORMAT_3.read_bytes())
    entries, cast = data["relationships"], data["characters"]
    assert set(data) == set(documents.WORLD_KEYS)
    assert set().union(*entries) == {*states.KEYS, *documents.PLACE_KEYS}
    assert set().union(*cast) == set(cast_entries.KEYS)
    stances = [stance for each in cast for stance in each.get("stances", {}).values()]
    assert set().union(*stances) == set(cast_entries.STANCE_KEYS)
    for key, known in (("modifiers", modifiers.SAVED_KEYS), ("promises", promises.SAVED_KEYS)):
        assert set().union(*[each for entry in entries for each in entry.get(key, [])]) == {*known}


def test_the_defaults_that_format_1_leaves_out_never_change():
    pinned = json.loads(FIXTURE.with_name("format_1_defaults.json").read_bytes())
    for name, fields in pinned.items():
        record = getattr(relationship_meter, name)
        defaults = record.__new__(record).to_dict()
        assert {field: defaults[field] for field in fields} == fields


def test_the_manual_has_every_key_and_its_example_loads():
    manual = (FIXTURE.parents[3] / "docs/contributing/save-format.md").read_text(encoding="utf-8")
    assert [
        key
        for key in (*documents.WORLD_KEYS, *cast_entries.KEYS, *states.KEYS, *documents.PLACE_KEYS)
        if f"`{key}`" not in manual
    ] == []
    example = json.loads(manual.split("```json")[1].split("```")[0])
    assert loaded(example).get("bram").tier == "friendly"
