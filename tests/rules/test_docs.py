import re
from pathlib import Path

from relationship_meter import presets
from relationship_meter.rules.runtime import signals

DOCS = Path(__file__).parents[2] / "docs" / "reference"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_every_signal_is_listed():
    meter, world = page("classes/RelationshipMeter.md"), page("classes/Relationships.md")
    assert [name for name in signals.METER_SIGNALS if f"`{name}(" not in meter] == []
    world += page("python.md")
    assert [name for name in signals.WORLD_SIGNALS if f"`{name}(" not in world] == []


def test_the_table_of_companion_deeds_agrees_with_the_preset():
    rows = [line.split("|")[1:-1] for line in page("rules.md").splitlines()]
    for deed in presets.companion().deeds:
        (row,) = (row for row in rows if len(row) == 5 and f"`{deed.name}`" in row[0])
        cells = zip(("trust", "affection", "intimacy"), row[1:4], strict=True)
        assert {axis: int(cell) for axis, cell in cells if re.search(r"\d", cell)} == deed.changes
