"""The running game: its one world, and the meters that the world has yet to hear from.

A meter's properties can be set in any order, so it gives the world its rules only when something
needs them, or at the end of the frame. Until then it is pending, and giving them is a flush.
"""

from collections.abc import Iterable
from operator import attrgetter
from typing import Protocol, cast

from gdbind import Object, defer, is_heard, log_error, log_warning, singleton
from relationship_meter.nodes.resources.edits import Follower, edits
from relationship_meter.rules.api.relationship import Relationship
from relationship_meter.rules.api.views import Roster
from relationship_meter.rules.api.world import World
from relationship_meter.rules.runtime.character import Link
from relationship_meter.rules.runtime.signals import Listener


class Meter(Follower, Protocol):
    """All that the game asks of a meter."""

    sets_rules: bool
    target_id: str

    def __call__(self, signal: str, arguments: tuple[object, ...], /) -> None:
        """Emit a signal."""

    def has_joined(self) -> bool:
        """Whether it has a relationship."""

    def flush(self, quietly: bool = False) -> None:
        """Give the world its rules."""

    def look_again(self) -> None:
        """Its character may have come, gone or changed."""


class Game:
    __slots__ = ("autoload", "pending", "read_only_meters", "registry", "world")

    def __init__(self) -> None:
        self.world = World()
        self.registry = registry = self.world._registry
        registry.on_problem, registry.translate = _log_problem, _translate
        registry.queue.is_heard = is_heard
        registry.lacks_clock = registry.has_positions = True
        registry.expect, registry.expect_all = self.flush, self._expect_all
        registry.on_character_changed = self._note_character
        self.pending: Roster[Meter] = Roster()
        self.read_only_meters: Roster[Meter] = Roster()
        """The meters that set no rules, and so must be told when their character comes or goes."""
        self.autoload: Object | None = None

    def find(self, character_id: str, target_id: str | None = None) -> Relationship:
        """A character's relationship, once its meters have had their say."""
        if self.pending or edits.dirty or edits.exposed:
            self.flush(character_id, target_id)
        return self.world.get(character_id, target_id)

    def current_world(self) -> World:
        """The world, once each meter whose resources were edited is pending."""
        if edits.dirty or edits.exposed:
            edits.check_all()
            edits.review()
        return self.world

    def expects(self, character_id: str) -> bool:
        """Whether a pending meter is about to make this character."""
        if self.registry.server and self.registry.server.has_sent_world():
            return False
        return any(meter.sets_rules for meter in self.pending.of(character_id))

    def characters(self) -> list[str]:
        return sorted({*self.world.characters(), *filter(self.expects, self.pending.by_id)})

    def postpone(self, meter: Meter, character_id: str) -> None:
        """Have a meter flushed by the end of the frame."""
        self.pending.add(meter, character_id)
        if not self.registry.has_pending_meters:
            self.registry.has_pending_meters = True
            defer(self._end_frame)

    def forget(self, meter: Meter) -> None:
        self.pending.discard(meter)
        self.read_only_meters.discard(meter)

    def flush(
        self, character_id: object, target_id: object = None, user: Meter | None = None
    ) -> None:
        """Flush the meters of one character. `user` reports its own failure."""
        if not isinstance(character_id, str):
            return
        if edits.exposed and user and user.sets_rules:
            edits.check(user)
        elif edits.exposed:
            target = target_id if isinstance(target_id, str) else self.world.target_id
            link = self.registry.stored(character_id, target)
            for meter in rule_setters_of(link) if link else ():
                edits.check(meter)
        if edits.dirty:
            edits.review()
        if character_id in self.pending.by_id:
            self._flush_each(self.pending.of(character_id), user)

    def flush_all(self) -> None:
        self.current_world()
        self._flush_each(self.pending.ids)

    def flush_joined(self) -> None:
        """Flush only the meters that have a relationship already, which makes no new one."""
        self.current_world()
        self._flush_each(meter for meter in self.pending.ids if meter.has_joined())

    def update_read_only_meters(self, character_id: str | None = None) -> None:
        for meter in self.read_only_meters.of(character_id):
            meter.look_again()

    def announce_loaded(self) -> None:
        """Signal a load to the meters that the world does not know, and so did not tell."""
        for meter in self.pending.ids:
            if not meter.has_joined():
                self.registry.queue.post([Listener(meter, [])], "state_loaded", ())

    def _expect_all(self, with_new: bool) -> None:
        (self.flush_all if with_new else self.flush_joined)()

    def _note_character(self, character_id: str) -> None:
        character = self.registry.characters.get(character_id)
        links = list(character.pairs.values()) if character else []
        meters = [meter for link in links if link.listeners for meter in rule_setters_of(link)]
        for meter in [*meters, *self.pending.of(character_id)]:
            meter.look_again()
        self.update_read_only_meters(character_id)

    def _flush_each(self, meters: Iterable[Meter], user: Meter | None = None) -> None:
        if self.registry.journal.is_open:
            return  # A hook is running, and rules cannot change in the middle of a change.
        # Read-only meters go last, when their characters have been made.
        for meter in sorted(meters, key=attrgetter("sets_rules"), reverse=True):
            if meter in self.pending:  # A signal handler may have used or freed it since.
                meter.flush(meter is user)

    def _end_frame(self) -> None:
        edits.review()
        self._flush_each(self.pending.ids)
        self.update_read_only_meters()
        if self.pending:
            defer(self._end_frame)
        else:
            self.registry.has_pending_meters = False


def rule_setters_of(link: Link) -> list[Meter]:
    """The meters that give a relationship its rules, oldest first."""
    return [cast(Meter, each.sink) for each in link.listeners if each.overrides is not None]


def _translate(text: str, context: str) -> str:
    """As the stock controls do: with the context, and then without."""
    server = singleton("TranslationServer")
    found = str(server.call("translate", text, context))
    return found if found != text else str(server.call("translate", text))


def _log_problem(level: str, message: str) -> None:
    (log_warning if level == "warning" else log_error)(f"Relationships: {message}")


game = Game()
