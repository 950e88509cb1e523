"""Seeded play in Godot ends as a plain-Python world does that is given only the deeds and days."""

import json
from pathlib import Path

from relationship_meter import World, presets

SCRIPT = Path(__file__).with_name("random_play.gd")
STORY = ("tier_changed", "milestone_reached", "gift_received")
STORY += ("mode_changed", "modifier_ended", "promise_ended")


def moody(change):
    offers = change.get_data("offers", 0) + 1
    change.set_data("offers", offers)
    if offers % 5 == 0:
        change.refuse()
    return change.amount * 1.5


def replay(play):
    """Yields each step of the log that Godot wrote, and what plain Python has after it."""
    world, heard, slot, snapshots = World(), [], None, []
    if play["seed"] % 2:
        world.add_hook("moody", moody)
    for name, rules in play["cast"].items():
        profile = getattr(presets, rules["preset"])() if rules["preset"] else None
        world.add_character(name, rules["settings"], profile=profile)
    for name in STORY:
        world.on(name, lambda *arguments, name=name: heard.append([name, *arguments]))
    for step in play["steps"]:
        heard.clear()
        for action, *arguments in step["did"]:
            if action == "save":
                slot = world.save_state()
            elif action == "load":
                world.load_state(slot)
            elif action == "snapshot":  # Restoring one must equal loading a save of that moment.
                snapshots.append(world.save_state())
            elif action == "restore":
                world.load_state(snapshots[arguments[0]])
            elif action == "world":
                getattr(world, arguments[0])(*arguments[1:])
            elif action in ("advance_days", "reset"):
                getattr(world, action)(*arguments)
            else:
                options = arguments.pop() if isinstance(arguments[-1], dict) else {}
                getattr(world.get(arguments[0]), action)(*arguments[1:], **options)
        cast = [world.get(name) for name in world.characters()]
        values = {one.character_id: [one.value, one.get_data("offers", 0)] for one in cast}
        yield step, {"day": world.day, "values": values, "heard": by_character(heard)}


def by_character(heard):
    """One night's signals come in the order of the cast, which a load may change."""
    return sorted(heard, key=lambda signal: signal[1])


def test_scenes_pools_saves_and_handlers_change_nothing(root_project, godot, slow):
    env = {"PLAYS": "120" if slow else "12", "STORY": ",".join(STORY)}
    root_project.run_tests(SCRIPT, env=env).check()
    plays = json.loads(next(godot.home.rglob("plays.json")).read_text("utf-8"))
    for play in plays:
        for number, (step, expected) in enumerate(replay(play)):
            got = {"day": step["day"], "values": step["values"]}
            got["heard"] = by_character(step["heard"])
            assert got == expected, f"seed {play['seed']}, step {number}: {step['kind']}"
    steps = [step for play in plays for step in play["steps"]]
    assert {signal[0] for step in steps for signal in step["heard"]} == set(STORY)
    assert len({step["kind"] for step in steps}) >= 14
