"""A relationship's place in its world: its ids, its listeners and where its rules come from."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from ..definitions.settings import Settings
from ..mechanics import rule_switch
from ..model.state import State
from .context import Context
from .signals import Listener

STORED: Final = 0
PROVISIONAL: Final = 1
"""Stored only for its modifiers: it does not fade, and it goes when they do."""
UNSTORED: Final = 2
"""It has no state of its own, and stands for whatever has its ids."""
REMOVED: Final = 3


class Link:
    """Rules come from the latest live view, then from `add_character`. With neither, they follow
    the character's other rules if they began as those, and otherwise stay as they were saved.
    """

    __slots__ = (
        "character_id",
        "context",
        "declared",
        "is_general",
        "listeners",
        "revision",
        "stage",
        "state",
        "target_id",
    )

    def __init__(self, context: Context, character_id: str, target_id: str, state: State) -> None:
        self.context: Context = context
        self.character_id: str = character_id
        self.target_id: str = target_id
        # Replaced whole by a reset or load, so never keep a reference to it.
        self.state: State = state
        self.stage: int = UNSTORED
        self.revision: int = 0
        self.listeners: list[Listener] = []
        self.declared: Settings | None = None
        # Whether its rules were given for the player, and not for one target in particular.
        self.is_general: bool = False

    def lead(self, view: Listener, settings: Settings) -> None:
        """Make a view the latest."""
        view.settings = settings
        if self.listeners[-1] is not view:
            self.listeners.remove(view)
            self.listeners.append(view)

    def live_settings(self) -> Settings | None:
        """The rules of the latest live view, if there is one."""
        for listener in reversed(self.listeners):
            if listener.settings is not None:
                return listener.settings
        return None

    def own_settings(self) -> Settings | None:
        return self.live_settings() or self.declared

    def lent_settings(self) -> Settings:
        """What the character's other relationships take from this one."""
        settings = self.state.settings
        return settings if self.is_general else for_anyone(settings)

    def replace_state(self, state: State) -> None:
        self.state = state
        self.count_revision()
        if self.context.opening_tiers:
            self.context.opening_tiers.pop(self, None)

    def restart(self) -> None:
        """Start over under the same rules, without signals."""
        self.replace_state(rule_switch.start(self.state.settings, self.context.today))

    def count_revision(self) -> None:
        self.revision = self.context.revision = self.context.revision + 1
        if self.context.clients is not None:
            self.context.clients.note(self)


@lru_cache(maxsize=512)
def for_anyone(settings: Settings) -> Settings:
    """How a father starts with his son says nothing of how he starts with a stranger."""
    return settings.replace(starting_value=0.0, starting_values={}, mode="")
