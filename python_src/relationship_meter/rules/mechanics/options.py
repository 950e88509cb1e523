"""The options of a deed or gift, and what reading any options has in common."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from ..base import inputs
from ..base.errors import RelationshipError, show, unknown_name
from ..base.units import exact

MAX_FACTOR: Final = 1000.0
DEED_OPTIONS: Final = ("once", "scale", "unlimited", "contact", "seen_by", "rumour", "mutual")
GIFT_OPTIONS: Final = (*DEED_OPTIONS, "quality")


class Options:
    __slots__ = (
        "is_contact",
        "is_mutual",
        "is_unlimited",
        "once",
        "quality",
        "rumour",
        "scale",
        "seen_by",
        "step",
    )

    def __init__(self, is_contact: bool = True, is_unlimited: bool = False) -> None:
        self.is_contact: bool = is_contact
        self.is_unlimited: bool = is_unlimited
        self.once: str = ""
        self.scale: float = 1.0
        self.seen_by: list[object] | None = None
        self.rumour: str = ""
        # The most that a model's evaluation moves one axis in all, in millionths. 0 is no limit.
        self.step: int = 0
        self.quality: float = 1.0
        self.is_mutual: bool = False


USUAL: Final = Options()
OVERNIGHT: Final = Options(is_contact=False, is_unlimited=True)
"""For a deed that passing days bring, which must not use the new day's allowance or count."""


def of_deed(
    given: dict[str, object], seen_by: object = None, known: tuple[str, ...] = DEED_OPTIONS
) -> Options:
    if not given and seen_by is None:
        return USUAL
    check_names(given, known)
    options = Options(flag(given, "contact", True), flag(given, "unlimited", False))
    options.once, options.rumour = name(given, "once", ""), name(given, "rumour", "")
    options.scale, options.quality = factor(given, "scale"), factor(given, "quality")
    options.is_mutual = flag(given, "mutual", False)
    witnesses = given.get("seen_by", seen_by)
    options.seen_by = None if witnesses is None else inputs.items(witnesses, "seen_by")
    return options


def check_names(given: Mapping[str, object], known: tuple[str, ...]) -> None:
    for key in given:
        if key not in known:
            raise RelationshipError(unknown_name("option", key[: inputs.MAX_NAME], known))


def flag(given: Mapping[str, object], key: str, default: bool) -> bool:
    return inputs.flag(given.get(key, default), key)


def name(given: Mapping[str, object], key: str, default: str) -> str:
    return inputs.name(given[key], key) if key in given else default


def factor(given: Mapping[str, object], key: str) -> float:
    number = inputs.number(given.get(key, 1.0), key)
    if not 0.0 <= number <= MAX_FACTOR:
        raise RelationshipError(f"{key} is {show(given[key])}. Use a number from 0 to 1000.")
    return exact(number)


def whole(given: Mapping[str, object], key: str, default: int, least: int, most: int) -> int:
    number = inputs.whole(given.get(key, default), key, least)
    if number > most:
        raise RelationshipError(f"{key} is {number}. Use a whole number from {least} to {most}.")
    return number
