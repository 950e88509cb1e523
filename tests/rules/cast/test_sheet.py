"""What a sheet's rows and cells mean."""

from pathlib import Path

import pytest

from relationship_meter import Personality, SaveError, Settings, World, presets
from relationship_meter.rules.cast.columns import OWNERS

HARBOUR = Path(__file__).with_name("harbour.csv")


@pytest.fixture
def harbour():
    world = World()
    world.load_cast(HARBOUR)
    return world


def test_each_row_declares_a_character_over_the_defaults(harbour):
    assert harbour.characters() == ["guild", "marit", "søren", "tobias"]
    marit, soren, guild = (harbour.get(name) for name in ("marit", "søren", "guild"))
    assert (marit.profile, marit.value, marit.tier) == (presets.hearts(), 250, "hearts_1")
    assert (marit.settings.faction, marit.settings.faction_share) == ("guild", 0.5)
    assert (marit.settings.personality.birthday, marit.settings.personality.openness) == (69, 0.75)
    assert (soren.get_mode(), soren.get_axis(soren.profile.main_axis)) == ("mentor", 35.5)
    assert (guild.value, guild.settings.profile, guild.settings.follow_clock) == (10, None, False)


@pytest.mark.parametrize(
    ("who", "item", "tags", "reaction"),
    [
        ("tobias", "pearl", [], "loved"),
        ("marit", "Pearl", [], "disliked"),
        ("marit", "Herring", ["fish"], "liked"),
        ("marit", "Samphire", ["weed"], "liked"),
        ("tobias", "Eel", ["fish"], "disliked"),
        ("tobias", "Herring", ["fish"], "neutral"),
        ("tobias", "crème brûlée", ["fish"], "liked"),
        ("søren", "Eel", ["fish"], "hated"),
        ("søren", "Sea Glass", [], "loved"),
        ("søren", "Bilge Water", [], "hated"),
    ],
)
def test_own_tastes_lie_over_inherited_ones(harbour, who, item, tags, reaction):
    assert harbour.get(who).give_gift(item, tags) == reaction


def test_values_are_inherited_too(harbour):
    harbour.react(["marit", "tobias"], ["mercy", "greed"])
    assert [harbour.get(name).value for name in ("marit", "tobias")] == [251.5, 2]


def test_every_field_of_the_records_is_a_column():
    assert {*OWNERS, "personality"} == {*Settings.FIELDS, *Personality.FIELDS}


def test_a_dash_goes_without_the_default(load):
    world = load("id,faction,start,hated,inherits\n*,guild,20,Eel\nguild,-,-,,-\nmarit")
    guild, marit = world.get("guild"), world.get("marit")
    assert (guild.settings.faction, guild.value, guild.give_gift("Eel")) == ("", 0, "neutral")
    assert (marit.settings.faction, marit.value, marit.give_gift("Eel")) == ("guild", 20, "hated")


def test_a_row_with_a_target_sets_one_pair_over_the_characters_own_row(load):
    world = load("id,target_id,start,loved\nada,bo,60\nada,,10,Tea\nbo")
    assert [world.get("ada", other).value for other in ("bo", "player", "cy")] == [60, 10, 10]
    assert world.get("ada", "bo").give_gift("Tea") == "loved"
    assert world.get("bo", "ada").value == 0


def test_a_pair_in_another_sheet_lies_on_its_characters_row(load):
    world = load("id,profile,loved\nada,hearts,Tea\nbo")
    ada = load("id,target_id,start\nbo,ada,5\nada,bo,60", world).get("ada", "bo")
    assert (ada.value, ada.profile.name, ada.give_gift("Tea")) == (60, "hearts", "loved")


def test_loading_again_changes_the_rules_and_keeps_the_feelings(load):
    world = load("id,start,loved\nada,10,Tea")
    world.get("ada").apply_deed(2)
    load("id,start,hated\nada,50,Tea", world)
    assert (world.get("ada").value, world.get("ada").give_gift("Tea")) == (12, "hated")
    world.reset()
    assert world.get("ada").value == 50


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ("witness_radius", "1,5", 1.5),
        ("witness_radius", "0,125", 0.125),
        ("witness_radius", "1.125", 1.125),
        ("witness_radius", "1,234.5", 1234.5),
        ("witness_radius", "1.234,5", 1234.5),
        ("witness_radius", "1\u00a0234", 1234),
        ("witness_radius", "1.5E+02", 150),
        ("starting_value", "−12", -12),
        ("faction_share", "12,5 %", 0.125),
        ("follow_clock", "FALSE", False),
        ("witness_takes_sides", "x", True),
        ("factions", "guild: 50%, watch: -0,25", {"guild": 0.5, "watch": -0.25}),
        ("values", "mercy: 1,5,greed=-4\nbig talk: 2;", {"mercy": 1.5, "greed": -4, "big talk": 2}),
        ("loved", "a; b | c, d\r\ne;", ("a", "b", "c", "d", "e")),
        ("loved", '"Salt, Fine"; 9" Nail', ("Salt, Fine", '9" Nail')),
        ("secrets", "She left, twice; He knows", ("She left, twice", "He knows")),
        ("birthday", "autumn 13", 69),
        ("birthday", "1st of Summer", 29),
        ("birthday", "112", 112),
    ],
)
def test_a_cell_reads_as_its_writer_meant(load, field, text, value):
    quoted = text.replace('"', '""')
    settings = load(f'id,{field}\nada,"{quoted}"').get("ada").settings
    assert getattr(settings if field in Settings.FIELDS else settings.personality, field) == value


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [
        ("start", "1,500", "could mean 1500 or 1.5"),
        ("start", "1.500", "could mean 1500 or 1.5"),
        ("start", "25%", "is not a number"),
        ("start", "nan", "is not a number"),
        ("start", "1e999", "finite"),
        ("start", "101", "from -100 to 100"),
        ("openness", "7", "from 0 to 1"),
        ("follow_clock", "maybe", "Write true or false"),
        ("profile", "haerts", "Did you mean 'hearts'?"),
        ("mode", "rival", "The profile has no modes"),
        ("birthday", "Fall 29", "a season has 28 days"),
        ("birthday", "2024-03-05", "is not a birthday"),
        ("values", "mercy 6", "is not a name and a number"),
        ("values", "mercy: 6 greed: 4", "is not a name and a number"),
        ("values", "mercy: 6 | mercy: 4", "is there twice"),
        ("loved", "#REF!", "a formula's error"),
        ("inherits", "adam", "Did you mean 'ada'?"),
        ("inherits", "ada", "inherit in a circle"),
    ],
)
def test_a_bad_cell_is_refused_by_its_place(problems, field, text, words):
    (line,) = problems(f"id;{field}\nbo\nada;{text}")
    assert line.startswith(f"Row 3, column B ({field}): ")
    assert words in line


