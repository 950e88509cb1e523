"""No scene of a retired character's waits to be played."""

from relationship_meter import Milestone, World, presets


def test_a_promotion_and_a_milestone_wait_only_while_the_character_is_active():
    plain = presets.plain()
    tiers = [*plain.tiers[:2], plain.tiers[2].replace(needs_promotion=True)]
    world = World()
    pip = world.add_character(
        "pip", profile=plain.replace(tiers=tiers, milestones=[Milestone(name="talk", at=10)])
    )
    pip.apply_deed(50)
    world.set_retired("pip", True)
    assert (pip.get_promotion(), pip.promote(), pip.tier) == ("", "", "neutral")
    assert (pip.get_waiting_milestones(), pip.take_milestone()) == ([], "")
    world.set_retired("pip", False)
    assert (pip.promote(), pip.take_milestone()) == ("friendly", "talk")
