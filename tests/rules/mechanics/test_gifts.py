import pytest

from relationship_meter import World, presets
from rules.scenes import causes, companion, playing, record

TASTES = {"loved": ["honey"], "liked": ["sweet"], "disliked": ["Sour "], "hated": ["fish"]}
GIFTS = ["honey", "sweet", "rock", "sour", "fish"]


@pytest.mark.parametrize(
    ("preset", "amounts"),
    [
        ("classic", [12, 8, 3, -6, -12]),
        ("companion", [6, 4, 1.5, -3, -6]),
        ("five_axes", [0.5, 0.333333, 0.125, -0.25, -0.5]),
        ("hearts", [80, 45, 20, -20, -40]),
    ],
)
def test_each_taste_has_its_amount_on_the_main_axis(preset, amounts):
    heard = []
    for item in GIFTS:
        wren = playing(presets.named(preset), **TASTES)
        if preset == "hearts":
            wren.set_value(100)
        wren.on("gift_received", lambda *arguments: heard.append(arguments))
        wren.give_gift(item)
        assert list(wren.last_receipt.changes) == [
            wren.profile.main_axis or wren.profile.axes[0].name
        ]
    reactions = ["loved", "liked", "neutral", "disliked", "hated"]
    assert heard == list(zip(GIFTS, reactions, amounts, strict=True))


@pytest.mark.parametrize(
    ("item", "tags", "reaction"),
    [
        ("honey", ["fish"], "loved"),
        ("pie", ["honey", "sour"], "disliked"),
        ("pie", ["sour", "fish"], "hated"),
        ("pie", ["sweet", "honey"], "loved"),
        ("  HONEY ", [], "loved"),
        ("pie", [" Sweet"], "liked"),
        ("pie", ["", "other"], "neutral"),
    ],
)
def test_which_taste_wins(item, tags, reaction):
    assert playing(presets.classic(), **TASTES).give_gift(item, tags) == reaction


def test_an_item_keeps_its_tags_through_a_reset():
    world = World()
    bram = playing(presets.classic(), world=world, **TASTES)
    world.set_item_tags("Bun", ["SWEET"])
    world.reset()
    assert (bram.give_gift("bun"), bram.give_gift("bun", ["fish"])) == ("liked", "hated")


def test_classic_has_no_counts_birthdays_or_repeats():
    bram = playing(presets.classic(), birthday=1)
    for _ in range(5):
        bram.give_gift("rock")
    assert bram.value == 15


def test_hearts_takes_one_gift_a_day_and_two_a_week():
    robin = playing(presets.hearts())
    heard = record(robin, "gift_received")
    reactions = []
    for days in (0, 0, 1, 1, 4, 1):
        robin.advance_days(days)
        reactions.append(robin.give_gift("rock"))
    assert reactions == ["neutral", "refused", "neutral", "refused", "refused", "neutral"]
    assert len(heard) == 3


def test_a_refused_gift_is_contact():
    robin = playing(presets.hearts())
    for _ in range(3):
        robin.give_gift("rock")
        robin.advance_days(1)
    assert (robin.value, robin.last_receipt.notes) == (40, ("gift_limit",))


def test_a_birthday_gift_counts_eight_times_past_the_weekly_limit():
    robin = playing(presets.hearts(), birthday=3, **TASTES)
    for _ in range(2):
        robin.give_gift("rock")
        robin.advance_days(1)
    assert robin.get_standing()["gifts_left"] == 1
    robin.give_gift("honey")
    assert causes(robin.last_receipt) == [("base", 20), ("taste", 60), ("birthday", 560)]
    assert robin.give_gift("honey") == "refused"


def test_a_birthday_gift_uses_none_of_the_weeks_two():
    robin = playing(presets.hearts(), birthday=1)
    reactions = []
    for _ in range(4):
        reactions.append(robin.give_gift("rock"))
        robin.advance_days(1)
    assert reactions == ["neutral"] * 3 + ["refused"]


def test_the_calendar_sets_birthdays_and_weeks():
    world = World()
    world.days_per_year, world.first_day, world.days_per_week = 10, 9, 2
    robin = playing(presets.hearts(), world=world, birthday=1)
    changes = []
    for _ in range(13):
        robin.give_gift("rock")
        changes.append(robin.last_receipt.changes["friendship"])
        world.advance_days(1)
    assert changes == [20, 20, 160, *[20] * 9, 160]


def test_the_same_gift_counts_for_less_until_the_next_day():
    wren = companion(**TASTES)
    heard = record(wren, "gift_received")
    for item in ("honey", "Honey", "honey", "sweet", "fish", "fish"):
        wren.give_gift(item)
    wren.advance_days(1)
    wren.give_gift("honey")
    assert [change for *_, change in heard] == [6, 3, 1.5, 4, -6, -6, 6]


def test_repeats_can_recover_slowly():
    bram = playing(presets.classic().replace(repeat_factor=0.5, repeat_recovery_days=3))
    bram.give_gift("rock")
    bram.give_gift("rock")
    worth = []
    for _ in range(3):
        worth.append(bram.preview_gift("rock").changes["affinity"])
        bram.advance_days(3)
    assert worth == [0.75, 1.5, 3]
