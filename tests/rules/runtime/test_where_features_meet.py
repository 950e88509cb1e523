"""The right results where two features meet: ranges, ceilings, layers, reasons and pairs."""

import pytest

from relationship_meter import Axis, Deed, Personality, Profile, Tier, World, presets
from rules.scenes import Meter, record

HENCHMAN = Profile(
    axes=[Axis(name="loyalty", start=40), Axis(name="fear", weight=0)],
    tiers=[Tier(name="obedient")],
    deeds=[Deed(name="threaten", changes={"fear": 30, "loyalty": -5})],
)


@pytest.fixture
def world():
    return World()


# An amount is converted on its way from one character to another.


def test_a_share_is_suited_to_the_factions_range(world):
    town = world.add_character("town")
    world.add_character("wren", profile=presets.hearts(), faction="town").apply_deed(-200)
    assert town.value == -4


def test_an_axis_of_no_weight_reaches_only_its_namesake(world):
    gang, thugs = world.add_character("gang"), world.add_character("thugs", profile=HENCHMAN)
    grub = world.add_character("grub", profile=HENCHMAN, factions={"gang": 0.25, "thugs": 0.5})
    grub.perform("threaten")
    assert (gang.value, thugs.get_axis("fear")) == (-2.5, 15)


def test_a_rumour_is_suited_to_each_hearers_range(world):
    victim, _ = world.add_character("victim"), world.add_character("witness")
    farmer = world.add_character("farmer", profile=presets.hearts())
    ivy = world.add_character("ivy", profile=presets.five_axes())
    farmer.set_value(1000), ivy.set_value(9)
    victim.apply_deed(-60, "theft", ["witness"], rumour="thief")
    world.gossip("witness", "farmer"), world.gossip("witness", "ivy")
    assert (farmer.value, ivy.get_axis("affection")) == (887.5, 8.595)


def test_a_witness_is_indifferent_at_the_profiles_start(world):
    victim = world.add_character("victim", profile=presets.hearts())
    witness = world.add_character("witness", profile=presets.hearts(), witness_takes_sides=True)
    victim.set_value(1000), witness.set_value(1000)
    world.get("witness", "victim").perform("talk")
    victim.apply_deed(-400, "theft", ["witness"])
    assert witness.value == 1000 - 120 * (1 + 20 / 2500)


def test_all_that_one_deed_brings_a_faction_is_summed_before_its_limits(world):
    factions = [world.add_character(name) for name in ("guards", "thieves")]
    world.set_stance("guards", "thieves", -1), world.set_stance("thieves", "guards", -1)
    world.add_character("spy", factions={"guards": 1, "thieves": 1}).apply_deed(40)
    assert [each.value for each in factions] == [0, 0]


@pytest.mark.parametrize("way", ["witness", "rumour", "share", "stance"])
def test_nothing_that_spreads_makes_an_opinion_of_oneself(world, way):
    world.add_character("rogue")
    world.add_character("victim", faction="rogue" if way == "share" else "")
    world.set_stance("victim", "rogue", -1 if way == "stance" else 0)
    options = {"witness": {"seen_by": ["rogue"]}, "rumour": {"seen_by": ["rogue"], "rumour": "x"}}
    world.get("victim", "rogue").apply_deed(-100, **options.get(way, {}))
    assert world.get("rogue", "rogue").value == 0


# Whole numbers stay whole.


def test_a_ceiling_stops_on_a_whole_point(world):
    odile = world.add_character("odile", profile=presets.courtship(), mode="suitor")
    odile.apply_deed(5000)
    assert (odile.value, odile.tier) == (2249, "hearts_8")


def test_a_narrow_tiers_ceiling_stops_a_hundredth_short(world):
    ivy = world.add_character("ivy", profile=presets.five_axes())
    ivy.set_ceiling("strangers")
    ivy.apply_deed(5)
    assert (ivy.value, ivy.tier) == (2.99, "strangers")


def test_the_product_is_rounded_and_not_the_factor(world):
    bram = world.add_character("bram", daily_gain_limit=100)
    assert (bram.apply_deed(90, scale=1 / 3), bram.tier) == (30, "friendly")


# State and signals.


def test_a_disproved_rumour_leaves_no_tier_or_secret_behind(world):
    personality = Personality(secrets=["I sank the ferry."])
    fern = world.add_character("fern", profile=presets.companion(), personality=personality)
    fern.set_value(75), fern.add_modifier("charm", 2)
    world.start_rumour("hero", 20, ["fern"])
    assert "ferry" in fern.get_prompt()
    world.disprove("hero")
    assert (fern.tier, fern.is_open("secrets")) == ("warm", False)
    assert "ferry" not in fern.get_prompt()


def test_a_load_ends_a_conversation_that_the_save_did_not_have(world):
    bram, save = world.add_character("bram"), world.save_state()
    world.begin_conversation()
    world.load_state(save)
    bram.set_value(60)
    assert bram.opening_tier == "friendly"


def test_many_days_signal_a_tier_once_while_a_shared_promise_breaks(world):
    wren = world.add_character("wren", profile=presets.hearts())
    world.add_character("guild"), wren.set_value(510)
    world.add_character("bram", faction="guild").make_promise("fence", 60)
    heard = record(wren, "tier_changed")
    world.advance_days(200)
    assert heard == [("tier_changed", "hearts_2", "hearts_0")]


