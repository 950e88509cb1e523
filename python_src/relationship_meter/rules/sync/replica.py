"""A client's end: it puts the server's steps in play, and refuses every other change.

Each of the server's characters has a stored link towards each of the client's targets, so that no
meter or declaration here can make one under other rules.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from ..base.errors import RelationshipError, show
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from ..runtime import precedence, restoring, rules_in_force
from ..runtime.character import NO_SETUP, STORED, UNSTORED, Character, CharacterPlay
from ..runtime.context import WorldPlay
from ..runtime.journal import Moment, SavedPair
from ..runtime.registry import Registry
from ..runtime.transaction import SETUP, Transaction
from . import privacy, reading
from .events import Event
from .reading import Pairs, Step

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
        self._world = world
        self._ask_connection = is_connected
        self._last: Step | None = None
        self._expected = 1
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
        if world.journal.is_open:
            world.postponed.append(lambda: _restore_secrets(world, last))
        else:
            _restore_secrets(world, last)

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

    def has_state(self, character_id: str, target_id: str) -> bool:
        pairs = self._last.towards.get(target_id) if self._last else None
        document = pairs.documents.get(character_id) if pairs else None
        return document is not None and "unstored" not in document

    def withholds(self, character_id: str, target_id: str) -> bool:
        if not character_id:
            self._world.warn_once(_PRIVATE)
        return bool(character_id and self._last and target_id not in self._last.towards)

    def check_reading(self, character_id: str, target_id: str) -> None:
        if self.withholds(character_id, target_id) and self._last and self.is_connected():
            given = " and ".join(map(show, self._last.towards))
            raise RelationshipError(
                f"This client gets only the relationships towards {given}, not {show(target_id)}. "
                "Use such a target_id, or have the server share this one in set_peer_target."
            )

    def note_declaration(self, character_id: str, settings: Settings) -> None:
        if self._last and self.is_connected():
            in_force = self._last.own.rules.get(character_id)
            if in_force is None or not _agrees(_as_sent(settings, self._last), in_force):
                self._world.warn_once(_DECLARED, f"Character {character_id!r}")

    def _join(self, step: Step) -> None:
        world = self._world
        world.own_setup = world.own_setup or world.setup
        restoring.replace_all(world, self._moment(step, WorldPlay(), step.own.target_id))

    def _advance(self, step: Step) -> None:
        world, before = self._world, self._last
        assert before is not None
        is_new_day = world.play.day != step.commons.day
        moment = self._moment(step, world.play.copy(), world.setup.target_id)
        for pairs in step.towards.values():
            self._hold_opening_tiers(pairs, step.events, moment.world)
        for name in step.own.gone:
            setup = world.characters[name].setup
            is_declared = setup.settings is not None or bool(setup.pairs)
            moment.characters[name] = NO_SETUP, CharacterPlay(is_removed=is_declared)
        gone = [link for name in step.own.gone for link in world.characters[name].pairs.values()]
        for link in world.all_stored() if is_new_day else gone:
            saved = SavedPair(link.character_id, link.target_id, None, UNSTORED)
            moment.pairs.setdefault(link.key(), saved)
        world.queue.holds += 1
        try:
            restoring.install_quietly(world, moment)
            for link in gone:
                world.queue.post(link.listeners, "state_loaded", ())
            self._post_new_rules(step, before)
            for event in step.events:
                self._post(event)
        finally:
            world.queue.holds -= 1
        world.queue.deliver()

    def _post_new_rules(self, step: Step, before: Step) -> None:
        """The server signals nothing for a pair that it does not store."""
        told = {event[:2] for event in step.events if event.signal == "rules_changed"}
        for target, pairs in step.towards.items():
            old_rules = before.towards[target].rules
            for name in pairs.changed:
                if (name, target) not in told and _differ(old_rules.get(name), pairs.rules[name]):
                    listeners = self._world.characters[name].pairs[target].listeners
                    self._world.queue.post(listeners, "rules_changed", ())

    def _post(self, event: Event) -> None:
        world = self._world
        if event.character_id:
            link = world.characters[event.character_id].pairs[event.target_id]
            world.announcer.post(link, event.signal, event.arguments)
        elif event.signal == "state_loaded":  # The server has restored a snapshot.
            world.play.opening_tiers = None
            if world.on_loaded is not None:
                world.on_loaded(False)
            restoring.announce_loaded(world)
        else:
            world.queue.post(world.listeners, event.signal, event.arguments)

    def _moment(self, step: Step, play: WorldPlay, target_id: str) -> Moment:
        """What this step changes. The server's set-up is put in place at once."""
        world = self._world
        self._last = step
        world.setup = play.server_setup = step.commons.setup
        world.setup.target_id = target_id
        play.day, play.data = step.commons.day, step.commons.data
        if step.progress is not None:
            play.clock.progress = step.progress
        moment = Moment(play)
        changed = {name: None for pairs in step.towards.values() for name in pairs.changed}
        for name in changed:
            rules, (is_retired, stances) = step.own.rules[name], step.standing(name)
            sent = CharacterPlay(rules, stances=stances, is_retired=is_retired, is_from_server=True)
            moment.characters[name] = NO_SETUP, sent
            for target, pairs in step.towards.items():
                saved = SavedPair(name, target, pairs.states[name], STORED)
                link = None if step.is_join else world.stored(name, target)
                saved.order = link.order if link else 0
                saved.own_rules = None if pairs.rules[name] == rules else pairs.rules[name]
                moment.pairs[name, target] = saved
        return moment

    def _hold_opening_tiers(self, pairs: Pairs, events: list[Event], play: WorldPlay) -> None:
        if play.opening_tiers is None:
            return
        replaced = {event[:2] for event in events if event.signal == "state_loaded"}
        for name in [*pairs.changed, *pairs.gone]:
            key = name, pairs.target_id
            link = self._world.stored(*key)
            if key in replaced or name in pairs.gone:
                play.opening_tiers.pop(key, None)
            elif link is not None and link.character.play.is_from_server:
                play.opening_tiers.setdefault(key, link.state.tier_name())


