"""What happens to characters in one game is saved with it, and ends with it."""

import pytest

from relationship_meter import RelationshipError, World, presets
from rules.saves.games import loaded, through_json
from rules.scenes import Meter, record
from rules.sync.table import Table


@pytest.fixture
def world():
    world = World()
    for name in ("guards", "thieves"):
        world.add_character(name)
    world.add_character("bram", faction="guards", personality={"loved": ["bun"]})
    world.set_stance("guards", "thieves", -0.5)
    return world


def test_a_spawned_character_belongs_to_one_game(world):
    before = world.save_state()
    world.spawn_character("baby", profile=presets.hearts(), starting_value=300)
    after = through_json(world.save_state())
    assert loaded(after).get("baby").tier == "hearts_1"
    for end in (world.reset, lambda: world.load_state(before)):
        world.load_state(after)
        assert world.has_character("baby")
        end()
        assert not world.has_character("baby")


def test_an_id_in_use_is_refused_with_the_fix(world):
    with pytest.raises(RelationshipError, match=r"'bram' is in use.*update_character"):
        world.spawn_character("bram")


def test_a_defection_is_saved_and_a_patch_still_reaches_the_other_fields(world):
    world.update_character("bram", faction="thieves")
    save = world.save_state()
    world.reset()
    assert world.get_settings("bram").faction == "guards"
    world.add_character("bram", faction="guards", daily_gain_limit=40)
    world.load_state(save)
    settings = world.get_settings("bram")
    assert (settings.faction, settings.daily_gain_limit) == ("thieves", 40)


def test_each_level_of_precedence_outranks_the_last(world):
    world.add_character("bram", enter_at=40, tier_gap=1, daily_gain_limit=1, decay_per_day=1)
    world.add_character("bram", target_id="bo", tier_gap=2, daily_gain_limit=2, decay_per_day=2)
    pair = Meter(world, "bram", "bo", daily_gain_limit=3, decay_per_day=3).relationship
    world.update_character("bram", decay_per_day=4)
    rules = pair.settings
    assert (rules.enter_at, rules.tier_gap, rules.daily_gain_limit) == (40, 2, 3)
    assert rules.decay_per_day == 4


def test_a_peace_is_play(world):
    world.update_stance("guards", "thieves", 0)
    save = world.save_state()
    world.get("guards").apply_deed(10)
    assert (world.get_stance("guards", "thieves"), world.get("thieves").value) == (0, 0)
    world.reset()
    assert world.get_stance("guards", "thieves") == -0.5
    world.load_state(save)
    assert world.get_stance("guards", "thieves") == 0


def test_a_removed_character_is_back_in_an_earlier_save_with_its_stances(world):
    earlier = world.save_state()
    world.remove_character("thieves")
    later = world.save_state()
    with pytest.raises(RelationshipError, match=r"was removed.*add_character"):
        world.get("thieves")
    world.load_state(earlier)
    assert world.get_stance("guards", "thieves") == -0.5
    world.load_state(later)
    assert not world.has_character("thieves")
    world.add_character("thieves")
    assert world.get_stance("guards", "thieves") == 0


def test_a_retired_character_reads_as_it_was_and_takes_part_in_nothing(world):
    bram, guards = world.get("bram"), world.get("guards")
    bram.set_value(50), bram.make_promise("fence", 1), world.get("guards", "bram").set_value(20)
    world.start_rumour("thief", -10, ["bram"])
    heard = record(bram, "promise_ended", "value_changed", "gift_received")
    world.set_retired("bram", True)
    assert (bram.apply_deed(9), bram.last_receipt.notes) == (0, ("retired",))
    assert (bram.give_gift("bun"), guards.value, bram.get_promises()) == ("refused", 0, [])
    assert world.gossip("bram", "thieves") == []
    assert world.get("guards", "bram").value == 20
    world.get("thieves").apply_deed(-50, seen_by=["bram"])
    world.advance_days(30)
    world.add_character("bram", faction="guards")
    assert (bram.value, heard, loaded(world.save_state()).is_retired("bram")) == (40, [], True)
    with pytest.raises(RelationshipError, match=r"retired.*is_retired"):
        bram.make_promise("fence", 1)


def test_a_character_that_returns_has_not_faded_but_its_rumours_have_ended(world):
    bram = world.get("bram")
    bram.set_value(50), world.start_rumour("thief", -10, ["bram"])
    world.set_retired("bram", True), world.advance_days(30), world.set_retired("bram", False)
    assert bram.value == 50
    world.advance_days(1)
    assert bram.value == 48


def test_a_retired_faction_takes_no_share(world):
    world.set_retired("guards", True)
    world.get("bram").apply_deed(8)
    assert world.opinions_about("player") == {"bram": 8, "guards": 0, "thieves": 0}


