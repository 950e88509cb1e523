"""A character: its set-up, what play has made of it, and its relationships."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, NamedTuple

from ..base.errors import RelationshipError
from ..definitions.overrides import NO_OVERRIDES, Overrides
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from ..model.state import State
from .signals import Listener

STORED: Final = 0
PROVISIONAL: Final = 1
"""Stored only for its modifiers: it does not fade, and it goes when they do."""
UNSTORED: Final = 2
"""It reads as its starting values, and is not saved."""
RELEASED: Final = 3
"""A private relationship whose meter is gone."""


class Stance(NamedTuple):
    share: float
    ceiling: str
    is_from_removal: bool = False
    """Whether it only hides the set-up's stance, since one of the two was removed."""


class CharacterSetup(NamedTuple):
    """What the game's code declares. It holds in every game. Its dictionaries are never edited."""

    settings: Settings | None
    pairs: dict[str, Overrides]
    """The declarations that name a target, by that target."""
    targets: tuple[str, ...]
    """The world's target at each declaration. Those pairs are stored, and fade, from the start."""
    stances: dict[str, Stance]


class CharacterPlay(NamedTuple):
    """What has happened to it in this game. It is saved. Its dictionaries are never edited."""

    rules: Settings | None = None
    """Its settings without `changes`, which stay while nothing declares it. None if it is gone."""
    are_rules_of_a_pair: bool = False
    """Whether `rules` were only borrowed from one of its pairs."""
    spawned: Settings | None = None
    changes: Overrides = NO_OVERRIDES
    pair_changes: dict[str, Overrides] = {}  # noqa: RUF012 (never edited)
    stances: dict[str, Stance] = {}  # noqa: RUF012 (never edited)
    is_retired: bool = False
    is_removed: bool = False
    is_from_server: bool = False
    """Whether a server sent it. Its `rules` and `stances` then outrank the set-up."""


NO_SETUP: Final = CharacterSetup(None, {}, (), {})
NO_PLAY: Final = CharacterPlay()
_NO_STANCES: Final[dict[str, Stance]] = {}


@lru_cache(maxsize=256)
def plain_setup(settings: Settings, target_id: str) -> CharacterSetup:
    """A crowd with the same settings shares one."""
    return CharacterSetup(settings, NO_SETUP.pairs, (target_id,), NO_SETUP.stances)


@lru_cache(maxsize=256)
def plain_play(rules: Settings | None, are_rules_of_a_pair: bool) -> CharacterPlay:
    return CharacterPlay(rules, are_rules_of_a_pair)


class Character:
    """The registry keeps it while it has any set-up, play or listener, even if it is gone."""

    __slots__ = ("exists", "id", "is_retired", "order", "pairs", "play", "setup", "stances")

    def __init__(self, character_id: str, order: int) -> None:
        self.id: str = character_id
        self.order: int = order
        self.setup: CharacterSetup = NO_SETUP
        self.play: CharacterPlay = NO_PLAY
        # By target: those that are stored, and those that are listened to.
        self.pairs: dict[str, Link] = {}
        # Derived by `put`. `stances` has those in force.
        self.exists: bool = False
        self.is_retired: bool = False
        self.stances: dict[str, Stance] = _NO_STANCES

    def put(self, setup: CharacterSetup, play: CharacterPlay) -> None:
        self.setup, self.play = setup, play
        self.exists, self.is_retired = play.rules is not None, play.is_retired
        self.stances = _NO_STANCES
        if setup.stances or play.stances:
            stances = {} if play.is_from_server else setup.stances.copy()
            stances.update(play.stances)
            # Sorted, so that hooks meet the shares in the same order on a client.
            self.stances = {name: stances[name] for name in sorted(stances) if stances[name].share}

    def settings(self) -> Settings:
        """The settings in force for a pair that has none of its own."""
        return self.play.changes.over(self.play.rules or DEFAULT_SETTINGS)

    def stored_pairs(self) -> list[Link]:
        """In the order that they were made."""
        return sorted([link for link in self.pairs.values() if link.stage < UNSTORED], key=order_of)

    def check_active(self, what: str) -> None:
        if self.is_retired:
            raise RelationshipError(
                f"{self.id!r} is retired, so it takes no {what}. Ask is_retired first."
            )


class Link:
    """A relationship's place in its world. A private one belongs to a character with no id."""

    __slots__ = (
        "character",
        "character_id",
        "is_from_save",
        "listeners",
        "order",
        "own_rules",
        "revision",
        "stage",
        "state",
        "target_id",
    )

    def __init__(self, character: Character, target_id: str, state: State) -> None:
        self.character: Character = character
        self.character_id: str = character.id
        self.target_id: str = target_id
        self.state: State = state
        self.stage: int = UNSTORED
        # A day's signals come in this order, so it is part of the game.
        self.order: int = 0
        # While it is unstored: the world's revision when its state was made.
        self.revision: int = -1
        self.listeners: list[Listener] = []
        # Its settings without play's changes, once a declaration or a meter has named this pair.
        self.own_rules: Settings | None = None
        # Whether rules that have no place for some of its state deserve a warning.
        self.is_from_save: bool = False

    def key(self) -> object:
        """A key that stays the same across loads."""
        return (self.character_id, self.target_id) if self.character_id else self

    def meter(self) -> Overrides | None:
        """The properties of the latest live meter that sets its rules."""
        for listener in reversed(self.listeners):
            if listener.overrides is not None:
                return listener.overrides
        return None


def order_of(link: Link) -> int:
    return link.order
