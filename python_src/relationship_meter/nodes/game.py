"""The running game: its one world, and the meters that the world has yet to hear from.

A meter's properties can be set in any order, so it gives the world its rules only when something
needs them, or at the end of the frame. Until then it is pending, and giving them is a flush.
"""

from collections.abc import Iterable
from operator import attrgetter
from typing import Protocol, cast

from gdbind import defer, is_heard, log_error, log_warning, singleton
from relationship_meter.nodes.resources.edits import Follower, edits
from relationship_meter.rules.api.relationship import Relationship
from relationship_meter.rules.api.views import Roster
from relationship_meter.rules.api.world import World
from relationship_meter.rules.runtime.link import Link
from relationship_meter.rules.runtime.signals import Listener


class Meter(Follower, Protocol):
    """All that the game asks of a meter."""

    sets_rules: bool
    target_id: str

    def __call__(self, signal: str, arguments: tuple[object, ...], /) -> None:
        """Emit a signal."""

    def has_joined(self) -> bool:
        """Whether it has a relationship."""

    def flush(self, quietly: bool = False, afresh: bool = False) -> None:
        """Give the world its rules."""

    def look_again(self) -> None:
        """Its character may have come, gone or been declared anew."""


class Game:
    __slots__ = ("is_scheduled", "onlookers", "pending", "world")

    def __init__(self) -> None:
        self.world = World()
        self.world.on_problem = _log_problem
        self.world.translate = _translate
        self.world.queue.is_heard = is_heard
        self.world.lacks_clock = self.world.has_positions = True
        self.pending: Roster[Meter] = Roster()
        self.onlookers: Roster[Meter] = Roster()
        """The meters that set no rules, and so must be told when their character comes or goes."""
        self.is_scheduled = False

    def find(self, character_id: str, target_id: str | None = None) -> Relationship:
        """A character's relationship, once its meters have had their say."""
        if self.pending or edits.suspects or edits.exposed:
            self.flush(character_id, target_id)
        return self.world.get(character_id, target_id)

    def expects(self, character_id: str) -> bool:
        """Whether a pending meter is about to make this character."""
        if self.world.server and self.world.server.has_sent_world():
            return False
        return any(meter.sets_rules for meter in self.pending.of(character_id))

    def characters(self) -> list[str]:
        return sorted({*self.world.characters(), *filter(self.expects, self.pending.by_id)})

    def schedule(self) -> None:
        """Have the pending meters flushed by the end of the frame."""
        self.is_scheduled = True
        self.world.expect = self.flush  # A deed may reach a faction that is still pending.
        defer(self._end_frame)

    def forget(self, meter: Meter) -> None:
        self.pending.discard(meter)
        self.onlookers.discard(meter)

    def flush(
        self, character_id: object, target_id: object = None, user: Meter | None = None
    ) -> None:
        """Flush the meters of one character. `user` reports its own failure."""
        if not isinstance(character_id, str):
            return
        if edits.exposed and user and user.sets_rules:
            edits.check(user)
        elif edits.exposed:
            target = target_id if isinstance(target_id, str) else self.world.target
            link = self.world.stored(character_id, target)
            for meter in leaders_of(link) if link else ():
                edits.check(meter)
        if edits.suspects:
            edits.review()
        if character_id in self.pending.by_id:
            self._flush_each(self.pending.of(character_id), user)

    def flush_all(self) -> None:
        edits.check_all()
        edits.review()
        self._flush_each(self.pending.ids)

    def flush_joined(self, character_id: str | None = None) -> None:
        """Flush only the meters that have a relationship already, which makes no new one."""
        if character_id is None:
            edits.check_all()
        edits.review()
        self._flush_each(meter for meter in self.pending.of(character_id) if meter.has_joined())

    def declaring(self, character_id: str | None = None) -> "Declaring":
        """Use it as `with`, around a change to one character's declaration, or to anyone's."""
        return Declaring(self, character_id)

    def set_calendar(self, name: str, value: int) -> None:
        if self.world.seasonal_birthdays and value != getattr(self.world, name):
            with self.declaring():  # A year of another length moves them.
                setattr(self.world, name, value)
        else:
            setattr(self.world, name, value)

    def update_onlookers(self, character_id: str | None = None) -> None:
        for meter in self.onlookers.of(character_id):
            meter.look_again()

    def announce_loaded(self) -> None:
        """Signal a load to the meters that the world does not know, and so did not tell."""
        for meter in self.pending.ids:
            if not meter.has_joined():
                self.world.queue.post([Listener(meter, [])], "state_loaded", ())
        self.update_onlookers()

    def _flush_each(self, meters: Iterable[Meter], user: Meter | None = None) -> None:
        # Onlookers go last, when their characters have been made.
        for meter in sorted(meters, key=attrgetter("sets_rules"), reverse=True):
            if meter in self.pending:  # A signal handler may have used or freed it since.
                meter.flush(meter is user)

    def _end_frame(self) -> None:
        self.is_scheduled = False
        edits.review()
        self._flush_each(self.pending.ids)
        self.update_onlookers()
        if not self.pending:
            self.world.expect = None


class Declaring:
    """Afterwards, meters take from the declaration whatever they leave at its default.

    One that was about to make the character still has its say in how that starts.
    """

    def __init__(self, game: Game, character_id: str | None) -> None:
        self._game, self._id = game, character_id

    def __enter__(self) -> None:
        game, pending = self._game, self._game.pending
        game.flush_joined(self._id)
        self._makers = {
            (pending.ids[meter], meter.target_id): meter
            for meter in reversed(pending.of(self._id))
            if meter.sets_rules and not game.world.stored(pending.ids[meter], meter.target_id)
        }

    def __exit__(self, failure: object, *_: object) -> None:
        if failure:
            return
        game, world = self._game, self._game.world
        for ids, meter in self._makers.items():
            if meter in game.pending and game.world.stored(*ids):
                meter.flush(afresh=True)
        links = world.everyone if self._id is None else world.links_of(self._id)
        for meter in [each for link in links for each in leaders_of(link)]:
            meter.look_again()
        game.update_onlookers(self._id)


def leaders_of(link: Link) -> list[Meter]:
    """The meters that give a relationship its rules, oldest first."""
    return [cast(Meter, each.sink) for each in link.listeners if each.settings]


def _translate(text: str, context: str) -> str:
    """As the stock controls do: with the context, and then without."""
    server = singleton("TranslationServer")
    found = str(server.call("translate", text, context))
    return found if found != text else str(server.call("translate", text))


def _log_problem(level: str, message: str) -> None:
    (log_warning if level == "warning" else log_error)(f"Relationships: {message}")


game = Game()
