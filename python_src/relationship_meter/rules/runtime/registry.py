"""Who exists: every relationship of a world, by its ids."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..base import inputs
from ..base.errors import RelationshipError, unknown_name
from ..definitions.settings import Settings
from ..mechanics import rule_switch
from ..model.clock import ClockState
from ..model.state import State
from .context import Context
from .link import Link
from .transaction import Transaction


class Registry(Context):
    def __init__(self) -> None:
        super().__init__()
        # Given the relationship that a deed is done to, returns those that can see it.
        self.find_witnesses: Callable[[Link], Iterable[Link]] | None = None
        # Called on a reset or load, once state is final and before any `state_loaded`.
        self.on_loaded: Callable[[], None] | None = None
        # The relationships with ids, by target and then character; and those and the private ones.
        self.by_target: dict[str, dict[str, Link]] = {}
        self.everyone: dict[Link, None] = {}
        self.transaction: Transaction = Transaction(self)

    def make_link(self, character_id: str, target_id: str, state: State) -> Link:
        return Link(self, character_id, target_id, state)

    def open(self, character_id: str, target_id: str, settings: Settings) -> Link:
        """The relationship with these ids, made with `settings` if it is new.

        An empty id makes a private one, which follows the days until it is released.
        """
        if character_id:
            inputs.name(character_id, "character_id")
        group = self.by_target.get(inputs.name(target_id, "target_id"))
        if group is not None and character_id in group:
            return group[character_id]
        link = self.make_link(character_id, target_id, rule_switch.start(settings, self.today))
        link.count_revision()
        self.everyone[link] = None
        if character_id:
            self.by_target.setdefault(target_id, {})[character_id] = link
        return link

    def find_link(self, character_id: str, target_id: str) -> Link | None:
        """The relationship with these ids, if the character is known."""
        group = self.by_target.get(target_id)
        link = None if group is None else group.get(character_id)
        if link is not None:
            return link
        others = self.links_of(character_id)
        if not others:
            return None
        model = self.by_target.get(self.target, {}).get(character_id, others[0])
        link = self.open(character_id, target_id, model.state.settings)
        link.declared = model.declared
        return link

    def links_of(self, character_id: str) -> list[Link]:
        return [group[character_id] for group in self.by_target.values() if character_id in group]

    def known_ids(self) -> list[str]:
        return sorted({name for group in self.by_target.values() for name in group})

    def unknown(self, character_id: str) -> RelationshipError:
        if_none = "There are none yet: give a meter a character_id, or call add_character."
        return RelationshipError(unknown_name("character", character_id, self.known_ids(), if_none))

    def drop(self, link: Link) -> None:
        # Whoever only observes it must look the character up again.
        self.queue.post(link.listeners, "state_loaded", ())
        self.revision += 1
        self.everyone.pop(link, None)
        if self.opening_tiers:
            self.opening_tiers.pop(link, None)
        if link.character_id:
            group = self.by_target[link.target_id]
            del group[link.character_id]
            if not group:
                del self.by_target[link.target_id]

    def start_over(self, day: int) -> None:
        """The first half of a reset or load: leave nothing of the game before. No signal fires."""
        self.today = day
        self.clock = ClockState()
        for link in list(self.everyone):
            if link.character_id and link.declared is None and link.live_settings() is None:
                self.drop(link)
            else:
                link.restart()

    def announce_loaded(self) -> None:
        """The second half: fire `state_loaded` everywhere."""
        if self.on_loaded is not None:
            self.on_loaded()
        for link in self.everyone:
            self.queue.post(link.listeners, "state_loaded", ())
        self.queue.post(self.listeners, "state_loaded", ())
        self.queue.deliver()
