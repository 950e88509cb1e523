"""Generated profiles, and games to play on them."""

from hypothesis import given, settings
from hypothesis import strategies as st

from relationship_meter import (
    Axis,
    Deed,
    Gate,
    Milestone,
    Mode,
    Personality,
    Profile,
    Settings,
    Tier,
    presets,
)
from relationship_meter.rules.definitions.personality import TRAITS


def for_any_seed(test, seeds=200):
    """Run a test on the same random generators each time."""
    seeded = settings(derandomize=True, database=None, deadline=None, max_examples=seeds)
    return seeded(given(rng=st.randoms(use_true_random=True))(test))


def for_some_seeds(test):
    """For a test that plays a whole cast."""
    return for_any_seed(test, 40)


def random_profile(rng):
    def number(low, high):
        return round(rng.uniform(low, high), rng.choice([0, 1, 6]))

    def maybe(value, otherwise=0):
        return rng.choice([value, otherwise])

    def amounts(low, high):
        return {name: number(low, high) for name in rng.sample(names, rng.randint(1, len(names)))}

    def lines(part, **extra):
        return [
            part(
                name=f"line{n}",
                axis=rng.choice(["", *names]),
                at=number(-30, 30),
                below=rng.random() < 0.3,
                **extra,
            )
            for n in range(rng.randint(0, 4))
        ]

    names = ["a", "b", "c"][: rng.randint(1, 3)]
    axes = [
        Axis(
            name=name,
            minimum=number(-60, -20),
            maximum=number(20, 60),
            start=number(-20, 20),
            weight=number(1, 3) if name == "a" else maybe(number(0, 3)),
            daily_gain_limit=maybe(number(0, 20), -1),
            decay_per_day=number(0, 6),
            decay_target=number(-20, 20),
            grace_days=maybe(rng.randint(1, 6)),
            locked=rng.random() < 0.1,
        )
        for name in names
    ]
    enter_at = sorted(rng.sample(range(-30, 31, 6), rng.randint(1, 6)))
    base = rng.randrange(len(enter_at))
    tiers = [Tier(name=f"t{n}", enter_at=at, gap=number(0, 11)) for n, at in enumerate(enter_at)]
    deeds = [
        Deed(name="kind", changes=amounts(0, 15), pleasure=0.3, scaled_by=rng.choice(TRAITS)),
        Deed(name="mixed", changes=amounts(-15, 15), per_day=maybe(2)),
        Deed(name="harm", changes=amounts(-25, 0), pleasure=-0.6, rift_role="harm"),
        Deed(name="sorry", changes=amounts(0, 30), restores=maybe(names, []), rift_role="apology"),
        Deed(name="plead", rift_role="pressure"),
        Deed(name="settle", changes=amounts(0, 30), rift_role="resolution"),
    ]
    mode = Mode(
        name="m",
        weights=maybe(amounts(1, 3), {}),
        gain_scale=maybe(amounts(0, 3), {}),
        loss_scale=maybe(amounts(0, 3), {}),
        deed_scale={rng.choice(deeds).name: number(0, 3)},
    )
    return Profile(
        axes=axes,
        main_axis=rng.choice(names),
        tiers=tiers,
        base_tier=f"t{base}",
        deeds=deeds,
        gates=lines(Gate, gap=number(0, 10)),
        milestones=lines(Milestone),
        modes=[mode],
        gifts_per_day=maybe(2),
        gifts_per_week=maybe(3),
        birthday_multiplier=3,
        repeat_factor=maybe(0.6, 1),
        repeat_recovery_days=maybe(2),
        absence_days=maybe(rng.randint(1, 9)),
        absence_changes=amounts(-15, 0),
        has_mood=rng.random() < 0.5,
        rift_blocks=maybe(names[:1], []),
        proving_exchanges=rng.randint(1, 3),
        forget_changes=amounts(-3, 0),
    )


def random_settings(rng):
    """Classic with any numbers, a preset, or a generated profile."""
    personality = Personality(
        loved=["honey"],
        hated=["fish"],
        birthday=rng.randint(0, 5),
        **{trait: rng.random() for trait in TRAITS},
    )
    kind = rng.randrange(5)
    if kind == 0:
        enter_at = rng.randint(1, 100)
        return Settings(
            personality=personality,
            starting_value=rng.uniform(-100, 100),
            enter_at=enter_at,
            tier_gap=rng.randrange(enter_at),
            daily_gain_limit=rng.randint(0, 60),
            decay_per_day=rng.uniform(0, 9),
        )
    profile = presets.named(rng.choice(presets.NAMES)) if kind == 1 else random_profile(rng)
    mode = rng.choice(profile.modes).name if profile.modes else ""
    return Settings(profile=profile, personality=personality, mode=mode)


def random_deed(rng, profile):
    """A method name and arguments, for a call that leaves a receipt."""
    axis = rng.choice(profile.axes)
    amount = rng.uniform(0.001, 0.3) * rng.choice([-1, 1, 1]) * (axis.maximum - axis.minimum)
    calls = [
        ("apply_deed", amount),
        ("apply_changes", {axis.name: amount}),
        ("give_gift", rng.choice(["honey", "fish", "rock"])),
    ]
    if profile.deeds:
        calls += [("perform", rng.choice(profile.deeds).name, {"memory": 1})] * 4
    return rng.choice(calls)


def random_call(rng, profile):
    """Any call that changes a relationship."""
    if rng.random() < 0.7:
        return random_deed(rng, profile)
    axis = rng.choice(profile.axes)
    return rng.choice(
        [
            ("advance_days", 1),
            ("advance_days", rng.randint(1, 12)),
            ("visit",),
            ("set_axis", axis.name, rng.uniform(axis.minimum, axis.maximum)),
            ("set_value", rng.uniform(axis.minimum, axis.maximum)),
            ("set_ceiling", rng.choice(["", "", rng.choice(profile.tiers).name])),
            ("remember", "a day out", "", True),
            ("forget", rng.randint(1, 3)),
        ]
    )


def call(relationship, method, *arguments):
    return getattr(relationship, method)(*arguments)
