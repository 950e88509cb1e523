"""Generated games with everything in them: the moves of `stories`, a changing cast, and hooks."""

from relationship_meter import RelationshipError, World, presets
from rules.saves.games import exact_state
from rules.scenes import Meter, stored
from rules.stories import CAST, KEYS, random_event, random_move, random_options, story_settings
from rules.strategies import random_deed
from rules.sync.table import hear_all

BORN = ("baby", "pup")
TARGETS = ("player", "p2", "ann", "bo", "baby")
TAGS = ("noble", "greedy")


def ranked(rng, profile):
    """The profile, with some of its upper tiers needing a promotion."""
    names = [tier.name for tier in profile.tiers]
    base = names.index(profile.base_tier) if profile.base_tier else 0
    tiers = [
        tier.replace(needs_promotion=index > base and rng.random() < 0.6)
        for index, tier in enumerate(profile.tiers)
    ]
    return profile.replace(tiers=tiers)


def saga_settings(rng, name):
    settings = story_settings(rng)
    if rng.random() < 0.3:
        profile = presets.named(rng.choice(presets.NAMES))
        settings = settings.replace(profile=profile, mode="", starting_value=0)
    if settings.profile is not None and rng.random() < 0.5:
        settings = settings.replace(profile=ranked(rng, settings.profile))
    attitudes = {tag: rng.randint(-25, 25) for tag in TAGS if rng.random() < 0.4}
    return settings.replace(
        personality=settings.personality.replace(attitudes=attitudes),
        character_tags=random_tags(rng),
        factions=random_factions(rng, name),
        faction_sway=rng.choice([0, 0.3, 1]),
    )


def random_tags(rng):
    return [tag for tag in TAGS if rng.random() < 0.5]


def random_factions(rng, name):
    others = rng.sample([each for each in CAST if each != name], rng.randint(0, 2))
    return {each: rng.choice([-0.5, 0.25, 1]) for each in others}


def random_changes(rng, name):
    other = saga_settings(rng, name)
    choices = {
        "profile": other.profile,
        "character_tags": other.character_tags,
        "factions": dict(other.factions),
        "faction_sway": other.faction_sway,
        "follow_clock": rng.random() < 0.5,
        "starting_value": rng.randint(0, 15),
        "personality": {"attitudes": dict(other.personality.attitudes), "loved": ["rock"]},
    }
    return dict(rng.sample(sorted(choices.items()), rng.randint(1, 2)))


def add_hooks(world):
    def hard(change):
        return change.amount * (0.75 if change.amount > 0 else 1.5)

    def counting(change):
        count = change.get_data("count", 0) + 1
        change.set_data("count", count % 5 or None)
        if count == 3:
            change.refuse()
        return change.amount

    def reading(change):
        moods = world.opinions_about(change.target_id, world.characters())
        world.set_world_data("last", [change.kind, change.source_id, change.seen_by, change.tags])
        return change.amount + round(sum(moods.values())) % 3 + world.day % 2

    def failing(change):
        if round(change.amount * 1000) % 19 == 1:
            raise ValueError("unlucky")
        return change.amount

    for hook in (hard, counting, reading, failing):
        world.add_hook(hook.__name__, hook)


class Setup:
    """What one game declares, for any number of worlds."""

    def __init__(self, rng):
        self.has_hooks = rng.random() < 0.5
        self.week_starts_on = rng.randrange(7)
        self.cast = [(name, saga_settings(rng, name)) for name in CAST]
        self.pairs = [
            (rng.choice(CAST), {"target_id": target, "starting_value": rng.randint(1, 10)})
            for target in rng.sample(["player", "p2", "bo"], rng.randint(0, 2))
        ]
        self.pairs = [(name, pair) for name, pair in self.pairs if name != pair["target_id"]]
        self.stances = [(*rng.sample(CAST, 2), rng.choice([-1, -0.3, 0.5])) for _ in range(3)]
        self.meters = [
            (
                rng.choice(CAST),
                target,
                rng.choice([{}, {"starting_value": 9}, {"faction_sway": 0.5}]),
            )
            for target in rng.sample(["player", "p2"], rng.randint(0, 2))
        ]
        self.watched = [(rng.choice(CAST), rng.choice(TARGETS)) for _ in range(2)]

    def declare(self, world):
        world.week_starts_on = self.week_starts_on
        for name, settings in self.cast:
            world.add_character(name, settings)
        for name, pair in self.pairs:
            world.add_character(name, pair)
        for name, target, properties in self.meters:
            Meter(world, name, target, **properties)
        for stance in self.stances:
            world.set_stance(*stance)
        if self.has_hooks:
            add_hooks(world)
        return world

    def new_world(self):
        return self.declare(quiet_world())


def quiet_world():
    """Generated settings and removed factions earn warnings, which are not what is tested."""
    world = World()
    world._registry.on_problem = lambda *_: None
    return world


