"""An engine's deed with no options may skip the transaction, and nobody can tell."""

import random

import pytest

from relationship_meter import World, presets
from relationship_meter.rules.runtime import simple_deed
from relationship_meter.rules.runtime.signals import METER_SIGNALS
from rules.scenes import record

pytestmark = pytest.mark.filterwarnings("ignore")
CAST = {
    "ann": {},
    "bo": {"profile": presets.plain()},
    "cy": {"profile": presets.hearts()},
    "di": {"profile": presets.companion()},
    "ed": {"faction": "ann"},
    "flo": {"faction": "bo", "faction_share": 0.0, "faction_sway": 0.5},
}


def play(seed, is_engine):
    chance, world, seen, held = random.Random(seed), World(), [], []
    cast = {name: CAST[name] for name in CAST if name != "flo" or seed % 4 == 0}
    pairs = [world.add_character(name, settings) for name, settings in cast.items()]
    heard = [record(each, *METER_SIGNALS) for each in pairs] + [record(world, "tier_changed")]
    short_ways = 0
    for _ in range(150):
        pair = chance.choice(pairs[:2] + pairs)
        others = [
            lambda: world.advance_days(chance.choice([1, 30])),
            lambda p=pair: p.add_modifier("charm", 20, days=1),
            lambda p=pair: p.set_value(0),
            lambda p=pair: world.set_retired(p.character_id, chance.random() < 0.3),
            lambda: held.append(world.snapshot()) if not held else world.restore(held.pop()),
            lambda: world.load_state(world.save_state()),
            lambda: chance.choice([world.begin_conversation, world.end_conversation])(),
            lambda: world.add_hook("half", lambda change: change.amount / 2),
            lambda: world.add_hook("half", lambda change: 0) or world.remove_hook("half"),
        ]
        if chance.random() < 0.25:
            chance.choice(others[: 4 if seed % 2 else None])()
        short_ways += simple_deed.is_possible(world._registry, pair._link)
        deed = pair._apply_deed if is_engine else pair.apply_deed
        seen.append((deed(chance.choice([-60, -7, 0, 0.5, 14, 40]), "why"), pair.opening_tier))
    return short_ways, (seen, heard, world.save_state())


def test_it_gives_the_same_results_signals_and_saves():
    short_ways = 0
    for seed in range(12):
        count, results = play(seed, is_engine=True)
        assert results == play(seed, is_engine=False)[1], seed
        short_ways += count
    assert short_ways > 200
