import pytest

from relationship_meter.cli import layout
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.cast.items import read_items

FILES = layout.PROJECT / "tests/rules/cast"


def test_it_prints_what_was_read(command):
    run = command("cast", FILES / "harbour.csv", "--items", FILES / "items.csv", "--strict")
    assert (run.returncode, run.stderr) == (0, "")
    lines = run.stdout.splitlines()
    marit = lines[lines.index("marit") : lines.index("tobias")]
    assert {"  profile: hearts", "  birthday: Fall 13 (day 69)", "  loved: Eel; Sea Glass"} < set(
        marit
    )
    assert "  values: mercy: 6; greed: -4.5" in marit
    assert "  hated: Bilge Water" in lines[lines.index("tastes 1") :]
    assert lines[-3:] == [
        "Characters: 4.",
        "Skipped columns: Q (notes).",
        "Checked against 9 items and 5 tags.",
    ]


def test_problems_are_listed_with_exit_status_1(command, tmp_path):
    (tmp_path / "cast.csv").write_text("id,start,birthday\nada,lots,Fall 30\nbo,,Fall 31")
    run = command("cast", tmp_path / "cast.csv", "--days-per-year", "120")
    assert (run.returncode, run.stdout) == (1, "")
    places = [line.partition(":")[0] for line in run.stderr.splitlines()[1:]]
    assert places == ["Row 2, column B (start)", "Row 3, column C (birthday)"]


def test_a_cell_that_cannot_take_effect_is_named_by_its_row(command, tmp_path):
    (tmp_path / "cast.csv").write_text("id,profile,tier_gap,loved,hated\na,hearts,5\nb,,,Eel,eel")
    run = command("cast", tmp_path / "cast.csv")
    first, second = run.stderr.splitlines()
    assert first.startswith("warning: Row 2: tier_gap does nothing")
    assert second.startswith("warning: Row 3: The personality has 'eel' as both loved and hated")
    assert run.returncode == 0


def test_a_taste_that_matches_nothing_is_named(command, tmp_path):
    (tmp_path / "cast.csv").write_text("id,loved\nada,PEARL; Sea Glas; fish")
    run = command("cast", tmp_path / "cast.csv", "--items", FILES / "items.csv", "--strict")
    assert run.returncode == 1
    assert run.stderr == (
        "warning: Row 2, column B (loved): 'Sea Glas' is no item or tag of the list. "
        "Did you mean 'sea glass'?\n"
    )


def test_every_skipped_column_is_listed(command, tmp_path):
    (tmp_path / "cast.csv").write_text(",id,name,,liked,,age,\n1,ann,Ann,,tea,jam,30,shy")
    run = command("cast", tmp_path / "cast.csv", "--strict")
    assert run.returncode == 0
    assert run.stdout.splitlines()[1:] == [
        "  liked: tea; jam",
        "Characters: 1.",
        "Skipped columns: A (no heading), C (name), G (age), H (no heading).",
    ]


def test_the_tastes_of_every_layout_are_checked(command, tmp_path):
    (tmp_path / "cast.csv").write_text("id,liked,,item,reaction\nann,Pearl,Eal,Perl,loved")
    run = command("cast", tmp_path / "cast.csv", "--items", FILES / "items.csv")
    first, second = run.stderr.splitlines()
    assert first.startswith("warning: Row 2, column C (liked): 'Eal' is no item")
    assert second.startswith("warning: Row 2, column D (item): 'Perl' is no item")


@pytest.mark.parametrize(
    "text",
    [
        "id,loved,secrets,values,notes{0},likes{0}\nann{0},tea{0},It{0},x{0}: 1",
        "id,start{0},inherits,profile\nann{0},lots,ann{0},own{0}.tres",
    ],
    ids=["good", "bad"],
)
def test_a_terminal_escape_is_shown_as_text(command, tmp_path, text):
    (tmp_path / "cast.csv").write_text(text.format("\x1b[!\x9b!"), "utf-8")
    run = command("cast", tmp_path / "cast.csv")
    printed = run.stdout + run.stderr
    assert r"\x1b[!\x9b!" in printed
    assert not {"\x1b", "\x9b"} & set(printed)


@pytest.mark.parametrize("name", ["cast", "forecast", "install"])
def test_an_escape_in_a_path_is_shown_as_text(command, tmp_path, name):
    run = command(name, tmp_path / "none\x1b[2J")
    assert r"none\x1b[2J" in run.stderr
    assert "\x1b" not in run.stdout + run.stderr


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("Eel\nSalt, Fine\n", set()),
        ('item,tag\nEel,fish\nEel,Oily\n"Salt, Fine"', {"fish", "oily"}),
        ("All items\nName;Price;Tag 1;Tag 2\nEel;3;fish;oily\nSalt, Fine;1", {"fish", "oily"}),
        ('item,tag,,price\nEel,fish,oily,3\n"Salt, Fine"', {"fish", "oily"}),
    ],
)
def test_the_shapes_of_a_list_of_items(text, tags):
    assert read_items(text.encode()) == ({"eel", "salt, fine"}, tags)


def test_columns_of_items_need_headings():
    with pytest.raises(RelationshipError, match="no heading 'item'"):
        read_items(b"Eel,fish\nPearl,gem")
