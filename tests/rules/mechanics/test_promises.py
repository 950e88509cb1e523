import pytest

from relationship_meter import RelationshipError, World, presets
from rules.scenes import classic, companion, playing, record, world_of


def test_a_promise_for_three_days_can_be_kept_on_the_third():
    wren = companion()
    heard = record(world_of(wren), "promise_ended")
    wren.make_promise("find the ring", 3)
    assert wren.has_met
    wren.advance_days(3)
    assert [(each["key"], each["days_left"]) for each in wren.get_promises()] == [
        ("find the ring", 0)
    ]
    receipt = wren.keep_promise("find the ring")
    assert (receipt.reason, receipt.changes) == ("kept:find the ring", {"trust": 4})
    assert (heard, wren.get_promises()) == ([("promise_ended", "wren", "find the ring", True)], [])


def test_it_breaks_as_the_fourth_passes_which_is_no_contact():
    wren = companion()
    heard = record(wren, "promise_ended")
    wren.make_promise("ring", 3)
    wren.advance_days(4)
    assert (heard, wren.get_axis("trust")) == ([("promise_ended", "ring", False)], 42)
    assert not wren.get_standing()["contacted_today"]
    with pytest.raises(RelationshipError, match="has_promise"):
        wren.keep_promise("ring")


def test_with_no_such_deeds_it_counts_as_a_liked_or_a_hated_gift():
    for one, kept, broken in ((classic(), 8, -12), (playing(presets.hearts()), 45, -40)):
        one.make_promise("visit", 1)
        assert one.get_promises() == [
            {"key": "visit", "days_left": 1, "kept": kept, "broken": broken}
            | {"by_waiting": False, "unlimited": False}
        ]


def test_its_outcomes_can_be_amounts_or_deeds():
    wren = companion()
    wren.make_promise("later", 5, kept=10)
    wren.make_promise("sooner", 0, broken="betray")
    assert [each["key"] for each in wren.get_promises()] == ["sooner", "later"]
    wren.advance_days(1)
    assert (wren.get_rift_stage(), wren.keep_promise("later").changes) == (
        "hurt",
        {"affection": 10},
    )


def test_the_faction_feels_a_broken_promise_from_that_day():
    world = World()
    guild = world.add_character("guild", decay_per_day=1)
    world.add_character("bram", faction="guild").make_promise("debt", 1, broken=-40)
    world.advance_days(5)
    assert (guild.value, guild.has_met, guild.last_receipt.day) == (-7, False, 2)


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        (("made", 1), {}, "already made"),
        (("new", -1), {}, "0 or more"),
        (("new", 1), {"kept": "hug"}, "Unknown deed"),
        (("new", 1), {"broke": -5}, "Did you mean 'broken'"),
    ],
)
def test_a_bad_promise_changes_nothing(arguments, options, words):
    wren = companion()
    wren.make_promise("made", 9)
    with pytest.raises(RelationshipError, match=words):
        wren.make_promise(*arguments, **options)
    assert [each["days_left"] for each in wren.get_promises()] == [9]
