"""What all the relationships of a world share. It knows none of them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..base import inputs
from ..base.errors import RelationshipError
from ..model.calendar import Calendar
from ..model.clock import ClockState
from .hooks import Hooks
from .queue import SignalQueue
from .scripts import Scripts, describe
from .sharing import Clients, Server
from .signals import Listener, Sink

if TYPE_CHECKING:
    from ..definitions.renames import Renames


class WorldSetup:
    """The part of the set-up that belongs to no character."""

    def __init__(self) -> None:
        self.target_id: str = "player"
        self.fade_enabled: bool = True
        self.calendar: Calendar = Calendar()
        # By the folded item.
        self.item_tags: dict[str, list[str]] = {}
        self.renames: Renames | None = None
        # From cast sheets, by character and target ("" for the character's own row): the season,
        # its day, and that day of the year.
        self.seasonal_birthdays: dict[tuple[str, str], tuple[int, int, int]] = {}

    def copy(self) -> WorldSetup:
        twin = WorldSetup()
        twin.target_id, twin.fade_enabled = self.target_id, self.fade_enabled
        twin.calendar, twin.item_tags = self.calendar.copy(), self.item_tags.copy()
        twin.renames, twin.seasonal_birthdays = self.renames, self.seasonal_birthdays.copy()
        return twin


class WorldPlay:
    """The part of play that belongs to no character."""

    def __init__(self, day: int = 0) -> None:
        self.day: int = day
        # Counts only the days that passed while fading was on. It is not saved.
        self.faded_days: int = 0
        self.clock: ClockState = ClockState()
        # In a conversation: the tier that it began with, by the key of each pair that has left it.
        self.opening_tiers: dict[object, str] | None = None
        # Replaced whole, never edited.
        self.data: dict[str, Any] = {}
        # In a game that came from a server, its set-up. No save has it.
        self.server_setup: WorldSetup | None = None

    def copy(self) -> WorldPlay:
        twin = WorldPlay(self.day)
        twin.faded_days, twin.clock, twin.data = self.faded_days, self.clock.copy(), self.data
        twin.opening_tiers = None if self.opening_tiers is None else self.opening_tiers.copy()
        twin.server_setup = self.server_setup
        return twin


def _as_written(text: str, kind: str) -> str:
    return text


class Context:
    def __init__(self) -> None:
        # Called as on_problem("warning" or "error", message). Unset, Python warns or raises.
        self.on_problem: Callable[[str, str], None] | None = None
        # Gives a prompt the words for a text of the game's, which may be a translation key.
        self.translate: Callable[[str, str], str] = _as_written
        # True in an engine until a clock exists; passing a day also clears it.
        self.lacks_clock: bool = False

        self.setup: WorldSetup = WorldSetup()
        self.play: WorldPlay = WorldPlay()
        self.hooks: Hooks = Hooks()
        self.scripts: Scripts = Scripts()
        # Rises with every change.
        self.revision: int = 0
        # At most one is set, and only while the world is shared over a network.
        self.clients: Clients | None = None
        self.server: Server | None = None
        # While `setup` is a server's, the game's own. It comes back at the next load or reset.
        self.own_setup: WorldSetup | None = None

        self.queue: SignalQueue = SignalQueue(self._stop_runaway)
        self.listeners: list[Listener] = self.queue.of_world
        self._warned: set[str] = set()

    def warn_once(self, message: str, about: str = "") -> None:
        """`about` names the first that it concerns; a crowd with one mistake gets one warning."""
        if message in self._warned:
            return
        self._warned.add(message)
        if about:
            message = f"{about}: {message}"
        if self.on_problem is not None:
            self.on_problem("warning", message)
        else:
            import warnings

            warnings.warn(message, stacklevel=2)

    def sink_for(self, callback: Callable[..., object]) -> Sink:
        """For a plain-Python callback, which takes a signal's arguments and not its name."""
        inputs.callback(callback)

        def sink(name: str, arguments: tuple[object, ...]) -> None:
            try:
                callback(*arguments)
            except (Exception, SystemExit) as error:
                if self.on_problem is None:
                    raise
                # The change has been made, so in an engine its caller must still get the result.
                self.on_problem("error", f"A handler of {name} failed. {describe(error)}")

        return sink

    def _stop_runaway(self, message: str) -> None:
        if self.on_problem is None:
            raise RelationshipError(message)
        self.on_problem("error", message)