def test_every_bad_cell_is_listed_once(problems):
    lines = problems(
        "id,enter_at,tier_gap,faction_share,openness,profile,mode,notes\n"
        "*,,,,9\n"
        'ada,5,2,3,,,,"two\nlines"\n'
        "\n"
        "bo,,,,-1,nonesuch,mentor\n"
        ",,,0.5\n"
        "ada\n"
        "cy,,,,,,,a note,and more\n"
    )
    assert [line.partition(":")[0] for line in lines] == [
        "Row 2, column E (openness)",
        "Row 3, column D (faction_share)",
        "Row 5, column E (openness)",
        "Row 5, column F (profile)",
        "Row 6, column A (id)",
        "Row 7, column A (id)",
        "Row 8, column I",
    ]


def test_a_default_that_does_not_suit_a_row_is_traced_to_it(problems):
    (line,) = problems("id,profile,mode\n*,companion,Mentor\nada\nguild,classic")
    assert line.startswith("Row 4, column C (mode): ")
    assert line.endswith("It comes from row 2: write - here to go without.")


def test_cells_that_contradict_each_other_are_refused(problems):
    assert "sets the start too" in problems("id,start,starting_value\nada,1,2")[0]
    assert "has this heading too" in problems("id,start,Start\nada,1,2")[0]


def test_other_columns_are_skipped_and_near_misses_warn(load):
    with pytest.warns(UserWarning, match="Check the cast") as caught:
        world = load("name,id,Notes,likes,Loved gifts,personality,age\nAda,ada,x,Tea,Eel,shy,30")
    lines = str(caught[0].message).splitlines()[1:]
    assert [line.rpartition(". ")[2] for line in lines] == [
        "Did you mean 'liked'?",
        "Did you mean 'loved'?",
        "Give each field of a personality its own column, or call this one 'notes'.",
    ]
    assert (world.characters(), world.get("ada").settings) == (["ada"], Settings())


def test_an_id_that_is_nearly_in_the_sheet_warns(load):
    with pytest.warns(UserWarning, match="Check the cast") as caught:
        load("id,target_id,faction\nada,,gild\nguild\ncat 1\nada,Guild\nada,cat 12\nada,stranger")
    assert str(caught[0].message).splitlines()[1:] == [
        "Row 2, column C (faction): 'gild' has no row of its own. Did you mean 'guild'?",
        "Row 5, column B (target_id): 'Guild' has no row of its own. Did you mean 'guild'?",
    ]


@pytest.mark.parametrize("rows", ["ADA\nada,bo", "ada\nAda", "ada\n\uff41da,bo"])
def test_one_id_in_two_spellings_warns(load, rows):
    with pytest.warns(UserWarning, match=r"Row 3, column A \(id\)"):
        load(f"id,target_id\n{rows}")


def test_a_birthday_that_moves_into_a_shorter_year_is_not_said_to_be_missed(load):
    world = load("id,birthday\nada,Winter 1\nbo,50")
    world.days_per_year = 40
    with pytest.warns(UserWarning, match="'bo': Personality.birthday is 50"):
        world.advance_days(1)
    assert world.get("ada").settings.personality.birthday == 31


def test_a_birthday_keeps_its_season_when_the_year_is_set_later(load):
    def birthdays():
        return [world.get(name).settings.personality.birthday for name in ("ada", "bo", "cy")]

    world = load("id,birthday\nada,Fall 13\nbo,69\ncy,Fall 13")
    world.update_character("cy", {"personality": Personality(birthday=5)})
    world.days_per_year = 120
    assert birthdays() == [73, 69, 5]
    with pytest.warns(UserWarning, match="four seasons of equal length"):
        world.days_per_year = 365
    assert birthdays() == [73, 69, 5]


def test_a_file_that_cannot_be_read_says_why(tmp_path):
    for path, cause in [(tmp_path / "none.csv", "missing"), (tmp_path, "cannot_read")]:
        with pytest.raises(SaveError, match="Could not load the cast") as caught:
            World().load_cast(path)
        assert caught.value.cause == cause
