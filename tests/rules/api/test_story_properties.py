"""What holds for modifiers, promises, stances and rumours, on generated profiles."""

from relationship_meter import World
from relationship_meter.rules.runtime.signals import WORLD_SIGNALS
from rules.saves.games import through_json
from rules.scenes import axes, record, snapshot
from rules.stories import (
    CAST,
    do,
    new_worlds,
    play,
    random_modifier,
    random_options,
    story_settings,
)
from rules.strategies import call, for_any_seed, for_some_seeds, random_call, random_deed


def pairs(world):
    return [world.get(link.character_id, link.target_id) for link in world._registry.all_stored()]


def states(world):
    return {(each.character_id, each.target_id): snapshot(each) for each in pairs(world)}


def millionths(number):
    return round(number * 1e6)


def assert_explained(one):
    lines = one.explain()
    assert sum(millionths(line["amount"]) for line in lines) == millionths(one.value)
    sizes = [abs(line["amount"]) for line in lines]
    assert sizes == sorted(sizes, reverse=True)
    for axis in one.profile.axes:
        total = sum(millionths(line["amount"]) for line in one.explain(axis.name))
        assert total == millionths(one.get_axis(axis.name))
        assert axis.minimum <= one.get_axis(axis.name) <= axis.maximum


@for_some_seeds
def test_the_explanation_adds_up_to_the_value(rng):
    (world,) = worlds = new_worlds(rng, 1)
    for _ in range(8):
        play(rng, worlds, 15)
        if rng.random() < 0.3:
            world.add_character(rng.choice(CAST), story_settings(rng))
        for one in pairs(world):
            assert_explained(one)


@for_some_seeds
def test_only_what_faded_is_called_fade(rng):
    """Fade is what the other lines leave over, so a line that went missing would show here."""
    (world,) = worlds = new_worlds(rng, 1)
    world.fade_enabled = False
    for _ in range(4):
        play(rng, worlds, 60)
        world.add_character(rng.choice(CAST), story_settings(rng))
        world.load_state(through_json(world.save_state()))
    assert "fade" not in [line["reason"] for one in pairs(world) for line in one.explain()]


@for_any_seed
def test_a_modifier_that_has_ended_leaves_everything_as_if_it_had_never_been(rng):
    settings = story_settings(rng)
    if settings.profile and any(deed.min_tier for deed in settings.profile.deeds):
        return  # A tier that a charm lends can rightly let a deed count.
    charmed, plain = (World().add_character("one", settings) for _ in range(2))
    for _ in range(30):
        if rng.random() < 0.3:
            do(charmed, random_modifier(rng, charmed.profile, scales=False))
        move = random_call(rng, charmed.profile)
        for one in (charmed, plain):
            call(one, *move)
        assert tuple(map(charmed.get_earned, [a.name for a in plain.profile.axes])) == axes(plain)
    for modifier in charmed.get_modifiers():
        charmed.remove_modifier(modifier["key"])
    assert snapshot(charmed, ["history", "trends"]) == snapshot(plain, ["history", "trends"])


@for_some_seeds
def test_many_days_equal_single_days_while_things_fall_due(rng):
    at_once, singly = worlds = new_worlds(rng, 2)
    story = ("promise_ended", "modifier_ended", "pair_milestone_reached")
    heard = [record(world, *story) for world in worlds]
    for _ in range(4):
        play(rng, worlds, 25)
        days = rng.randint(2, 30)
        at_once.advance_days(days)
        for _ in range(days):
            singly.advance_days(1)
        assert states(at_once) == states(singly)
        assert sorted(heard[0]) == sorted(heard[1])


@for_some_seeds
def test_a_save_at_any_point_changes_nothing(rng):
    saved, never = worlds = new_worlds(rng, 2)
    signals = [name for name in WORLD_SIGNALS if name != "state_loaded"]
    heard = [record(world, *signals) for world in worlds]
    for _ in range(6):
        play(rng, worlds, rng.randrange(30))
        saved.load_state(through_json(saved.save_state()))
        assert states(saved) == states(never)
    assert heard[0] == heard[1]


