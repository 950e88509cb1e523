"""What must make no difference: another character's units, a target's name, a reason's words."""

import random

import pytest

from relationship_meter import World, presets
from rules.sagas import TARGETS, Setup, assert_alike, quiet_world, random_step, take
from rules.scenes import axes

SEEDS = range(8)
CROWD = ("guild", "ann", "bo", "cy")


def mixed_cast(rng, factor):
    """Ann's range and amounts are `factor` times the classic ones. She has each role in turn."""
    classic = presets.classic()
    grown = classic.replace(
        axes=[
            axis.replace(
                **{field: getattr(axis, field) * factor for field in ("minimum", "maximum")},
                daily_gain_limit=axis.daily_gain_limit * factor,
                decay_per_day=axis.decay_per_day * factor,
            )
            for axis in classic.axes
        ],
        tiers=[t.replace(enter_at=t.enter_at * factor, gap=t.gap * factor) for t in classic.tiers],
    )
    world = quiet_world()
    for name in CROWD:
        others = [each for each in CROWD if each != name]
        world.add_character(
            name,
            profile=grown if name == "ann" else presets.named(rng.choice(presets.NAMES)),
            factions={each: rng.choice([-0.5, 0.25, 1]) for each in rng.sample(others, 2)},
            faction_sway=rng.choice([0, 0.5]),
            witness_takes_sides=rng.random() < 0.5,
        )
    for _ in range(3):
        world.set_stance(*rng.sample(CROWD, 2), rng.choice([-1, 0.5]))
    return world


def play_in_own_units(rng, world):
    for _ in range(60):
        name, target = rng.sample([*CROWD, "player"], 2)
        one = world.get(*((target, name) if name == "player" else (name, target)))
        axis = rng.choice(one.profile.axes)
        amount = rng.uniform(-0.15, 0.15) * (axis.maximum - axis.minimum)
        options = {"seen_by": rng.sample(CROWD, 2), "mutual": one.target_id != "player"}
        options |= rng.choice([{}, {"rumour": rng.choice("xyz")}])
        one.apply_changes({axis.name: amount}, **options)
        one.add_modifier("mood", amount, days=3, axis=axis.name)
        world.gossip(*rng.sample(CROWD, 2))
        world.advance_days(rng.choice([0, 0, 1, 3]))


@pytest.mark.parametrize("seed", SEEDS)
def test_ten_times_one_characters_range_changes_nobody_elses_results(seed):
    results = []
    for factor in (1, 10):
        rng = random.Random(seed)
        world = mixed_cast(rng, factor)
        play_in_own_units(rng, world)
        pairs = [world.get(name, target) for name in CROWD for target in (*CROWD, "player")]
        results.append(
            [n / (factor if one.character_id == "ann" else 1) for one in pairs for n in axes(one)]
        )
    assert results[1] == pytest.approx(results[0], abs=0.05)


@pytest.mark.parametrize("preset", ["classic", "plain", "hearts", "courtship"])
def test_whole_deeds_leave_a_whole_value_at_a_ceiling_too(preset):
    rng, profile = random.Random(1), presets.named(preset)
    one, was_stopped = World().add_character("one", profile=profile), False
    for _ in range(300):
        if rng.random() < 0.2:
            one.set_ceiling(rng.choice(["", *[tier.name for tier in profile.tiers]]))
        most = int(profile.axes[0].maximum) // 3
        one.apply_deed(rng.randint(-most, most) or 1, unlimited=rng.random() < 0.5)
        was_stopped |= any(line["cause"] == "ceiling" for line in one.last_receipt.lines)
        one.advance_days(rng.choice([0, 1, 4]))
        assert one.value == one.points
    assert was_stopped


def with_words(part, words):
    """A step, a setting or a result, with some of its texts replaced."""
    if isinstance(part, str):
        return words.get(part, part)
    if isinstance(part, dict):
        return {with_words(key, words): with_words(each, words) for key, each in part.items()}
    if isinstance(part, list | tuple):
        return type(part)(with_words(each, words) for each in part)
    return part


def standings(world, words):
    pairs = {(n, t): world.get(n, words.get(t, t)) for n in world.characters() for t in TARGETS}
    return {ids: (axes(one), one.tier, one.get_mode()) for ids, one in pairs.items()}


@pytest.mark.parametrize("seed", SEEDS)
def test_swapping_the_names_of_two_targets_swaps_their_results(seed):
    rng, swap = random.Random(seed), {"player": "p2", "p2": "player"}
    setup = Setup(rng)
    setup.meters = []  # A meter towards the player speaks for its whole character.
    world, swapped = setup.new_world(), quiet_world()
    swapped.target_id, setup.pairs = "p2", with_words(setup.pairs, swap)
    setup.declare(swapped)
    for _ in range(120):
        step = random_step(rng, world)
        take(world, step), take(swapped, with_words(step, swap))
    assert_alike(standings(world, {}), standings(swapped, swap))


@pytest.mark.parametrize(
    "text",
    ["fade", "start", "other", "set", "broken:vase", "kept:x", "member:ann", "witnessed:bo",
     "gifts", "deed:talk", "{detail} %s", "</x> [b]", "# Rules", "a base 5", "ゆき 🎁"],
)  # fmt: skip
def test_any_text_gives_the_same_numbers_and_the_same_shape_of_prompt(text):
    def outcome(word):
        world = World()
        fern = world.add_character("fern", profile=presets.companion())
        fern.apply_deed(4, word, once=word), fern.apply_deed(4, word, once=word)
        fern.give_gift(word), fern.give_gift(word), fern.give_gift("bun")
        fern.add_modifier(word, 7, days=30), fern.make_promise(word, 1), fern.set_data(word, word)
        world.start_rumour(word, -6, ["fern"])
        world.advance_days(3)
        world.load_state(world.save_state())
        lines = sorted((line["kind"], line["amount"]) for line in fern.explain())
        return axes(fern), lines, len(fern.get_prompt().splitlines()), fern.get_data(word) == word

    assert outcome(text) == outcome("pebble")