def test_a_day_does_not_change_a_modifier_that_never_ends(world):
    bram = world.add_character("bram", starting_value=90)
    bram.add_modifier("hero", 50)
    heard = record(bram, "modifiers_changed")
    world.advance_days(1)
    assert (bram.value, bram.get_earned(), heard) == (100, 88, [])


def test_a_trend_follows_a_rumour(world):
    bram = world.add_character("bram")
    bram.set_value(30)
    world.start_rumour("thief", -10, ["bram"])
    assert (bram.value, bram.get_trend("affinity")) == (20, -1)
    world.disprove("thief")
    assert bram.get_trend("affinity") == 1


def test_an_event_is_done_for_one_who_had_no_view_of_it(world):
    elf = world.add_character("elf", personality={"values": {"mercy": 5}})
    world.react(["elf"], ["greed"], once="quest")
    world.react(["elf"], ["mercy"], once="quest")
    assert elf.value == 0


def test_a_misspelt_tag_is_warned_of_once_with_the_near_name(world):
    world.add_character("elf", personality={"values": {"mercy": 5}})
    with pytest.warns(UserWarning, match="'mercey'.*'mercy'") as warned:
        world.react(["elf"], ["mercey"]), world.react(["elf"], ["mercey", "courage"])
    assert len(warned) == 1


def test_a_models_memories_do_not_push_out_the_games(world):
    fern = world.add_character("fern", profile=presets.companion())
    fern.remember("They mended my roof.")
    for number in range(80):
        fern.apply_evaluation({"remember": {"text": f"Chat {number}.", "emotion": "joy"}})
    assert fern.get_memories()[0]["text"] == "They mended my roof."


def test_small_deeds_do_not_push_a_broken_promise_out_of_the_prompt(world):
    bram = world.add_character("bram")
    bram.make_promise("fence", 0), world.advance_days(1)
    for _ in range(25):
        bram.apply_deed(0.1)
    assert "fence" in bram.get_prompt()


def test_the_step_limits_all_of_one_evaluation(world):
    fern = world.add_character("fern", profile=presets.companion().replace(evaluation_step=5))
    fern.apply_evaluation({"trust": 90, "deeds": ["keep_promise", "be_consistent"]})
    assert fern.get_axis("trust") == 55


# A reason is only text.


def test_a_deed_called_fade_is_not_the_fade(world):
    bram = world.add_character("bram")
    bram.apply_deed(5, "fade"), world.advance_days(2)
    assert [line["amount"] for line in bram.explain()] == [5, -2]
    assert [line["kind"] for line in bram.explain()] == ["deed", "fade"]


def test_a_deed_called_broken_breaks_no_promise(world):
    bram = world.add_character("bram")
    bram.apply_deed(-5, "broken:vase")
    assert "promise" not in bram.get_prompt().lower()


def test_a_returned_receipt_is_a_copy(world):
    bram, heard = world.add_character("bram"), []
    bram.on("receipt_issued", heard.append)
    receipts = [bram.apply_changes({"affinity": 5}, "swept"), bram.last_receipt, *heard]
    for receipt in [*receipts, *bram.get_history()]:
        receipt.reason = "edited"
    assert [line["reason"] for line in bram.explain()] == ["swept"]


# Settings land on the pair that they are for.


def test_a_row_for_the_player_marries_nobody_else(world, tmp_path):
    sheet = tmp_path / "cast.csv"
    sheet.write_text(
        "id,target_id,profile,start,mode\nada,,courtship,,\nada,player,,3000,married\n"
    )
    world.load_cast(sheet)
    pairs = [world.get("ada", target) for target in ("player", "p2")]
    assert [(each.value, each.get_mode()) for each in pairs] == [(3000, "married"), (0, "villager")]


def test_a_save_does_not_spread_one_pairs_declaration(world):
    world.add_character("ada", profile=presets.courtship())
    world.add_character("ada", target_id="p2", profile=presets.courtship(), mode="married")
    world.target_id = "p2"
    save, later = world.save_state(), World()
    for each in (world, later):
        each.load_state(save)
        modes = [each.get("ada", target).get_mode() for target in ("p2", "p3")]
        assert modes == ["married", "villager"]


def test_a_pairs_declaration_lies_on_its_characters(world):
    world.add_character("wren", profile=presets.hearts())
    pair = world.add_character("wren", {"target_id": "bo", "follow_clock": False})
    assert pair.tier == "hearts_0"


def test_a_meters_starting_value_applies_under_a_declared_profile(world):
    world.add_character("wren", profile=presets.hearts())
    wren = Meter(world, "wren", starting_value=40).relationship
    assert (wren.value, wren.tier) == (40, "hearts_0")


def test_a_meters_trait_leaves_the_declared_tastes(world):
    world.add_character("wren", personality={"loved": ["melon"]})
    wren = Meter(world, "wren", personality=Personality(openness=0.9)).relationship
    assert (wren.give_gift("melon"), wren.settings.personality.openness) == ("loved", 0.9)
