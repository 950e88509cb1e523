"""A game's own Python, which test_scripts.gd loads on every platform."""

from __future__ import annotations

import dataclasses
import re

from relationship_meter import Change, World, presets


@dataclasses.dataclass
class Difficulty:
    gains: float

    def __call__(self, change: Change) -> float:
        return change.amount * self.gains


def setup(world: World) -> None:
    world.add_character("wren", profile=presets.plain())
    world.add_hook("hard", Difficulty(gains=0.75))

    def count(who: str, old_tier: str, new_tier: str) -> None:
        world.set_world_data("tiers", world.get_world_data("tiers", 0) + 1)
        print(re.sub(r"(\w+)", r"<\1>", who), "is", new_tier, "村")

    world.on("tier_changed", count)
