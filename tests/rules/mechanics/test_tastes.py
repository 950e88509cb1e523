import pytest

from relationship_meter import Personality, RelationshipError, World
from rules.saves.games import loaded
from rules.scenes import classic, record, world_of

EVERYONE = Personality(loved=["pearl"], hated=["fish", "weeds"], values={"Mercy": 2, "greed": -4})


@pytest.mark.parametrize(
    ("item", "tags", "reaction"),
    [
        ("weeds", [], "neutral"),
        ("pearl", ["gem"], "loved"),
        ("ruby", ["gem"], "disliked"),
        ("carp", ["fish", "food"], "liked"),
        ("carp", ["fish"], "hated"),
        ("rock", [], "neutral"),
    ],
)
def test_own_item_then_inherited_item_then_own_tag_then_inherited_tag(item, tags, reaction):
    own = Personality(neutral=["Weeds"], disliked=["gem"], liked=["food"], inherits=EVERYONE)
    bram = classic(personality=own)
    assert loaded(world_of(bram).save_state()).get("bram").give_gift(item, tags) == reaction


def test_what_is_inherited_is_saved_once():
    world = World()
    for name in "abc":
        world.add_character(name, personality=Personality(liked=[name], inherits=EVERYONE))
    assert [each.get("inherits") for each in world.save_state()["personalities"]] == [None, 0, 0, 0]


def test_a_chain_of_inheritance_has_a_limit():
    personality = EVERYONE
    for _ in range(15):
        personality = Personality(inherits=personality)
    with pytest.raises(RelationshipError, match="more than 16"):
        Personality(inherits=personality)


def party():
    world = World()
    world.add_character("wren", personality=Personality(values={"mercy": 6}, inherits=EVERYONE))
    world.add_character("rook", personality=Personality(values={"mercy": -3}))
    world.add_character("moss")
    return world


def test_each_of_a_party_judges_by_its_own_values():
    world = party()
    seen = []
    world.get("wren").on("value_changed", lambda *_: seen.append(world.get("rook").value))
    receipts = world.react(["wren", "rook", "moss"], ["mercy", "greed"])
    assert {name: (r.reaction, r.changes, r.reason) for name, r in receipts.items()} == {
        "wren": ("approves", {"affinity": 2}, "mercy, greed"),
        "rook": ("disapproves", {"affinity": -3}, "mercy, greed"),
    }
    assert (world.get("moss").has_met, seen) == (False, [-3])


def test_approval_is_shown_even_when_the_limit_cuts_it():
    world = party()
    world.get("wren").apply_deed(15)
    heard = record(world, "receipt_issued")
    world.react(["wren"], ["mercy"])
    assert [(each[3].reaction, each[3].changes) for each in heard] == [
        ("approves", {"affinity": 0})
    ]


def test_a_reaction_takes_a_deeds_options_and_refuses_a_stranger_whole():
    world = party()
    for _ in range(2):
        world.react(["wren"], ["mercy"], once="spared", scale=2)
    with pytest.raises(RelationshipError, match="Unknown character"):
        world.react(["wren", "nobody"], ["mercy"])
    assert world.get("wren").value == 12
