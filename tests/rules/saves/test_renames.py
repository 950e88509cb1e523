"""A patch that renames things loses nothing, whether the game declares before or after it loads."""

import json
import random
import re

import pytest

from relationship_meter import RelationshipError, SaveError, Settings, World, presets
from relationship_meter.rules.definitions.renames import Renames
from rules.sagas import Setup, assert_alike, play, quiet_world
from rules.saves.games import loaded
from rules.scenes import stored

RENAMES = {
    "characters": {"ann": "anna", "guild": "league"},
    "axes": {"trust": "faith", "friendship": "bond", "b": "beta"},
    "tiers": {"warm": "fond", "hearts_1": "hearts_one", "t1": "tier_one"},
    "gates": {"secrets": "confides", "line1": "line_one"},
    "milestones": {"thaw": "melt", "line1": "line_one"},
    "modes": {"wed": "joined", "married": "spouse"},
    "deeds": {"talk": "chat", "harm": "wound", "lie": "fib"},
}


def patched(setup):
    """The same game, as its author would write it after the patch."""
    renames, twin = Renames(RENAMES), Setup(random.Random(0))
    vars(twin).update(vars(setup))
    new = RENAMES["characters"]
    twin.cast = [(new.get(name, name), renames.record(rules)) for name, rules in setup.cast]
    twin.pairs = [(new.get(name, name), pair) for name, pair in setup.pairs]
    twin.meters = [(new.get(name, name), *rest) for name, *rest in setup.meters]
    twin.stances = [(new.get(a, a), new.get(b, b), share) for a, b, share in setup.stances]
    return twin


def numbers(world, names):
    return [
        (
            [names.get(name, name) for name in (one.character_id, one.target_id)],
            [one.get_standing()[key] for key in ("tier_index", "ceiling_at")],
            [one.value, len(one.get_waiting_milestones())],
            sorted(line["amount"] for line in one.explain()),
        )
        for one in stored(world)
    ]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("loads_first", [False, True])
def test_a_renamed_game_plays_on_with_the_same_numbers(seed, loads_first):
    rng = random.Random(seed)
    setup = Setup(rng)
    setup.has_hooks = False
    old, new = setup.new_world(), quiet_world()
    play(rng, [old], 120)
    if loads_first:
        new.load_state(old.save_state())
    new.set_renames(RENAMES)
    patched(setup).declare(new)
    if not loads_first:
        new.load_state(old.save_state())
    assert not re.findall(
        r'[":](ann|guild)"|"friendship[" ]', json.dumps(new.save_state()["relationships"])
    )
    for _ in range(2):
        assert_alike(numbers(old, RENAMES["characters"]), numbers(new, {}))
        old.advance_days(7), new.advance_days(7)


def wedding():
    world = World()
    world.add_character("ada", profile=presets.courtship()).set_mode("married")
    return world


def with_spouses():
    modes = [
        mode.replace(name=mode.name.replace("married", "spouse"))
        for mode in presets.courtship().modes
    ]
    world = World()
    world.add_character("ada", Settings(profile=presets.courtship().replace(modes=modes)))
    return world


def test_a_lost_mode_is_kept_and_warned_of_until_it_is_renamed():
    world = with_spouses()
    with pytest.warns(UserWarning, match=r"'married'.*set_renames") as warned:
        world.load_state(wedding().save_state()), world.load_state(world.save_state())
    assert (len(warned), world.get("ada").get_mode()) == (1, "villager")
    world.advance_days(1)
    world.set_renames({"modes": {"married": "spouse"}})
    world.load_state(world.save_state())
    assert world.get("ada").get_mode() == "spouse"


def test_one_relationships_save_is_renamed_too():
    world = with_spouses()
    world.set_renames({"modes": {"married": "wed", "wed": "spouse"}})
    world.get("ada").load_state(wedding().get("ada").save_state())
    assert world.get("ada").get_mode() == "spouse"


def test_a_save_that_has_both_names_is_refused():
    both = wedding()
    both.add_character("adah")
    world = loaded(wedding().save_state())
    world.set_renames({"characters": {"ada": "adah"}})
    with pytest.raises(SaveError, match=r"both 'ada' and 'adah'.*Remove that rename"):
        world.load_state(both.save_state())
    assert world.characters() == ["adah"]


@pytest.mark.parametrize(
    ("renames", "words"),
    [({"charcters": {}}, "characters"), ({"axes": {"a": "b", "b": "a"}}, "circle")],
)
def test_bad_renames_name_the_fix(renames, words):
    with pytest.raises(RelationshipError, match=words):
        World().set_renames(renames)


@pytest.mark.filterwarnings("error")
def test_a_new_game_is_not_warned_about_the_last_games_save():
    world = World()
    wren = world.add_character("wren", profile=presets.companion())
    wren.on("tier_changed", lambda old, new: None)
    world.load_state(world.save_state())
    world.reset()
    wren.set_value(40)
    assert world.add_character("wren").tier == "neutral"
