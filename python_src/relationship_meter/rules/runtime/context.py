"""What all the relationships of a world share. It knows none of them."""

from __future__ import annotations

from collections.abc import Callable

from ..base.errors import RelationshipError
from ..model.calendar import Calendar
from ..model.clock import ClockState
from .queue import SignalQueue
from .sharing import Clients, Server
from .signals import Listener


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

        self.today: int = 0
        self.clock: ClockState = ClockState()
        self.fading: bool = True
        self.target: str = "player"
        self.calendar: Calendar = Calendar()
        self.item_tags: dict[str, list[str]] = {}
        # The tiers that the conversation began with, for the links that have changed since.
        self.opening_tiers: dict[object, str] | None = None
        # Counts every change. A link keeps the count of its latest.
        self.revision: int = 0
        # At most one is set, and only while the world is shared over a network.
        self.clients: Clients | None = None
        self.server: Server | None = None

        self.queue: SignalQueue = SignalQueue(self._stop_runaway)
        self.listeners: list[Listener] = self.queue.of_world
        # Warnings that wait for the end of a change.
        self.due_warnings: list[str] = []
        # The latest in the year of those declared, and whose it is.
        self.latest_birthday: tuple[int, str] = (0, "")
        self._warned: set[str] = set()

    def check_ownership(self) -> None:
        """Call before any change to the world: a client may make none."""
        if self.server is not None:
            self.server.refuse()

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

    def _stop_runaway(self, message: str) -> None:
        if self.on_problem is None:
            raise RelationshipError(message)
        self.on_problem("error", message)
