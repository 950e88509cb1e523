"""A client's end: it puts the server's steps in play, and refuses every other change.

Each of the server's characters has a stored link towards the client's target, so that no meter or
declaration here can make one under other rules.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from ..base.errors import RelationshipError, show
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from ..mechanics import rule_switch
from ..runtime.link import Link
from ..runtime.registry import Registry
from . import reading
from .reading import Step
from .secrets import without_secrets

_ASK_THE_SERVER: Final = (
    "This game is a client, and only the server changes relationships. Ask the server to make "
    "this call, as with an RPC."
)
_PRIVATE: Final = (
    "A meter with no character_id is not shared, so on this client it never moves. Give it a "
    "character_id."
)
_DECLARED: Final = (
    "This game is a client, and the server has not declared this character so. The declaration "
    "waits until the game plays alone. To have it now, ask the server to make the call."
)


class Replica:
    """The world knows it as its `server`, until the connection ends."""

    def __init__(self, world: Registry, is_connected: Callable[[], bool] = lambda: True) -> None:
        # Called with each character that came or went, once state is final and before any signal.
        self.on_cast_changed: Callable[[str], None] | None = None
        self._world = world
        self._ask_connection = is_connected
        self._last: Step | None = None
        self._expected = 1
        self._cast: dict[str, bool] = {}
        world.server, world.lacks_clock = self, False

    def receive(self, message: str) -> None:
        """Apply a message, or raise RelationshipError and change nothing."""
        try:
            number, steps = reading.read(message, self._last, self._expected)
        except RelationshipError as error:
            detail = str(error) if str(error)[0] in " .[:" else f": {error}"
            raise RelationshipError(f"The server's message{detail}") from None
        self._expected = number + 1
        for step in steps:
            if self._world.server is self:  # A handler may have ended the connection.
                (self._join if step.is_join else self._advance)(step)

    def close(self) -> None:
        """Play alone from here. The server's rules stay until the game next gives its own."""
        world, last = self._world, self._last
        world.server = self._last = None
        if last is not None:
            for name in last.rules:
                _restore_secrets(world, name, last.target_id)

    # The world calls these.

    def is_connected(self) -> bool:
        """The game's own handlers may hear of the end before whoever calls `close`."""
        if self._world.server is self and not self._ask_connection():
            self._world.server = None
        return self._world.server is self

    def refuse(self) -> None:
        if self.is_connected():
            raise RelationshipError(_ASK_THE_SERVER)

    def has_sent_world(self) -> bool:
        return self._last is not None

    def owns(self, link: Link) -> bool:
        last = self._last
        return bool(last and link.target_id == last.target_id and link.character_id in last.rules)

    def withholds(self, character_id: str, target_id: str) -> bool:
        if not character_id:
            self._world.warn_once(_PRIVATE)
        return bool(character_id and self._last and target_id != self._last.target_id)

    def check_reading(self, character_id: str, target_id: str) -> None:
        if self.withholds(character_id, target_id) and self._last and self.is_connected():
            raise RelationshipError(
                f"This client gets only the relationships towards {show(self._last.target_id)}, "
                f"not {show(target_id)}. Use that target_id, or ask the server."
            )

    def note_declaration(self, character_id: str, settings: Settings) -> None:
        if self._last and self.is_connected():
            in_force = self._last.rules.get(character_id)
            if in_force is None or not _agrees(without_secrets(settings), in_force):
                self._world.warn_once(_DECLARED, f"Character {character_id!r}")

    def cast(self) -> dict[str, bool]:
        return self._cast

    def _join(self, step: Step) -> None:
        world = self._world
        world.server = None
        world.start_over(step.commons.day, {(name, step.target_id) for name in step.rules})
        world.server, world.target, self._cast = self, step.target_id, {}
        self._install(step)
        world.announce_loaded()

    def _advance(self, step: Step) -> None:
        world, before = self._world, self._last.rules if self._last else {}
        self._install(step)
        for name in step.gone:
            self._remove(name)
        if self.on_cast_changed is not None:
            for name in [*step.gone, *(name for name in step.changed if name not in before)]:
                self.on_cast_changed(name)
        links = world.by_target.get(step.target_id, {})
        told = {event.character_id for event in step.events if event.signal == "rules_changed"}
        for name in step.changed:
            if name not in told and step.rules[name] != before.get(name) and name in links:
                world.queue.post(links[name].listeners, "rules_changed", ())
        for name, signal, arguments in step.events:
            if signal == "days_passed":
                world.queue.post(world.listeners, signal, arguments)
            elif signal == "rumour_heard":
                world.queue.post(world.listeners, signal, (name, *arguments))
            elif name in links:
                world.transaction.post(links[name], signal, arguments)
        world.queue.deliver()

    def _install(self, step: Step) -> None:
        world, opening = self._world, self._world.opening_tiers
        is_new_day = world.today != step.commons.day
        self._last = step
        step.commons.install(world)
        if step.progress is not None:
            world.clock.progress = step.progress
        replaced = {event.character_id for event in step.events if event.signal == "state_loaded"}
        for name in step.changed:
            state = step.states[name]
            link = world.open(name, step.target_id, state.settings)
            if name in replaced or name not in self._cast:
                link.replace_state(state)
            else:
                if opening is not None:
                    opening.setdefault(link, link.state.tier_name())
                link.state = state
                link.count_revision()
            self._cast[name] = name in step.documents
        for link in world.everyone if is_new_day else ():
            if not self.owns(link):
                link.restart()

    def _remove(self, name: str) -> None:
        """As `remove_character` did on the server."""
        world = self._world
        del self._cast[name]
        for link in world.links_of(name):
            link.declared = None
            if link.live_settings() is None:
                world.discard(link)
            else:
                link.restart()
            world.announce_replaced(link)


def _restore_secrets(world: Registry, name: str, target_id: str) -> None:
    link = world.stored(name, target_id)
    if link is not None:
        for each in [link, *world.links_of(name)]:
            own = each.own_settings()
            if own is not None and without_secrets(own) == link.state.settings:
                rule_switch.switch(link.state, own)
                return


def _agrees(declared: Settings, in_force: Settings) -> bool:
    """A meter on the server may have added to what was declared there."""
    return all(
        getattr(declared, field) in (getattr(DEFAULT_SETTINGS, field), getattr(in_force, field))
        for field in Settings.FIELDS
    )
