"""Generated games that use options, modes, modifiers, promises, stances and rumours."""

from relationship_meter import Mode, World
from rules.strategies import random_call, random_deed, random_settings

CAST = ("guild", "thieves", "ann", "bo", "cy")
KEYS = ("charm", "grudge", "feast")


def story_settings(rng):
    settings = random_settings(rng)
    profile = settings.profile
    if profile is not None and not profile.name:
        axis = rng.choice(profile.axes).name
        wed = Mode(
            name="wed",
            ceiling=rng.choice(profile.tiers).name,
            holds_at_ceiling=rng.random() < 0.5,
            decay_per_day={axis: rng.randint(0, 5)},
            gift_scale=0.5,
        )
        settings = settings.replace(profile=profile.replace(modes=[*profile.modes, wed]))
    personality = settings.personality.replace(values={"mercy": rng.randint(-9, 9)})
    return settings.replace(personality=personality, witness_takes_sides=rng.random() < 0.5)


def declare(rng, *worlds):
    for name in CAST:
        shares = {
            each: round(rng.uniform(-1, 1), 2) for each in rng.sample(CAST, rng.randint(0, 2))
        }
        shares.pop(name, None)
        settings = story_settings(rng).replace(factions=shares)
        for world in worlds:
            world.add_character(name, settings)
    for _ in range(4):
        stance = (*rng.sample(CAST, 2), round(rng.uniform(-1, 1), 2))
        for world in worlds:
            world.set_stance(*stance)


def new_worlds(rng, count):
    worlds = [World() for _ in range(count)]
    declare(rng, *worlds)
    return worlds


def random_options(rng):
    choices = {
        "once": rng.choice(["fair", "ball", "hunt"]),
        "scale": rng.choice([0, 0.5, 1.25, 3]),
        "unlimited": True,
        "contact": False,
        "seen_by": rng.sample(CAST, 2),
        "rumour": rng.choice(["thief", "liar"]),
    }
    return {key: value for key, value in choices.items() if rng.random() < 0.25}


def random_modifier(rng, profile, scales=True):
    axis = rng.choice(profile.axes)
    days = rng.choice([0, 1, 3, 20])
    options = {"axis": axis.name, "days": days, "stacks": rng.randint(1, 3)}
    options["fades"] = bool(days) and rng.random() < 0.5
    if scales and rng.random() < 0.3:
        options["gain_scale"] = rng.choice([0, 2])
    amount = rng.choice([0, 1, 1, 1]) * rng.uniform(-0.6, 0.6) * (axis.maximum - axis.minimum)
    return "add_modifier", (rng.choice(KEYS), amount), options


def random_move(rng, one):
    """A call on this relationship, as its name, arguments and options."""
    profile, key = one.profile, rng.choice(KEYS)
    kind = rng.randrange(10)
    if kind < 3:
        name, *arguments = random_deed(rng, profile)
        return name, arguments, random_options(rng)
    if kind < 5:
        name, *arguments = random_call(rng, profile)
        return name, arguments, {}
    if kind < 7:
        return random_modifier(rng, profile)
    if kind == 7 and one.has_promise(key):
        return "keep_promise", (key,), {}
    if kind == 7:
        broken = rng.choice([-5, 2, *[deed.name for deed in profile.deeds]])
        return "make_promise", (key, rng.randint(0, 9)), rng.choice([{}, {"broken": broken}])
    modes = ["", *[mode.name for mode in profile.modes]]
    calls = [("remove_modifier", key), ("set_mode", rng.choice(modes)), ("take_milestone",)]
    name, *arguments = rng.choice(calls)
    return name, arguments, {}


def random_event(rng):
    """A call on the world."""
    key = rng.choice(["thief", "liar"])
    rumour = {"days": rng.randint(1, 20), "target_id": rng.choice(["player", "ann"])}
    return rng.choice(
        [
            ("advance_days", (rng.choice([1, 1, 2, 7]),), {}),
            ("start_rumour", (key, rng.uniform(-30, 9), rng.sample(CAST, 2)), rumour),
            ("gossip", rng.sample(CAST, 2), {}),
            ("gossip", rng.sample(CAST, 2), {}),
            ("disprove", (key,), {}),
            ("react", (CAST, ["mercy"]), random_options(rng)),
        ]
    )


def do(thing, move):
    name, arguments, options = move
    return getattr(thing, name)(*arguments, **options)


def play(rng, worlds, steps):
    """Make the same calls in each world. They must give the same results."""
    for _ in range(steps):
        if rng.random() < 0.25:
            things, move = worlds, random_event(rng)
        else:
            ids = rng.choice(CAST), rng.choice(["player"] * 4 + ["ann"])
            things = [world.get(*ids) for world in worlds]
            move = random_move(rng, things[0])
        first, *rest = [do(thing, move) for thing in things]
        assert all(result == first for result in rest), move
