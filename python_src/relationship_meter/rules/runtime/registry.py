"""Who exists: every character and relationship of a world, and which of them days must visit."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Final

from ..base.errors import RelationshipError, show, unknown_name
from ..definitions.settings import Settings
from ..model.receipt import Receipt
from ..model.state import AWAKE, State
from .announcer import Announcer
from .character import (
    NO_PLAY,
    NO_SETUP,
    STORED,
    UNSTORED,
    Character,
    CharacterPlay,
    CharacterSetup,
    Link,
    order_of,
)
from .context import Context, WorldPlay
from .journal import Journal, Touch
from .signals import Listener, Sink

_FEW_LISTENED: Final = 64


class FreshLoad:
    """A load after which nothing has been played. Set-up that comes now counts as made before."""

    def __init__(self, load_again: Callable[[], None]) -> None:
        self.load_again: Callable[[], None] = load_again
        # The pairs that were in the save, each with its saved state once its rules have changed.
        self.states: dict[Link, State | None] = {}

    def as_saved(self, link: Link) -> State | None:
        """Set-up applies to the saved state, and not to what earlier set-up made of it."""
        if link in self.states and self.states[link] is None:
            self.states[link] = link.state.copy()
        return self.states.get(link)


class Registry(Context):
    def __init__(self) -> None:
        super().__init__()
        self.journal: Journal = Journal(self)
        self.announcer: Announcer = Announcer(self)
        self.fresh_load: FreshLoad | None = None
        # While a preview runs, the receipts so far.
        self.previewed: list[Receipt] | None = None
        # While changes are on trial, the listeners that Python code has added.
        self.new_listeners: list[Listener] | None = None
        # What a hook asked for that must wait until the open change is over.
        self.postponed: list[Callable[[], None]] = []
        # The pairs whose meters still pointed at a server's target when this game's own came back.
        self.guest_links: set[Link] = set()

        # An engine sets these. Its meters give the world their rules only when something needs
        # them, so it is told of each character that a call will look up, or that all will be.
        self.expect: Callable[[str], None] | None = None
        self.expect_all: Callable[[bool], None] | None = None
        self.has_pending_meters: bool = False
        # Given the relationship that a deed is done to, returns those whose meters can see it.
        self.find_witnesses: Callable[[Link], Iterable[Link]] | None = None
        self.has_positions: bool = False
        # Once state is final and before any signal: each character that has changed; and a load,
        # reset or restore, with whether the whole world was replaced.
        self.on_character_changed: Callable[[str], None] | None = None
        self.on_loaded: Callable[[bool], None] | None = None

        # The last settings that passed the checks, so a crowd that shares them is checked once.
        self.last_checked_settings: Settings | None = None
        # The declared birthday that comes latest in the year, and whose it is.
        self.latest_birthday: tuple[int, str] = (0, "")

        self.characters: dict[str, Character] = {}
        self.nobody: Character = Character("", 0)
        # The characters' pairs again, by target and then character.
        self.by_target: dict[str, dict[str, Link]] = {}
        # By faction, the characters that it sways. It may also list some that it no longer does.
        self.swayed: dict[str, dict[str, None]] = {}
        # The stored relationships, private ones too; and those that a day can change.
        self._stored: dict[Link, None] = {}
        self._awake: dict[Link, None] = {}
        self._is_stored_in_order: bool = True
        self._is_awake_in_order: bool = True
        self._count: int = 0
        # The links that have had a listener since they were last swept.
        self._listened: dict[Link, None] = {}
        self._listens_until_sweep: int = _FEW_LISTENED

    # Finding

    def indexed(self, character_id: str, target_id: str) -> Link | None:
        """The pair, if it is stored or listened to."""
        character = self.characters.get(character_id)
        return None if character is None else character.pairs.get(target_id)

    def stored(self, character_id: str, target_id: str) -> Link | None:
        link = self.indexed(character_id, target_id)
        return link if link is not None and link.stage < UNSTORED else None

    def existing(self, character_id: str) -> Character | None:
        character = self.characters.get(character_id)
        return character if character is not None and character.exists else None

    def is_in_cast(self, character: Character) -> bool:
        """A client's cast is its server's, whatever the client has declared for itself."""
        server = self.server
        return server is None or not server.has_sent_world() or character.play.is_from_server

    def ids(self) -> list[str]:
        return sorted([name for name, character in self.characters.items() if character.exists])

    def unknown(self, character_id: str) -> RelationshipError:
        character = self.characters.get(character_id)
        if character is not None and character.play.is_removed:
            return RelationshipError(
                f"The character {show(character_id)} was removed. Ask has_character first, or "
                "declare it again with add_character."
            )
        if_none = "There are none yet: give a meter a character_id, or call add_character."
        return RelationshipError(unknown_name("character", character_id, self.ids(), if_none))

    def all_stored(self) -> list[Link]:
        """In the order that they were made."""
        if not self._is_stored_in_order:
            self._stored = dict.fromkeys(sorted(self._stored, key=order_of))
            self._is_stored_in_order = True
        return list(self._stored)

    def all_awake(self) -> list[Link]:
        """In the order that they were made."""
        if not self._is_awake_in_order:
            self._awake = dict.fromkeys(sorted(self._awake, key=order_of))
            self._is_awake_in_order = True
        return list(self._awake)

    def all_listened(self) -> list[Link]:
        return [link for link in self._listened if link.listeners]

    # Changing. Each of these is called inside a transaction.

    def need_character(self, character_id: str) -> Character:
        character = self.characters.get(character_id)
        if character is None:
            self._count += 1
            character = self.characters[character_id] = Character(character_id, self._count)
            self.journal.keep_character(character)
        return character

    def edit(self, character: Character, setup: CharacterSetup, play: CharacterPlay) -> None:
        self.journal.keep_character(character)
        character.put(setup, play)

    def touch(self, link: Link) -> Touch:
        """Call it just before changing a relationship in any way."""
        if link.state.rest_day == AWAKE:
            return self.journal.keep_pair(link)
        self.catch_up(link)
        touch = self.journal.keep_pair(link)
        self.wake(link)
        return touch

    def place(self, link: Link, stage: int, order: int = 0) -> None:
        """Store a link, or stop storing it. An `order` of 0 keeps its own, or else is the last."""
        if stage >= UNSTORED:
            self._stored.pop(link, None)
            link.own_rules = None
        elif link.stage >= UNSTORED or order not in (0, link.order):
            self._count += 1
            link.order = order or self._count
            self._stored.pop(link, None)
            self._stored[link] = None
            self._is_stored_in_order = self._is_stored_in_order and not order
            self._is_awake_in_order = self._is_awake_in_order and link not in self._awake
        link.stage, link.revision = stage, -1
        self.revision += 1
        self._index(link)
        self.wake(link)

    def put_state(self, link: Link, state: State) -> None:
        link.state.copy_from(state)
        self.wake(link)

    def next_order(self) -> int:
        self._count += 1
        return self._count

    def drop_if_unused(self, character: Character) -> None:
        is_unused = character.setup == NO_SETUP and character.play == NO_PLAY
        if is_unused and not character.pairs and self.characters.get(character.id) is character:
            del self.characters[character.id]
            for members in self.swayed.values():
                members.pop(character.id, None)

    # Resting

    def catch_up(self, link: Link) -> None:
        """Count the days that have skipped a resting state. A restore counts them backwards."""
        stands_still = link.character.is_retired and link.stage < UNSTORED
        if link.state.rest_day != AWAKE and not stands_still:
            count_days_of_rest(link.state, link.stage, self.play)

    def wake(self, link: Link) -> None:
        """Have days visit it, unless it is unstored or retired."""
        self.catch_up(link)
        if link.stage >= UNSTORED or link.character.is_retired:
            self.rest(link)
            return
        link.state.rest_day = AWAKE
        if link not in self._awake:
            self._awake[link] = None
            self._is_awake_in_order = self._is_awake_in_order and link.order == self._count

    def rest(self, link: Link) -> None:
        link.state.rest_day, link.state.rest_faded_days = self.play.day, self.play.faded_days
        self._awake.pop(link, None)

    # Listening

    def listen(self, link: Link, sink: Sink) -> Listener:
        """An unstored link that is listened to is the one that its first change stores."""
        self._listens_until_sweep -= 1
        if self._listens_until_sweep <= 0 and not self.journal.is_open:
            for each in [each for each in self._listened if not each.listeners]:
                if each is not link:
                    self.note_unheard(each)
            self._listens_until_sweep = len(self._listened) + _FEW_LISTENED
        listener = Listener(sink, link.listeners)
        self._listened[link] = None
        self._index(link)
        if link.stage == UNSTORED:
            self.revision += 1  # Whoever holds another link for this pair must now find this one.
        return listener

    def note_unheard(self, link: Link) -> None:
        """Between changes: its last listener has gone."""
        self._listened.pop(link, None)
        if link.stage == UNSTORED and link.character_id:
            self._index(link)
            self.drop_if_unused(link.character)

    def _index(self, link: Link) -> None:
        name, target, pairs = link.character_id, link.target_id, link.character.pairs
        if not name:
            return
        if link.stage < UNSTORED or link.listeners:
            pairs[target] = link
            self.by_target.setdefault(target, {})[name] = link
        elif pairs.get(target) is link:
            del pairs[target]
            group = self.by_target[target]
            del group[name]
            if not group:
                del self.by_target[target]


def count_days_of_rest(state: State, stage: int, play: WorldPlay) -> None:
    state.day += play.day - state.rest_day
    if stage == STORED and state.follows_clock:
        state.idle_days += play.faded_days - state.rest_faded_days
    state.rest_day, state.rest_faded_days = play.day, play.faded_days
