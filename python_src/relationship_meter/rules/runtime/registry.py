"""What all the relationships of a world share. `World` adds the public methods to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Final

from ..base.errors import RelationshipError
from ..definitions.settings import DEFAULT_SETTINGS
from ..model.calendar import Calendar
from ..model.clock import ClockState
from ..model.tables import tables_for
from .change_signals import News
from .signals import Listener, SignalQueue

if TYPE_CHECKING:
    from .link import Link

_NOBODY: Final[list[Listener]] = []


class Hub:
    """Internal: the nodes set the hooks, and the rules read the rest."""

    def __init__(self) -> None:
        # Called as on_problem("warning" or "error", message). Unset, Python warns or raises.
        self.on_problem: Callable[[str, str], None] | None = None
        # Given the relationship that a deed is done to, returns those that can see it.
        self.find_witnesses: Callable[[Link], Iterable[Link]] | None = None
        # Called on a reset or load, once state is final and before any `state_loaded`.
        self.on_loaded: Callable[[], None] | None = None
        # True in an engine until a clock exists; passing a day also clears it.
        self.lacks_clock: bool = False

        self.today: int = 0
        self.clock: ClockState = ClockState()
        self.fading: bool = True
        self.target: str = "player"
        self.calendar: Calendar = Calendar()
        self.item_tags: dict[str, list[str]] = {}
        # The relationships with ids, by target and then character; and those and the private ones.
        self.by_target: dict[str, dict[str, Link]] = {}
        self.everyone: dict[Link, None] = {}
        # The tiers that the conversation began with, kept only for those that have changed since.
        self.opening_tiers: dict[Link, str] | None = None

        self.listeners: list[Listener] = []
        self.queue: SignalQueue = SignalQueue(self._stop_runaway)
        self.news: News = News(self.queue, tables_for(DEFAULT_SETTINGS))
        self._warned: set[str] = set()

    def watch(self, link: Link) -> None:
        """Call before changing a relationship's state."""
        in_cast = link.character_id != "" and link.target_id == self.target
        cast = self.listeners if in_cast else _NOBODY
        self.news.watch(link.state, link.listeners, cast, link.character_id)

    def publish(self, link: Link) -> None:
        """Call after changing it. This queues its signals, and `queue.deliver` sends them."""
        self.news.publish(link.state)
        if self.opening_tiers is not None and link.state.tier_name() != self.news.old_tier:
            self.opening_tiers.setdefault(link, self.news.old_tier)

    def find_link(self, character_id: str, target_id: str) -> Link | None:
        """The relationship with these ids, if the character is known."""
        raise NotImplementedError

    def warn_once(self, message: str) -> None:
        if message in self._warned:
            return
        self._warned.add(message)
        if self.on_problem is not None:
            self.on_problem("warning", message)
        else:
            import warnings

            warnings.warn(message, stacklevel=2)

    def _stop_runaway(self, message: str) -> None:
        if self.on_problem is None:
            raise RelationshipError(message)
        self.on_problem("error", message)
