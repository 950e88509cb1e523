"""Games to save, and ways to compare them."""

import json
from pathlib import Path

from relationship_meter import World
from relationship_meter.rules.mechanics.once import Done
from relationship_meter.rules.mechanics.tallies import Tallies
from rules.scenes import NO_PART_OF_PLAY, slots_of, stored
from rules.strategies import call, random_call

FIXTURE = Path(__file__).with_name("format_1.json")


def fixture_data():
    return json.loads(FIXTURE.read_text(encoding="utf-8"))


def loaded(data):
    world = World()
    world.load_state(data)
    return world


def through_json(data):
    """As Godot's JSON treats it: keys sorted, and every number a float of 15 digits."""

    def rounded(text):
        return float(f"{float(text):.15g}")

    return json.loads(json.dumps(data, sort_keys=True), parse_int=rounded, parse_float=rounded)


def exact_state(relationship):
    """Every slot of the state, unrounded. It does not go through the code that saves."""
    state = relationship._read()
    slots = {"history": _plain(state.history())}
    slots |= {
        slot: _plain(getattr(state, slot))
        for slot in slots_of(state)
        if slot not in NO_PART_OF_PLAY
    }
    slots["tallies"] = list(getattr(state.find(Tallies), "by_key", ()))  # Their order matters.
    return slots


def exact_world(world):
    links = [
        (each.character_id, each.target_id, each.opening_tier, exact_state(each))
        for each in stored(world)
    ]
    return world.day, world._registry.play.clock.progress, world._registry.play.clock.reading, links


def _plain(value):
    if isinstance(value, Done):
        return sorted(value.keys())
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    slots = slots_of(value)
    return {slot: _plain(getattr(value, slot)) for slot in slots} if slots else value


def play(rng, world, steps):
    """Make random calls, and return their results."""
    results = []
    for _ in range(steps):
        one = world.get(rng.choice(world.characters()), rng.choice(["player"] * 5 + ["ally"]))
        chance = rng.random()
        if chance < 0.12:
            world.advance_days(rng.choice([1, 1, 1, 2, 9, 200]))
        elif chance < 0.15:
            world.advance_days(world._registry.play.clock.run(rng.random()))
        elif chance < 0.18:
            rng.choice([world.begin_conversation, world.end_conversation])()
        elif chance < 0.22:
            results.append(one.apply_deed(rng.uniform(-9, 9), "in view", world.characters()))
        else:
            results.append(call(one, *random_call(rng, one.profile)))
    return results
