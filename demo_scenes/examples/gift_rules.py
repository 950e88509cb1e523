"""The Python half of own_rules.tscn. Its name ends in rules.py, so it is exported."""

from relationship_meter import Change, World


def used_to_gifts(change: Change) -> float:
    """Each welcome gift is worth a fifth less than the first, down to a fifth."""
    if change.kind != "gift" or change.amount <= 0:
        return change.amount
    given = change.get_data("gifts", 0)
    change.set_data("gifts", given + 1)
    return change.amount * max(5 - given, 1) / 5


def setup(world: World) -> None:
    world.add_character("bram", personality={"loved": ["honey"]})
    world.add_hook("used_to_gifts", used_to_gifts)