def random_cast_event(rng, world):
    names = world.characters()
    name, other = rng.choice(names), rng.choice(names)
    born = rng.choice(BORN)
    target = rng.choice([{}, {}, {"target_id": rng.choice(TARGETS)}])
    makers = [
        lambda: ("spawn_character", born, saga_settings(rng, born)),
        lambda: ("update_character", name, random_changes(rng, name) | target),
        lambda: ("update_character", name, random_changes(rng, name) | target),
        lambda: ("update_stance", name, other, rng.choice([0, -1, 0.5])),
        lambda: ("set_retired", name, not world.is_retired(name) and rng.random() < 0.6),
        lambda: ("set_retired", name, False),
        lambda: ("remove_character", name) if len(names) > 4 else ("forget_idle_pairs", 0),
        lambda: ("forget_idle_pairs", rng.randint(0, 4)),
        lambda: ("set_world_data", "chapter", rng.choice([None, 2, {"seen": ["a", 0.1]}])),
        lambda: (rng.choice(["begin_conversation", "end_conversation"]),),
    ]
    method, *arguments = rng.choice(makers)()
    return method, arguments, {}


def random_story_move(rng, one):
    profile, key = one.profile, rng.choice(KEYS)
    axis = rng.choice(profile.axes)
    if one.get_promotion() and rng.random() < 0.5:
        return "promote", (), {}
    name, *deed = random_deed(rng, profile)
    promise = {"by_waiting": rng.random() < 0.5, "unlimited": rng.random() < 0.5}
    evaluation = {axis.name: rng.uniform(axis.minimum, axis.maximum), "remember": key}
    return rng.choice(
        [
            (name, deed, random_options(rng) | {"mutual": one.target_id in CAST}),
            ("give_gift", [rng.choice(["honey", "fish"])], {"quality": rng.choice([0, 1.5])}),
            ("apply_deed", [(axis.maximum - axis.minimum) / 4], {"unlimited": True}),
            ("apply_evaluation", [evaluation], {}),
            ("make_promise", [key, rng.randint(0, 6)], promise),
            (rng.choice(["break_promise", "cancel_promise"]), [key], {})
            if one.has_promise(key)
            else ("make_promise", [key, rng.randint(0, 6)], promise),
            ("set_data", [key, rng.choice([None, 1, 0.1, "x", [True]])], {}),
            (rng.choice(["promote", "promote", "start_over"]), [], {}),
        ]
    )


def random_step(rng, world):
    """The ids of a relationship, or () for the world; and a call. Some are rightly refused."""
    chance = rng.random()
    if chance < 0.16:
        return (), random_event(rng)
    if chance < 0.34:
        return (), random_cast_event(rng, world)
    ids = rng.choice(world.characters()), rng.choice(["player", "player", *TARGETS])
    return ids, (random_move if chance < 0.7 else random_story_move)(rng, world.get(*ids))


def take(world, step):
    """The step's result, or the text of its error."""
    ids, (name, arguments, options) = step
    try:
        result = getattr(world.get(*ids) if ids else world, name)(*arguments, **options)
    except RelationshipError as error:
        return f"Refused: {error}"
    return result.value if name.endswith("_character") and result else result


def play(rng, worlds, steps):
    """Take the same steps in each world, which must give the same results."""
    results = []
    for _ in range(steps):
        step = random_step(rng, worlds[0])
        first, *rest = [take(world, step) for world in worlds]
        assert all(result == first for result in rest), step
        results.append(first)
    return results


def listen(world, setup):
    """Lists that gain each signal of the world, and of some pairs that may not be stored."""
    pairs = [world.get(*ids) for ids in setup.watched if world.has_character(ids[0])]
    return [hear_all(source) for source in (world, *pairs)]


def reading_of(world):
    """All that a game can learn of the world, and the stored state, apart from the save's code."""
    names = world.characters()
    pairs = [world.get(name, target) for name in names for target in TARGETS]
    return {
        "save": world.save_state(),
        "cast": {name: (world.get_settings(name), world.is_retired(name)) for name in names},
        "stances": {(a, b): world.get_stance(a, b) for a in names for b in names},
        "pairs": {
            (one.character_id, one.target_id): (
                *(one.value, one.tier, one.opening_tier, one.get_promotion(), one.settings),
            )
            for one in pairs
        },
        "states": {(one.character_id, one.target_id): _state(one) for one in stored(world)},
    }


def _state(one):
    state = exact_state(one)
    if state["ledger"] == {"reasons": {}, "starts": one._read().starts()}:
        state["ledger"] = None  # It says nothing, so a load does without it.
    # An allowance that was set aside may linger after its day. One that still counts is saved.
    return state | {"spare": state["spare"] and state["spare"] | {"day": 0, "gained": {}}}


def assert_alike(one, other):
    """Compares readings, and names only the first place where they differ."""
    path = []
    if one != other:
        one, other = _nearly(one), _nearly(other)
    while one != other:
        if isinstance(one, dict) and isinstance(other, dict):
            key = next(key for key in one | other if one.get(key, ...) != other.get(key, ...))
            one, other = one.get(key, "(missing)"), other.get(key, "(missing)")
        elif isinstance(one, list | tuple) and type(one) is type(other) and len(one) == len(other):
            key = next(index for index, each in enumerate(one) if each != other[index])
            one, other = one[key], other[key]
        else:
            raise AssertionError(f"At {path}: {one!r:.900} is not {other!r:.900}")
        path.append(key)


def _nearly(part):
    """A mood drifts in floating point, so its last digits depend on the steps that days took."""
    if isinstance(part, dict):
        return {key: _nearly(each) for key, each in part.items() if key != "mood"}
    if isinstance(part, list | tuple):
        return [_nearly(each) for each in part]
    return round(part, 9) if isinstance(part, float) else part
