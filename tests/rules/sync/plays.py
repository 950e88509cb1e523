"""Random play for a server, and what a client's own scenes do meanwhile."""

from contextlib import suppress

from relationship_meter import RelationshipError, Settings
from rules.scenes import Meter
from rules.strategies import call, random_call, random_settings
from rules.sync.table import Table

CAST = ("bram", "wren", "pip", "guild")
TARGETS = ("player", "ann", "bob", "party", "pip")
TAGS = ("noble", "greedy")


def settings_for(rng, name):
    settings = random_settings(rng)
    attitudes = {tag: rng.randint(-20, 20) for tag in rng.sample(TAGS, rng.randint(0, 2))}
    settings = settings.replace(
        personality=settings.personality.replace(attitudes=attitudes),
        character_tags=rng.sample(TAGS, rng.randint(0, 2)),
        faction="" if name == "guild" else rng.choice(["guild", "guild", ""]),
        faction_sway=rng.choice([0, 0.5]),
    )
    profile = settings.profile
    if profile and profile.tiers[-1].name != profile.base_tier and rng.random() < 0.5:
        tiers = [*profile.tiers[:-1], profile.tiers[-1].replace(needs_promotion=True)]
        settings = settings.replace(profile=profile.replace(tiers=tiers))
    return settings


def declare(rng, world, name):
    world.add_character(name, settings_for(rng, name))


def hard_times(change):
    change.set_data("offers", change.get_data("offers", 0) + 1)
    return change.amount * 0.75


def story_calls(rng, world, one):
    name, target, key = one.character_id, one.target_id, rng.choice("xyz")
    others = [each for each in world.characters() if each != name]
    return [
        lambda: one.add_modifier(key, rng.uniform(-30, 30), days=5, fades=rng.random() < 0.5),
        lambda: one.remove_modifier(key),
        lambda: one.keep_promise(key) if one.has_promise(key) else one.make_promise(key, 2),
        lambda: one.set_mode(rng.choice(["", *(mode.name for mode in one.profile.modes)])),
        lambda: one.apply_deed(-9, "in view", others, rumour=key, once=rng.choice("abcdefg")),
        lambda: one.apply_deed(-9, "in view", others),
        one.take_milestone,
        lambda: one.promote() if one.get_promotion() else one.apply_deed(9000, unlimited=True),
        lambda: one.set_data(key, rng.choice([None, 1, 1.0, True, {"a": [None]}])),
        lambda: one.set_ceiling(rng.choice(["", one.profile.tiers[-1].name])),
        lambda: world.start_rumour(key, -20, [name], target_id=target, days=4),
        lambda: world.gossip(name, rng.choice(others)),
        lambda: world.disprove(key),
        lambda: world.advance_days(rng.choice([1, 1, 9])),
        lambda: world.set_item_tags("cod", [rng.choice(["fish", "honey"])]),
        lambda: world.set_stance(name, rng.choice(others), rng.choice([0, -0.5])),
        lambda: world.update_stance(name, rng.choice(others), rng.choice([0, 0.5])),
        lambda: world.set_world_data(key, rng.choice([None, 0, False, [key]])),
        lambda: world.update_character(name, character_tags=rng.sample(TAGS, 1)),
        lambda: world.preview(lambda: [one.apply_deed(30), world.advance_days(3)]),
        lambda: setattr(world, "fade_enabled", rng.random() < 0.8),
        lambda: setattr(world, "days_per_year", rng.randint(5, 9)),
    ]


def upheavals_of(rng, world, one, saves):
    name = one.character_id
    can_spare = name != "guild" and len(world.characters()) > 2
    return [
        lambda: declare(rng, world, rng.choice(CAST)),
        lambda: can_spare and world.remove_character(name),
        lambda: world.spawn_character("baby", settings_for(rng, "baby")),
        lambda: world.update_character(name, target_id=one.target_id, faction_sway=rng.random()),
        lambda: world.set_retired(name, not world.is_retired(name)),
        lambda: one.load_state(world.get(name, "nobody").save_state()),
        one.start_over,
        lambda: world.forget_idle_pairs(0),
        lambda: saves.append((world.load_state, world.save_state())),
        lambda: saves.append((world.restore, world.snapshot())),
        lambda: go_back(*rng.choice(saves)) if saves else world.reset(),
        lambda: go_back(*rng.choice(saves)) if saves else world.reset(),
    ]


def go_back(load, save):
    load(save)


def play(rng, world, saves, upheavals=True):
    one = world.get(rng.choice(world.characters()), rng.choice(TARGETS))
    chance = rng.random()
    with suppress(RelationshipError):  # Such as a promise to someone retired.
        if chance < 0.4:
            call(one, *random_call(rng, one.profile))
        elif chance < 0.85 or not upheavals:
            rng.choice(story_calls(rng, world, one))()
        else:
            rng.choice(upheavals_of(rng, world, one, saves))()


def meddle(rng, world, meters):
    """What a client's own scenes do as they come and go."""
    world._registry.on_problem = lambda *_: None
    name, own = rng.choice([*CAST, "ghost"]), random_settings(rng)
    target = rng.choice(["player", world.target_id])
    properties = {field: getattr(own, field) for field in Settings.FIELDS}
    if rng.random() < 0.3:
        world.add_character(name, {**properties, "target_id": target})
    elif meters and rng.random() < 0.5:
        meter = meters.pop(rng.randrange(len(meters)))
        rng.choice([meter.free, lambda: meter.set(**properties)])()
    else:
        meters.append(Meter(world, name, target, **properties))


def random_table(rng):
    table = Table()
    table.world._registry.on_problem = lambda *_: None
    for name in CAST:
        declare(rng, table.world, name)
    return table
