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
    assert lines[-2:] == ["Characters: 4.", "Checked against 9 items and 5 tags."]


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


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("Eel\nSalt, Fine\n", set()),
        ('item,tag\nEel,fish\nEel,Oily\n"Salt, Fine"', {"fish", "oily"}),
        ("All items\nName;Price;Tag 1;Tag 2\nEel;3;fish;oily\nSalt, Fine;1", {"fish", "oily"}),
    ],
)
def test_the_shapes_of_a_list_of_items(text, tags):
    assert read_items(text.encode()) == ({"eel", "salt, fine"}, tags)


def test_columns_of_items_need_headings():
    with pytest.raises(RelationshipError, match="no heading 'item'"):
        read_items(b"Eel,fish\nPearl,gem")