def test_one_relationship_starts_over(world):
    bram, other = world.get("bram"), world.get("bram", "p2")
    bram.apply_deed(8, once="well"), bram.set_data("x", 1), other.apply_deed(4)
    heard = record(bram, "state_loaded", "value_changed")
    bram.start_over()
    assert (bram.value, bram.has_done("well"), bram.get_data("x")) == (0, False, None)
    assert (heard, other.value, world.get("guards").value) == ([("state_loaded",)], 4, 2)


def test_opinions_are_highest_first_and_ties_keep_the_order_asked_for(world):
    world.get("bram", "thieves").set_value(-5), world.get("bram", "guards").set_value(5)
    assert list(world.opinions_of("bram").items()) == [("guards", 5), ("thieves", -5)]
    assert list(world.opinions_of("bram", ["z", "thieves", "a"])) == ["z", "a", "thieves"]
    assert list(world.opinions_about("guards", ["thieves", "bram"])) == ["bram", "thieves"]


def test_a_listener_hears_a_first_change_made_through_an_earlier_look_up(world):
    earlier, later = world.get("bram", "p2"), world.get("bram", "p2")
    heard = record(later, "value_changed")
    earlier.apply_deed(4)
    assert heard == [("value_changed", 0, 4)]


def test_a_preview_of_a_removal_keeps_a_character_that_has_a_live_meter(world):
    Meter(world, "bram", "p2"), world.get("bram").apply_deed(4)
    before = world.save_state()
    world.preview(lambda: world.remove_character("bram"))
    assert world.save_state() == before


def test_only_idle_pairs_that_hold_nothing_are_forgotten(world):
    for target in ("faded", "fond", "noted", "lately"):
        world.get("thieves", target).apply_deed(15 if target == "fond" else 2)
    world.get("thieves", "noted").set_data("debt", 3)
    world.advance_days(5)
    world.get("thieves", "lately").visit()
    assert world.forget_idle_pairs(5) == 1
    assert set(world.opinions_of("thieves")) == {"fond", "noted", "lately"}


def test_a_relationship_loaded_into_another_game_takes_its_date(world):
    world.advance_days(50)
    bram = world.get("bram")
    bram.make_promise("fence", 3), bram.add_modifier("charm", 5, days=4)
    anew = World().add_character("bram", personality={"birthday": 1})
    anew.load_state(bram.save_state())
    assert anew.get_standing()["is_birthday"]
    assert (anew.get_promises()[0]["days_left"], anew.get_modifiers()[0]["days_left"]) == (3, 4)


def test_a_preview_names_everyone_that_a_choice_reaches(world):
    foreseen = world.preview(lambda: world.get("bram").apply_deed(-40, seen_by=["thieves"]))
    assert [(r.character_id, r.kind, r.source_id, r.changes["affinity"]) for r in foreseen] == [
        ("bram", "deed", "", -40),
        ("guards", "share", "bram", -10),
        ("thieves", "share", "bram", 5),
        ("thieves", "witness", "bram", -12),
    ]


def test_a_snapshot_of_another_world_is_refused(world):
    with pytest.raises(RelationshipError, match="this world's snapshot"):
        world.restore(World().snapshot())


def test_snapshots_and_previews_nest(world):
    bram, inner = world.get("bram"), []

    def choice():
        bram.apply_deed(5)
        inner.append(world.snapshot())
        assert len(world.preview(lambda: bram.apply_deed(1))) == 3
        world.reset()

    outer = world.snapshot()
    bram.apply_deed(2)
    world.preview(choice)
    assert bram.value == 2
    for snapshot, value in ((inner[0], 7), (outer, 0), (inner[0], 7)):
        world.restore(snapshot)
        assert bram.value == value


def test_attitudes_and_sway_lie_on_top_and_store_nothing(world):
    world.add_character("duke", character_tags=["Noble"])
    rebel = {"attitudes": {"noble": -100}}
    world.add_character("wren", profile=presets.hearts(), starting_value=500, personality=rebel)
    world.update_character("wren", faction="guards", faction_sway=0.5)
    world.get("guards", "duke").set_value(20)
    stored, wren = len(world.save_state()["relationships"]), world.get("wren", "duke")
    lines = [(line["kind"], line["reason"], line["amount"]) for line in wren.explain()]
    assert lines == [("start", "start", 500), ("sway", "guards", 125), ("attitude", "Noble", -100)]
    heard = record(wren, "value_changed")
    world.update_character("duke", character_tags=[])
    assert (heard, wren.get_earned()) == ([("value_changed", 525, 625)], 500)
    assert len(world.save_state()["relationships"]) == stored


def test_sway_that_play_gave_one_pair_follows_the_faction(world):
    world.update_character("bram", target_id="p2", faction_sway=0.5)
    world.get("bram", "p2").visit()
    world.get("guards", "p2").set_value(40)
    assert world.get("bram", "p2").value == 20


def test_a_faction_that_the_server_removed_takes_no_share_in_a_clients_preview(world):
    world.remove_character("guards")
    client = World()
    client.add_character("guards")
    Table(world).join("player", client)
    foreseen = client.preview(lambda: client.get("bram").apply_deed(8))
    assert [each.character_id for each in foreseen] == ["bram"]
