"""The standing promises, in generated games that use every feature at once.

SAGA_SEEDS=500 plays more games than the few that CI has time for.
"""

import json
import os
import random
import subprocess
import sys

import pytest

from relationship_meter import presets
from relationship_meter.rules.mechanics.promotions import Promotions
from rules.sagas import (
    TARGETS,
    Setup,
    assert_alike,
    listen,
    play,
    quiet_world,
    random_step,
    ranked,
    reading_of,
    take,
)
from rules.saves.games import through_json
from rules.scenes import stored
from rules.sync.table import Table


@pytest.fixture(params=range(int(os.environ.get("SAGA_SEEDS", "6"))))
def rng(request):
    return random.Random(request.param)


def assert_same(*worlds):
    first = reading_of(worlds[0])
    for world in worlds[1:]:
        assert_alike(first, reading_of(world))


def declared_then_loaded(setup, save):
    world = setup.new_world()
    world.load_state(save)
    return world


def loaded_then_declared(setup, save):
    world = quiet_world()
    world.load_state(save)
    return setup.declare(world)


def test_a_loaded_game_plays_on_like_the_original(rng):
    setup = Setup(rng)
    original = setup.new_world()
    for _ in range(3):
        play(rng, [original], rng.randrange(40))
        save = through_json(original.save_state())
        worlds = [original, declared_then_loaded(setup, save), loaded_then_declared(setup, save)]
        assert_same(*worlds)
        heard = [listen(world, setup) for world in worlds]
        play(rng, worlds, 25)
        assert_same(*worlds)
        assert_alike(heard[0], heard[1])
        assert_alike(heard[0], heard[2])


def play_on(seed, world):
    results = play(random.Random(seed), [world], 60)
    return json.loads(json.dumps([repr(results), world.save_state()]))


