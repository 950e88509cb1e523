"""Godot offers each signal, setting and world method that the rules have."""

from relationship_meter import Settings, World
from relationship_meter.rules.runtime.signals import METER_SIGNALS, WORLD_SIGNALS
from released.surface import godot_offers

# The clock has the first six, `of` is `get`, and `on` is a signal's `connect`.
# Godot has its own translations.
ELSEWHERE = {"days_passed", "advance_days", "days_per_week", "days_per_year", "first_day"}
ELSEWHERE |= {"week_starts_on", "get", "on", "translate"}


def test_nothing_is_only_in_python(root_project):
    offered = {name.partition(" ")[0] for name in godot_offers()}
    world = {*WORLD_SIGNALS, *(name for name in dir(World) if name[0] != "_")} - ELSEWHERE
    wanted = {f"RelationshipMeter.{name}" for name in (*METER_SIGNALS, *Settings.FIELDS)}
    assert (wanted | {f"Relationships.{name}" for name in world}) - offered == set()