@for_some_seeds
def test_a_preview_equals_the_deed_under_any_options(rng):
    (world,) = worlds = new_worlds(rng, 1)
    previews = {"apply_deed": "deed", "give_gift": "gift", "apply_changes": "changes"}
    for _ in range(20):
        play(rng, worlds, 4)
        one = world.get(rng.choice(CAST))
        (name, *arguments), options = random_deed(rng, one.profile), random_options(rng)
        before = world.save_state()
        preview = do(one, (f"preview_{previews.get(name, name)}", arguments, options))
        assert world.save_state() == before
        do(one, (name, arguments, options))
        assert one.last_receipt == preview


@for_some_seeds
def test_reading_never_changes_a_save(rng):
    (world,) = worlds = new_worlds(rng, 1)
    play(rng, worlds, 40)
    before = world.save_state()
    for name in CAST:
        world.opinions_of(name), world.opinions_about(name), world.knows(name, "thief")
        for target in (*CAST, "player", "nobody"):
            one = world.get(name, target)
            one.on("tier_changed", print)
            one.value, one.opening_tier, one.explain(), one.get_standing(), one.get_prompt()
            one.get_modifiers(), one.get_promises(), one.has_done("fair"), one.save_state()
            one.get_prompt("That day out?"), one.preview_evaluation({"remember": "We talked."})
            one.preview_deed(-5, seen_by=CAST), one.remove_modifier("none"), one.apply_deed(0)
    assert world.save_state() == before


@for_some_seeds
def test_disproving_a_rumour_leaves_every_value_as_if_it_had_never_started(rng):
    rumoured, plain = worlds = new_worlds(rng, 2)
    for world in worlds:
        for name in CAST:
            world.update_character(name, witness_takes_sides=False)
    for _ in range(30):
        ids = rng.choice(CAST), rng.choice(["player", "ann", "bo"])
        rumoured.start_rumour("thief", -20, [ids[0]], target_id=ids[1], days=rng.randint(1, 40))
        rumoured.gossip(*rng.sample(CAST, 2))
        ids = rng.choice(CAST), rng.choice(["player", "ann"])
        amount, days = rng.uniform(-9, 9), rng.choice([0, 1, 3])
        rumoured.get(*ids).apply_deed(
            amount, seen_by=CAST[:2] if amount < 0 else [], rumour="thief"
        )
        plain.get(*ids).apply_deed(amount)
        for world in worlds:
            world.advance_days(days)
    rumoured.disprove("thief")
    assert [rumoured.opinions_of(name) for name in CAST] == [plain.opinions_of(n) for n in CAST]
    assert [one.tier for one in pairs(plain)] == [
        rumoured.get(one.character_id, one.target_id).tier for one in pairs(plain)
    ]


@for_some_seeds
def test_gossip_in_circles_ends(rng):
    (world,) = new_worlds(rng, 1)
    heard = record(world, "rumour_heard")
    world.start_rumour("thief", -20, CAST[:1], retell=1)
    world.on("rumour_heard", lambda name, *_: [world.gossip(name, n) for n in CAST if n != name])
    world.gossip(*CAST[:2])
    world.get(rng.choice(CAST)).remove_modifier("thief")
    assert [world.gossip(*rng.sample(CAST, 2)) for _ in range(20)] == [[]] * 20
    assert sorted(name for _, name, _, _ in heard) == sorted(CAST[1:])


@for_some_seeds
def test_stances_in_circles_end(rng):
    world = World()
    for name in CAST:
        world.add_character(name, daily_gain_limit=100)
    shares = {(a, b): rng.choice([-1, 0.5, 1]) for a in CAST for b in CAST if a != b}
    for pair, share in shares.items():
        world.set_stance(*pair, share)
    helped = rng.choice(CAST)
    world.get(helped).apply_deed(10)
    assert world.opinions_about("player") == {n: 10 * shares.get((helped, n), 1) for n in CAST}
