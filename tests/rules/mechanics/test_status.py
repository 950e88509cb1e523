import pytest

from relationship_meter import RelationshipError, World, presets
from rules.saves.games import loaded
from rules.scenes import causes, playing, record, world_of


def villager(mode="", value=0):
    return World().add_character(
        "ann", profile=presets.courtship(), mode=mode, starting_values={"friendship": value}
    )


@pytest.mark.parametrize(
    ("mode", "ceiling", "top", "at_top", "below"),
    [
        ("villager", "hearts_10", 2749, 0, 2),
        ("suitor", "hearts_8", 2249, 0, 2),
        ("dating", "hearts_10", 2749, 0, 10),
        ("married", "", 3749, 20, 20),
    ],
)
def test_the_courtship_modes(mode, ceiling, top, at_top, below):
    ann = villager(mode)
    ann.apply_deed(9999, contact=False)
    assert (ann.value, ann.get_standing()["ceiling"], ann.ceiling) == (top, ceiling, ceiling)
    ann.advance_days(1)
    assert ann.value == top - at_top
    ann.set_value(1999)
    ann.advance_days(1)
    assert ann.value == 1999 - below


def test_a_spouse_takes_a_gift_every_day_at_half_its_worth():
    ann = villager("married")
    reactions = []
    for _ in range(7):
        reactions += [ann.give_gift("bun"), ann.give_gift("bun")]
        ann.advance_days(1)
    assert (reactions, ann.value) == (["neutral", "refused"] * 7, 70)
    assert causes(ann.preview_gift("bun")) == [("base", 20), ("mode", -10)]


def test_a_marriage_is_saved_outranks_the_declaration_and_ends_with_the_game():
    ann = villager("suitor")
    world, heard = world_of(ann), record(ann, "mode_changed")
    single = world.save_state()
    ann.set_mode("married")
    married = world.save_state()
    world.add_character("ann", ann.settings.replace(mode="dating"))
    assert (ann.get_mode(), loaded(married).get("ann").get_mode()) == ("married", "married")
    world.load_state(single)
    assert ann.get_mode() == "dating"
    world.load_state(married)
    ann.set_mode("")
    ann.set_mode("married")
    world.reset()
    assert (ann.get_mode(), [mode for _, mode in heard]) == (
        "dating",
        ["married", "dating", "married"],
    )


def test_a_played_mode_waits_while_the_profile_lacks_it():
    ann = villager()
    ann.set_mode("married")
    playing(presets.hearts(), world=world_of(ann), name="ann")
    assert ann.get_mode() == ""
    assert playing(presets.courtship(), world=world_of(ann), name="ann").get_mode() == "married"


def test_an_unknown_mode_is_refused():
    with pytest.raises(RelationshipError, match="Did you mean 'married'"):
        villager().set_mode("maried")


def test_a_mode_gives_every_player_the_ceiling_in_every_game():
    world = world_of(villager("suitor"))
    world.reset()
    assert [world.get("ann", each).ceiling for each in ("player", "player2")] == ["hearts_8"] * 2


def test_the_lower_of_two_ceilings_holds():
    ann = villager("suitor")
    heard = record(ann, "ceiling_changed")
    ann.set_ceiling("hearts_9")
    assert (ann.ceiling, heard) == ("hearts_8", [])
    ann.set_mode("married")
    assert (ann.ceiling, len(heard)) == ("hearts_9", 1)


def test_heart_events_wait_in_order_across_a_save():
    ann = villager(value=400)
    assert ann.take_milestone() == ""
    ann.apply_deed(1200)
    assert ann.take_milestone() == "hearts_2"
    ann = loaded(world_of(ann).save_state()).get("ann")
    ann.set_value(0)
    assert [ann.take_milestone() for _ in range(3)] == ["hearts_4", "hearts_6", ""]


def test_starting_values_work_under_any_profile():
    world = World()
    wren = world.add_character("wren", profile=presets.companion(), starting_values={"trust": 10})
    assert (wren.get_axis("trust"), wren.get_axis("affection")) == (10, 50)
    assert world.add_character("bram", starting_values={"affinity": 40}).tier == "friendly"
    for starts, words in (({"trsut": 1}, "Did you mean 'trust'"), ({"trust": 101}, "0 to 100")):
        with pytest.raises(RelationshipError, match=words):
            world.update_character("wren", starting_values=starts)
