"""The built-in profiles. Each is built on first use, and shared from then on."""

from __future__ import annotations

from functools import cache

from ...base import inputs
from ..profile import Profile
from ..settings import DEFAULT_SETTINGS
from ._classic import build_classic

__all__ = ["NAMES", "classic", "companion", "courtship", "five_axes", "hearts", "named", "plain"]


@cache
def classic() -> Profile:
    """One axis from -100 to 100 and three tiers: the default."""
    return build_classic(DEFAULT_SETTINGS)


@cache
def plain() -> Profile:
    """Classic with no daily limit, fade or gap, for a story that has no days."""
    rules = classic()
    return rules.replace(
        name="plain",
        axes=[axis.replace(daily_gain_limit=-1, decay_per_day=0) for axis in rules.axes],
        tiers=[tier.replace(gap=0) for tier in rules.tiers],
    )


@cache
def companion() -> Profile:
    """Trust, affection and intimacy, with mood, named deeds, repair and six modes."""
    from ._companion import PROFILE

    return PROFILE


@cache
def five_axes() -> Profile:
    """Five scores from 1 to 10, for a character played by a language model."""
    from ._five_axes import PROFILE

    return PROFILE


@cache
def hearts() -> Profile:
    """Ten hearts, daily talk and weekly gifts, for a farm sim."""
    from ._hearts import PROFILE

    return PROFILE


@cache
def courtship() -> Profile:
    """Hearts up to fourteen, with the modes villager, suitor, dating and married."""
    from ._courtship import PROFILE

    return PROFILE


_ALL = classic, plain, companion, five_axes, hearts, courtship
_BY_NAME = {each.__name__: each for each in _ALL}
NAMES = tuple(_BY_NAME)


def named(name: str) -> Profile:
    """The preset with one of the `NAMES`."""
    return inputs.lookup(name, "preset", _BY_NAME)()