def test_a_save_plays_on_in_a_new_process():
    saves, expected = [], []
    for seed in range(6):
        rng = random.Random(seed)
        world = Setup(rng).new_world()
        play(rng, [world], 80)
        saves.append(world.save_state())
        expected.append(play_on(seed, world))
    script = """
import json, random, sys
from rules.api.test_sagas import Setup, declared_then_loaded, loaded_then_declared, play_on
ways = declared_then_loaded, loaded_then_declared
saves = enumerate(json.load(sys.stdin))
json.dump([play_on(n, ways[n % 2](Setup(random.Random(n)), save)) for n, save in saves], sys.stdout)
"""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "7"}
    done = subprocess.run(
        [sys.executable, "-c", script],
        input=json.dumps(saves),
        env=environment,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    assert_alike(json.loads(done.stdout), expected)


def test_restoring_equals_loading_a_save_of_that_moment(rng):
    setup = Setup(rng)
    restored, loaded = worlds = setup.new_world(), setup.new_world()
    heard, moments = [listen(world, setup) for world in worlds], []
    for _ in range(10):
        moments.append((restored.snapshot(), loaded.save_state()))
        play(rng, worlds, rng.randrange(16))
        chance = rng.random()
        if chance < 0.15:
            for world in worlds:
                world.reset()
        elif chance < 0.3:
            for world in worlds:
                world.load_state(moments[len(moments) // 2][1])
        elif chance < 0.45:
            patch = rng.choice(Setup(rng).cast)
            for world in worlds:
                world.add_character(*patch)
        elif chance < 0.55 and len(moments) > 1:
            del moments[rng.randrange(len(moments))]
        if rng.random() < 0.7:
            snapshot, save = rng.choice(moments)
            restored.restore(snapshot)
            loaded.load_state(save)
            assert_same(*worlds)
    assert_alike(*heard)


def test_a_preview_gives_the_real_receipts_and_leaves_no_trace(rng):
    setup = Setup(rng)
    previewer, plain = worlds = setup.new_world(), setup.new_world()
    heard = [listen(world, setup) for world in worlds]
    receipts = []
    previewer.on("receipt_issued", lambda _name, _target, receipt: receipts.append(receipt))
    for number in range(30):
        steps = [random_step(rng, plain) for _ in range(rng.randint(1, 4))]
        results = []
        foreseen = previewer.preview(
            lambda steps=steps, results=results: results.extend(take(previewer, s) for s in steps)
        )
        if number % 3 == 0:
            assert_same(*worlds)
        if rng.random() < 0.7:
            receipts.clear()
            assert [take(previewer, step) for step in steps] == results
            assert [take(plain, step) for step in steps] == results
            assert receipts == foreseen
    assert_same(*worlds)
    assert_alike(*heard)


class InjectedError(Exception):
    pass


def take_but_fail(world, step, calls):
    """Raises at that many calls into the change, and returns whether it got so far."""
    # These keep what a change overwrites, and take it back.
    bookkeeping = tuple(
        f"{name}.py"
        for name in ("transaction", "journal", "registry", "character", "state", "queue")
    )
    journal = world._registry.journal

    def count(frame, event, _):
        nonlocal calls
        if frame.f_code.co_name in ("roll_back", "note_opening_tiers", "fill_moments", "close"):
            calls = -1
        name = frame.f_code.co_filename
        is_step = "relationship_meter" in name and not name.endswith(bookkeeping)
        if event == "call" and journal.is_open and is_step and "<" not in frame.f_code.co_name:
            calls -= 1
            if calls == 0:
                raise InjectedError

    sys.setprofile(count)
    try:
        return "InjectedError" in str(take(world, step))
    except InjectedError:
        return True
    finally:
        sys.setprofile(None)


def test_an_exception_at_any_step_leaves_the_world_as_it_was(rng):
    setup = Setup(rng)
    unlucky, plain = worlds = setup.new_world(), setup.new_world()
    heard = [listen(world, setup) for world in worlds]
    start, snapshot, failures = reading_of(unlucky), unlucky.snapshot(), 0
    save = plain.save_state()
    for number in range(40):
        step = random_step(rng, plain)
        if number % 13 == 12:
            step = (), rng.choice([("load_state", [save], {}), ("reset", [], {})])
        calls = rng.randint(1, 6)
        while take_but_fail(unlucky, step, calls):
            calls, failures = calls * 2 + rng.randrange(9), failures + 1
        take(plain, step)
        if number % 4 == 0:
            assert_same(*worlds)
    # Compiled functions have no frames, so fewer calls can be made to fail.
    assert failures > (10 if hasattr(type(plain._registry), "__mypyc_attrs__") else 40)
    assert_same(*worlds)
    assert_alike(*heard)
    unlucky.restore(snapshot)
    assert_alike(reading_of(unlucky), start)


def test_many_days_equal_single_days(rng):
    setup = Setup(rng)
    at_once, singly = worlds = setup.new_world(), setup.new_world()
    heard = [listen(world, setup)[0] for world in worlds]
    for world in worlds:
        world.remove_hook("failing")  # It would take back all of the days, or only one.
    for _ in range(4):
        play(rng, worlds, 30)
        for each in heard:
            each.clear()
        days = rng.randint(2, 30)
        at_once.advance_days(days)
        for _ in range(days):
            singly.advance_days(1)
        assert_same(*worlds)
        assert_alike(*map(net_effect, heard))


def net_effect(signals):
    """Each event, and where each tier went in all. One call signals a tier's move only once."""
    events = ("promise_ended", "modifier_ended", "pair_milestone_reached", "receipt_issued")
    moves = {}
    for _, name, target, old, new in [each for each in signals if each[0] == "pair_tier_changed"]:
        moves[name, target] = moves.get((name, target), [old])[0], new
    return [
        sorted(repr(each) for each in signals if each[0] in events),
        {pair: move for pair, move in moves.items() if move[0] != move[1]},
    ]


def test_a_client_reads_as_the_server(rng):
    setup = Setup(rng)
    table, snapshots = Table(setup.new_world()), []
    server = table.world
    for frame in range(16):
        if frame in (0, 8):
            table.join(rng.choice(TARGETS), setup.new_world())
        play(rng, [server], rng.randrange(8))
        snapshots.append(server.snapshot())
        if rng.random() < 0.15:
            server.restore(rng.choice(snapshots))
        server.preview(lambda: play(rng, [server], 2))
        table.frame()
        for client in table.clients:
            assert_alike(*[seen_by(world, client.targets[0]) for world in (client.world, server)])


def seen_by(world, target):
    seen = {key: world.get_world_data(key) for key in ("chapter", "last")}
    seen["values"] = world.opinions_about(target, world.characters())
    for name in world.characters():
        one = world.get(name, target)
        seen[name] = [one.value, one.tier, one.explain(), one.get_promotion()]
        seen[name] += [(each.reason, each.changes) for each in one.get_history()]
        seen[name] += [one.get_promises(), one.get_data("count"), one.get_known_tastes()]
        if not world.is_retired(name):
            gift = (name, target), ("preview_gift", ["honey"], {})
            seen[name] += [one.get_standing(), one.get_modifiers(), take(world, gift)]
    return seen, world.day, world.opinions_about(target)


def open_tiers(one):
    """The tiers that it has been promoted to, and those that it holds under any profile."""
    state = one._read()
    promotions = state.find(Promotions) or Promotions()
    return {*promotions.granted, one.tier, *(state.spare.tiers if state.spare else ())}


def test_nobody_enters_a_tier_that_waits_for_its_promotion(rng):
    setup = Setup(rng)
    world = setup.new_world()
    for name, settings in setup.cast:
        profile = settings.profile or presets.five_axes()
        world.add_character(name, settings, profile=ranked(rng, profile), starting_value=0)
    for number in range(200):
        # A pair that nothing has touched may yet be given another start.
        before = {one: open_tiers(one) for one in stored(world) if one.has_met}
        step = random_step(rng, world)
        result = take(world, step)
        if number % 40 == 0:
            world.load_state(world.save_state())
        for one in [one for one in stored(world) if one in before and one.has_met]:
            allowed, tiers = before[one], one.profile.tiers
            if step[1][0] == "promote" and step[0] == (one.character_id, one.target_id):
                allowed = allowed | {result}
            top = max([n for n, tier in enumerate(tiers) if tier.name in allowed], default=-1)
            barred = [tier.name for tier in tiers[top + 1 :] if tier.needs_promotion]
            assert not (barred and one.at_least(barred[0])), step
            assert not (one.get_promotion() and one.at_least(one.get_promotion()))
