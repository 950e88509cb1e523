"""The ways that writers lay out a gift table. No filled cell is lost without a word."""

import difflib

import pytest

from relationship_meter import SaveError, World

TASTES = {"ann": (("tea", "jam", "pie"), ("mud",)), "bo": (("jam",), ())}
LAYOUTS = {
    "blank headings": "name,liked,,,hated,\nann,tea,jam,pie,,mud\nbo,,jam",
    "blank headings at the end": "name,hated,liked,,\nann,mud,tea,jam,pie\nbo,,jam",
    "numbered": "name,liked 1,Liked #2,liked_3,hated1\nann,tea,jam,pie,mud\nbo,-,jam,-",
    "repeated": "name,liked,hated,liked\nann,tea; jam,mud,pie\nbo,jam,,jam",
    "a row for each gift": (
        "name,item,reaction\nann,tea,liked\nbo,jam,Like\nann,jam,likes\nann,pie,LIKED\nann,mud,hate"
    ),
    "a row for each taste": "id,Taste,Gifts,\nann,liked,tea; jam,pie\nann,hated,mud\nbo,liked,jam",
    "rows and columns": "name,liked,item,reaction\nann,tea,jam,liked\nann,pie,mud,hated\nbo,jam",
}


@pytest.fixture
def warnings_of(load):
    def warnings_of(content):
        with pytest.warns(UserWarning, match="Check the cast") as caught:
            load(content)
        return str(caught[0].message).splitlines()[1:]

    return warnings_of


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_tastes(load, layout):
    world = load(LAYOUTS[layout])
    people = {name: world.get(name).settings.personality for name in world.characters()}
    assert {name: (each.liked, each.hated) for name, each in people.items()} == TASTES


def test_any_column_that_holds_a_list_can_go_on(load):
    world = load(
        'id,values,,secrets 1,secrets 2\nann,mercy: 6,greed: -4,"She left, twice",He knows'
    )
    personality = world.get("ann").settings.personality
    assert personality.values == {"mercy": 6, "greed": -4}
    assert personality.secrets == ("She left, twice", "He knows")


def test_a_characters_rows_share_its_other_cells_with_defaults_and_pairs(load):
    world = load(
        "id,target_id,profile,start,item,reaction\n"
        "*,,hearts,,mud,hated\n"
        "*,,,,pearl,loved\n"
        "ann,,,,tea,liked\n"
        "ann,,,250,pearl,disliked\n"
        "ann,,,250,jam,liked\n"
        "ann,bo,,500,,\n"
        "bo,,,,tea,liked\n"
    )
    ann, bo = world.get("ann"), world.get("bo")
    assert (ann.value, world.get("ann", "bo").value) == (250, 500)
    for pair, reactions in [(ann, "hated disliked liked"), (bo, "hated loved neutral")]:
        assert [pair.preview_gift(i).reaction for i in ("mud", "pearl", "jam")] == reactions.split()


@pytest.mark.parametrize(
    ("content", "opening"),
    [
        ("id,item,reaction\nann,tea,meh", "Row 2, column C (reaction): 'meh' is no taste"),
        ("id,item,reaction\nann,tea,", "Row 2, column C (reaction): It is empty"),
        ("id,item,reaction\nann,,liked", "Row 2, column B (item): It is empty"),
        ("id,item,reaction,start\nann,,,1\nann,,,2", "Row 3, column D (start): Row 2 says other"),
        ("id,item,reaction,start\nann\nann,,,500", "Row 3, column D (start): starting_value is"),
        ("id,item,reaction,item 2,reaction 2\nann", "Row 1, column E (reaction 2): An earlier"),
        ("id,values,\nann,mercy: 1,mercy: 2", "Row 2, column C (values): 'mercy' has another"),
        ("id,liked,\nann,tea,#REF!", "Row 2, column C (liked): '#REF!' is a formula's error"),
    ],
)
def test_a_cell_that_cannot_be_joined_is_refused_by_its_place(problems, content, opening):
    (line,) = problems(content)
    assert line.startswith(opening)


@pytest.mark.parametrize("heading", ["npc_id", "NPC ID", "NpcId", "villagerID", "Key", "character"])
def test_a_skipped_column_that_may_hold_the_ids_warns(warnings_of, heading):
    (line,) = warnings_of(f"{heading},name\nann_01,Ann")
    assert line.startswith(f"Row 1, column A ({heading}): This column is skipped.")
    assert f"If {heading!r} holds them, call it 'id'" in line


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("headings", ["name,paid", "id,portrait_id", "name,item"])
def test_other_skipped_columns_do_not_warn(load, headings):
    assert load(f"{headings}\nann,x").characters() == ["ann"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("id,start,\nann,1,5", "Row 1, column C: This column is skipped. Give it a heading"),
        ("id,tea\nann,loved\nbo,Hates", "Row 1, column B (tea): This column is skipped. Its cells"),
        ("id,present,reaction\nann,tea,liked", "under 'item' and 'reaction'"),
        ("id,item,reaction\nann,tea,liked\nann.,jam,liked", "'ann.' and 'ann' are two characters"),
        ("id,likes 1\nann,tea", "Did you mean 'liked'?"),
        ("id,liked\nann,tea\n\nid,liked,hated\nbo,jam,mud", "Row 1: This looks like headings too"),
        ("id,liked,hated\nann,tea\n\nid,loved\nbo,jam", "Row 4: This looks like headings too"),
    ],
)
def test_cells_that_were_probably_meant_to_be_read_warn(warnings_of, content, words):
    (line,) = warnings_of(content)
    assert words in line


def test_an_escape_in_a_heading_is_spelt_out_in_the_log(problems):
    assert problems("id,start\x1b\nann,lots")[0].startswith(r"Row 2, column B (start\x1b): ")


def test_the_search_for_near_names_grows_in_step_with_the_sheet(tmp_path, monkeypatch):
    def names_compared(rows):
        compared.clear()
        file = tmp_path / "cast.csv"
        file.write_text("id,inherits\n" + "".join(f"villager{n},vilager{n}\n" for n in range(rows)))
        with pytest.raises(SaveError, match="Unknown row 'vilager0'"):
            World().load_cast(file)
        return sum(compared)

    compared = []
    monkeypatch.setattr(
        difflib, "get_close_matches", lambda _, known, *a, **k: compared.append(len(known)) or []
    )
    assert 0 < names_compared(2000) <= 10 * names_compared(200)