def _restore_secrets(world: Registry, last: Step | None) -> None:
    """Where the game's own rules are the server's but for what is private, they apply again."""
    with Transaction(world, SETUP):
        for name in last.own.rules if last else ():
            character = world.existing(name)
            if last and character and _has_own_twin(character, last):
                rules_in_force.take_back_from_server(world, character)
                rules_in_force.refresh(world, character, True)


def _has_own_twin(character: Character, last: Step) -> bool:
    sent, target_id = character.play, last.own.target_id
    if not sent.is_from_server:
        return False
    own = Character(character.id, 0)
    own.pairs, own.setup = character.pairs, character.setup
    own.put(own.setup, CharacterPlay(*precedence.character_rules(own)))
    rules = precedence.in_force(own, target_id, own.pairs.get(target_id))
    return own.exists and rules != sent.rules and _as_sent(rules, last) == sent.rules


def _differ(old: Settings | None, new: Settings) -> bool:
    """Attitudes are left out, since which of them are sent follows the target's tags."""
    no_tags = privacy.tags_of(None)
    return old is None or privacy.public_rules(old, no_tags) != privacy.public_rules(new, no_tags)


def _as_sent(settings: Settings, step: Step) -> Settings:
    """As a server with these settings would send them."""
    player = step.own.rules.get(step.own.target_id)
    return privacy.public_rules(settings, privacy.tags_of(player))


def _agrees(declared: Settings, in_force: Settings) -> bool:
    """A meter on the server may have added to what was declared there."""
    return all(
        getattr(declared, field) in (getattr(DEFAULT_SETTINGS, field), getattr(in_force, field))
        for field in Settings.FIELDS
    )
