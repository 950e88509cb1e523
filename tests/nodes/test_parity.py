"""Godot offers each signal, setting and world method that the rules have."""

from relationship_meter import Settings, World
from relationship_meter.rules.runtime.registry import Registry
from relationship_meter.rules.runtime.signals import METER_SIGNALS, WORLD_SIGNALS
from released.surface import godot_offers

# The clock has the first five, `of` is `get`, and `on` is a signal's `connect`.
ELSEWHERE = {"days_passed", "advance_days", "days_per_week", "days_per_year", "first_day"}
ELSEWHERE |= {"get", "on"}


def test_nothing_is_only_in_python(root_project):
    offered = {name.partition(" ")[0] for name in godot_offers()}
    documented = {
        name
        for name, member in vars(World).items()
        if name[0] != "_" and not (member.__doc__ or "Internal:").startswith("Internal:")
    }
    world = (
        {*WORLD_SIGNALS, *documented}
        - ELSEWHERE
        - {"attach", "warn_of_idle_fields", *dir(Registry)}
    )
    wanted = {f"RelationshipMeter.{name}" for name in (*METER_SIGNALS, *Settings.FIELDS)}
    assert (wanted | {f"Relationships.{name}" for name in world}) - offered == set()
