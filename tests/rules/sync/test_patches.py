import copy

from relationship_meter.rules.sync import patches
from rules.strategies import for_any_seed


def random_data(rng, depth=3):
    kind = rng.randrange(3 if depth else 1)
    if kind == 0:
        return rng.choice([0, 2, 2.5, "a", "", True])
    parts = [random_data(rng, depth - 1) for _ in range(rng.randrange(6))]
    return parts if kind == 1 else {rng.choice("abcdef"): part for part in parts}


@for_any_seed
def test_a_patch_makes_the_new_from_the_old_and_leaves_the_old_alone(rng):
    old, new = random_data(rng), random_data(rng)
    kept = copy.deepcopy(old)
    assert patches.applied(old, patches.between(old, new)) == new
    assert old == kept


def test_only_what_is_new_in_a_list_is_spelled_out():
    assert patches.between([*"abcde"], [*"bcdef"]) == [-1, 4, ["f"]]
    assert patches.between([*"abde"], [*"abcde"]) == [2, ["c"], 2]
    assert patches.between([*"aabaa"], [*"aaaac"]) == [2, -1, 2, ["c"]]
