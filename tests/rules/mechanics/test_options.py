import pytest

from relationship_meter import RelationshipError, World, presets
from relationship_meter.rules.base import shapes
from rules.saves.games import loaded
from rules.scenes import causes, classic, companion, playing, record, world_of


def farmer(world=None, **personality):
    return playing(presets.hearts(), world=world, **personality)


def test_an_event_counts_once_across_saves():
    bram = classic()
    assert (bram.has_done("rescue"), bram.apply_deed(10, once="rescue")) == (False, 10)
    world_of(bram).advance_days(1)
    bram = loaded(world_of(bram).save_state()).get("bram")
    assert (bram.has_done("rescue"), bram.apply_deed(10, once="rescue")) == (True, 0)
    assert bram.last_receipt.notes == ("already_done",)
    assert not bram.get_standing()["contacted_today"]
    assert bram.give_gift("bun", once="rescue") == "refused"


def test_an_event_that_did_not_count_can_be_tried_again():
    wren, ann = companion(), farmer()
    assert wren.perform("declare_love", once="proposal").notes == ("tier_too_low",)
    ann.give_gift("bun")
    assert ann.give_gift("ring", once="ring") == "refused"
    assert (wren.has_done("proposal"), ann.has_done("ring")) == (False, False)


def test_an_event_worth_nothing_is_still_done():
    bram = classic()
    bram.apply_deed(0, once="fair")
    assert (bram.has_done("fair"), bram.has_met) == (True, False)


def test_no_event_is_dropped_to_make_room():
    bram = classic()
    for number in range(shapes.MAX_ENTRIES):
        bram.apply_deed(0, once=str(number))
    with pytest.raises(RelationshipError, match="per_day"):
        bram.apply_deed(5, once="one more")
    assert (bram.value, loaded(world_of(bram).save_state()).get("bram").has_done("0")) == (0, True)


def test_scale_is_a_line_of_its_own():
    ann = farmer(loved=["melon"])
    ann.give_gift("melon", scale=1.25)
    assert causes(ann.last_receipt) == [("base", 20), ("taste", 60), ("scale", 20)]


def test_an_unlimited_reward_uses_no_allowance_and_reaches_the_faction():
    world = World()
    guild, bram = world.add_character("guild"), world.add_character("bram", faction="guild")
    assert (bram.apply_deed(80, unlimited=True), guild.value) == (80, 20)
    assert (bram.apply_deed(99), guild.value) == (15, 35)


def test_an_unlimited_reward_still_obeys_ceiling_rift_and_range():
    bram, wren = classic(), companion()
    bram.set_ceiling("neutral")
    wren.perform("lie")
    assert bram.apply_deed(80, unlimited=True) == 29
    assert wren.apply_changes({"trust": 9, "affection": 99}, unlimited=True).changes == {
        "trust": 0,
        "affection": 50,
    }


def test_an_unlimited_gift_or_deed_is_outside_the_counts():
    ann = farmer()
    assert [ann.give_gift("parcel", unlimited=True) for _ in range(3)] == ["neutral"] * 3
    ann.perform("talk", unlimited=True)
    assert (ann.give_gift("bun"), ann.perform("talk").changes) == ("neutral", {"friendship": 20})


def test_a_letter_spares_no_fade_and_is_no_meeting():
    world = World()
    guild, bram = world.add_character("guild"), world.add_character("bram", faction="guild")
    bram.apply_deed(12, contact=False)
    world.advance_days(1)
    assert (bram.value, bram.has_met, guild.value, guild.has_met) == (10, False, 1, False)


def test_every_receipt_is_issued_even_of_a_gain_cut_to_nothing():
    bram = classic(daily_gain_limit=0)
    own, everywhere = record(bram, "receipt_issued"), record(world_of(bram), "receipt_issued")
    bram.apply_deed(5)
    other = world_of(bram).get("bram", "moss")
    other.apply_deed(-1)
    assert own == [("receipt_issued", bram.last_receipt)]
    assert [each[1:] for each in everywhere] == [
        ("bram", "player", bram.last_receipt),
        ("bram", "moss", other.last_receipt),
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"onse": "x"}, "Did you mean 'once'"),
        ({"once": ""}, "not blank"),
        ({"scale": -1}, "from 0 to 1000"),
        ({"unlimited": 1}, "true or false"),
        ({"seen_by": ["nobody"]}, "Unknown character"),
    ],
)
def test_a_bad_option_is_refused_by_deeds_of_any_size_and_their_previews(options, words):
    bram = classic()
    for method in (bram.apply_deed, bram.preview_deed):
        for amount in (0, 5):
            with pytest.raises(RelationshipError, match=words):
                method(amount, **options)
    assert bram.get_history() == []
