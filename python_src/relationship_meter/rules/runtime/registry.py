"""Who exists: every relationship of a world, by its ids. Finding one never stores it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from typing import Final

from ..base import inputs
from ..base.errors import RelationshipError, show, unknown_name
from ..definitions.settings import Settings
from ..mechanics import modifiers, rule_switch
from ..model.clock import ClockState
from ..model.state import State
from .context import Context
from .link import PROVISIONAL, REMOVED, STORED, UNSTORED, Link
from .transaction import Transaction

_FEW_AWAITED: Final = 64


class Stance:
    def __init__(self, share: float, ceiling: str) -> None:
        self.share: float = share
        self.ceiling: str = ceiling


class Registry(Context):
    def __init__(self) -> None:
        super().__init__()
        # Given the relationship that a deed is done to, returns those that can see it.
        self.find_witnesses: Callable[[Link], Iterable[Link]] | None = None
        # Whether anything will set that, as an engine does for a `witness_radius`.
        self.has_positions: bool = False
        # Called with the id of each other character that a change will look up, before it begins.
        self.expect: Callable[[str], None] | None = None
        # Called on a reset or load, once state is final and before any `state_loaded`.
        self.on_loaded: Callable[[], None] | None = None
        self.transaction: Transaction = Transaction(self)
        # By faction, and then the other one.
        self.stances: dict[str, dict[str, Stance]] = {}
        # From cast sheets, by character and target: the season, its day, and that day of the year.
        self.seasonal_birthdays: dict[tuple[str, str], tuple[int, int, int]] = {}

        # The relationships with ids, by target and then character; and those and the private ones.
        self.by_target: dict[str, dict[str, Link]] = {}
        self.everyone: dict[Link, None] = {}
        # By character: the one whose rules a new pair takes, and any others by target.
        self.models: dict[str, Link] = {}
        self.others: dict[str, dict[str, Link]] = {}
        # Pairs that have listeners and no state yet, by character and then target.
        self.awaited: dict[str, dict[str, Link]] = {}
        self._awaits_until_sweep: int = _FEW_AWAITED

    def make_link(self, character_id: str, target_id: str, state: State) -> Link:
        return Link(self, character_id, target_id, state)

    # Finding

    def stored(self, character_id: str, target_id: str) -> Link | None:
        group = self.by_target.get(target_id)
        return None if group is None else group.get(character_id)

    def find_link(
        self, character_id: str, target_id: str, spare: Link | None = None
    ) -> Link | None:
        """The relationship with these ids, if the character is known. It may be unstored."""
        link = self.stored(character_id, target_id)
        if link is not None or character_id not in self.models:
            return link
        settings = self.models[character_id].lent_settings()
        link = self._awaited(character_id, target_id) or spare
        if link is None:
            return self.make_link(character_id, target_id, rule_switch.start(settings, self.today))
        if link.state.settings is not settings or link.state.day != self.today:
            link.state = rule_switch.start(settings, self.today)
        return link

    def resolve(self, link: Link) -> Link:
        """What a link that a caller has kept stands for now."""
        if link.stage != UNSTORED:
            return link
        found = self.find_link(link.character_id, link.target_id, link)
        if found is None:
            raise self.unknown(link.character_id)
        return found

    def links_of(self, character_id: str) -> list[Link]:
        """Those that are stored."""
        if character_id not in self.models:
            return []
        model, others = self.models[character_id], self.others.get(character_id)
        return [model] if others is None else [model, *others.values()]

    def unknown(self, character_id: str) -> RelationshipError:
        if_none = "There are none yet: give a meter a character_id, or call add_character."
        known = sorted(self.models)
        return RelationshipError(unknown_name("character", character_id, known, if_none))

    # Making

    def open(self, character_id: str, target_id: str, settings: Settings) -> Link:
        """The relationship with these ids, stored, and made with `settings` if it is new.

        An empty id makes a private one, which follows the days until it is released.
        """
        if character_id:
            inputs.name(character_id, "character_id")
        link = self.stored(character_id, inputs.name(target_id, "target_id"))
        if link is None:
            link = self._add(character_id, target_id, rule_switch.start(settings, self.today))
        return self._keep(link)

    def restore(self, character_id: str, target_id: str, state: State) -> Link:
        """As `open`, but with this state in place of any other."""
        link = self.stored(character_id, target_id) or self._add(character_id, target_id, state)
        self._keep(link).replace_state(state)
        return link

    def _add(self, character_id: str, target_id: str, state: State) -> Link:
        link = self._awaited(character_id, target_id)
        link = link or self.make_link(character_id, target_id, state)
        link.state = state
        self._store(link)
        return link

    def _keep(self, link: Link) -> Link:
        if self.clients is not None:
            self.clients.note(link)
        link.stage = STORED
        if link.character_id and (link.target_id == self.target or link.target_id == "player"):
            link.is_general = True
            model = self.models[link.character_id]
            if not model.is_general and model.own_settings() is None:
                self.make_model(link)
        return link

    def touch(self, link: Link, stage: int = STORED) -> State:
        """Begin to change a relationship, or go on to another. Its first change stores it."""
        self.check_ownership()
        if link.stage > stage:
            link = self.resolve(link)
            if link.stage == REMOVED:
                raise RelationshipError(
                    f"The character {show(link.character_id)} was removed. Declare it again, and "
                    "use the relationship that add_character returns."
                )
            if link.stage == UNSTORED:
                self._store(link)
            link.stage = min(link.stage, stage)
        return self.transaction.touch(link)

    def make_model(self, link: Link) -> None:
        old = self.models[link.character_id]
        if old is not link:
            others = self.others[link.character_id]
            del others[link.target_id]
            others[old.target_id] = old
            self.models[link.character_id] = link
            link.count_revision()

    def await_state(self, link: Link) -> None:
        """Have an unstored link that is listened to be the one that the first change stores."""
        if link.stage != UNSTORED:
            return
        self._awaits_until_sweep -= 1
        if not self._awaits_until_sweep:
            heard = [each for each in self._all_awaited() if each.listeners]
            self.awaited = {}
            for each in heard:
                self.awaited.setdefault(each.character_id, {})[each.target_id] = each
            self._awaits_until_sweep = len(heard) + _FEW_AWAITED
        self.awaited.setdefault(link.character_id, {})[link.target_id] = link

    # Dropping

    def unstore(self, link: Link) -> None:
        """Its state is gone, but whoever holds it can go on using it. No signal fires."""
        self._forget(link)
        link.stage, link.is_general = UNSTORED, False
        link.restart()
        if link.listeners:
            self.await_state(link)

    def discard(self, link: Link) -> None:
        """For good. It can still be read."""
        self._forget(link)
        link.stage = REMOVED
        link.count_revision()

    def tidy(self, link: Link) -> None:
        """Call between transactions, when a link may have lost its last modifier."""
        if link.stage == PROVISIONAL and not modifiers.held(link.state):
            if self.models[link.character_id] is link:
                link.stage = STORED
            else:
                self.unstore(link)

    def start_over(self, day: int, spared: Collection[tuple[str, str]] = ()) -> None:
        """The first half of a reset or load: leave nothing of the game before. No signal fires."""
        self.check_ownership()
        if self.clients is not None:
            self.clients.seal()
        self.queue.drop_all()
        self.today = day
        self.clock = ClockState()
        self.revision += 1
        for link in list(self.everyone):
            ids = link.character_id, link.target_id
            if link.character_id and link.own_settings() is None and ids not in spared:
                self.unstore(link)
            else:
                link.restart()

    def announce_loaded(self) -> None:
        """The second half: fire `state_loaded` everywhere."""
        if self.clients is not None:
            self.clients.start_over()
        if self.on_loaded is not None:
            self.on_loaded()
        for link in [*self._all_awaited(), *self.everyone]:
            self.queue.post(link.listeners, "state_loaded", ())
        self.queue.post(self.listeners, "state_loaded", ())
        self.queue.deliver()

    def announce_replaced(self, link: Link) -> None:
        """Queue `state_loaded` for one relationship, in place of what its old state had to say."""
        self.queue.drop_about(link.listeners, link.character_id, link.target_id, self.target)
        self.queue.post(link.listeners, "state_loaded", ())
        if self.clients is not None:
            self.clients.tell(link.character_id, link.target_id, "state_loaded", ())

    def _awaited(self, character_id: str, target_id: str) -> Link | None:
        group = self.awaited.get(character_id)
        return None if group is None else group.get(target_id)

    def _all_awaited(self) -> list[Link]:
        return [link for group in self.awaited.values() for link in group.values()]

    def _store(self, link: Link) -> None:
        link.count_revision()
        self.everyone[link] = None
        name, target = link.character_id, link.target_id
        if name:
            _remove(self.awaited, name, target)
            self.by_target.setdefault(target, {})[name] = link
            if self.models.setdefault(name, link) is not link:
                self.others.setdefault(name, {})[target] = link

    def _forget(self, link: Link) -> None:
        self.everyone.pop(link, None)
        if self.opening_tiers:
            self.opening_tiers.pop(link, None)
        name, target = link.character_id, link.target_id
        if not name:
            return
        _remove(self.awaited, name, target)
        _remove(self.by_target, target, name)
        if self.models.get(name) is link:
            rest = self.others.get(name)
            if rest:
                self.make_model(rest.get("player") or next(iter(rest.values())))
            else:
                del self.models[name]
        _remove(self.others, name, target)


def _remove(index: dict[str, dict[str, Link]], outer: str, inner: str) -> None:
    group = index.get(outer)
    if group is not None:
        group.pop(inner, None)
        if not group:
            del index[outer]
