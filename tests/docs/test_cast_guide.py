"""The sheets in docs/guides/cast.md mean what its text says."""

import pytest

from relationship_meter import World

from .pages import PAGES


@pytest.fixture
def worlds(tmp_path):
    (page,) = [page for page in PAGES if page.name == "docs/guides/cast.md"]
    worlds = []
    for sample in page.samples("text"):
        (tmp_path / "cast.csv").write_text(sample.code)
        worlds.append(World())
        worlds[-1].load_cast(tmp_path / "cast.csv")
    return worlds


def test_the_first_sheet(worlds):
    marit, tobias = map(worlds[0].get, ("marit", "tobias"))
    assert [each.give_gift("Herring", ["fish"]) for each in (tobias, marit)] == [
        "disliked",
        "liked",
    ]
    worlds[0].advance_days(1)
    assert [each.give_gift("Pearl") for each in (tobias, marit)] == ["loved", "disliked"]


def test_the_other_layouts(worlds):
    across, down = (world.get("ann").settings.personality for world in worlds[1:3])
    assert (across.liked, across.hated) == (("tea", "jam", "pie"), ("mud", "eel"))
    assert (down.liked, down.hated) == (("tea",), ("mud",))


def test_the_colony(worlds):
    worlds[-1].get("ada").apply_deed(-20, "insulted", seen_by=["bo", "cy"])
    expected = {"ada": -20, "miners": -10, "bo": -10.8, "cy": 3.6}
    assert worlds[-1].opinions_about("player") == expected
