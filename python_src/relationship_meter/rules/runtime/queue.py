"""The one queue that delivers every signal of a world in order."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..base.hints import mypyc_attr
from .loops import LoopWatch
from .signals import PAIR_SIGNALS, SAVE_FINISHED, Listener, Sink


@mypyc_attr(acyclic=True, free_list_len=1)
class _Posted:
    """They are chained, since a list would take memory and give it back for every deed."""

    __slots__ = ("arguments", "is_dropped", "listener", "name", "next")

    def __init__(self, listener: Listener, name: str, arguments: tuple[object, ...]) -> None:
        self.listener: Listener = listener
        self.name: str = name
        self.arguments: tuple[object, ...] = arguments
        self.is_dropped: bool = False
        self.next: _Posted | None = None


class SignalQueue:
    """Calls post their signals here, and deliver them once all state is final.

    A call made by a handler only posts: the outermost call is still delivering, and gets to them.
    """

    def __init__(self, on_runaway: Callable[[str], None]) -> None:
        # Those who listen to the world as a whole.
        self.of_world: list[Listener] = []
        # Says whether a sink has anyone behind it for a signal. Most of a node's have nobody.
        self.is_heard: Callable[[Sink, str], object] | None = None
        # While this is above 0, signals wait.
        self.holds: int = 0
        self._first: _Posted | None = None
        self._last: _Posted | None = None
        # Since the last delivery ended.
        self._count: int = 0
        self._delivering: bool = False
        self._on_runaway: Callable[[str], None] = on_runaway

    def reaches(self, listener: Listener, name: str) -> bool:
        if listener.sink is None or (len(listener.wanted) and name != listener.wanted):
            return False
        if len(listener.skipped) and name in listener.skipped:
            return False
        if self.is_heard is None or name is listener.last_heard:
            return True
        # Only a yes can be remembered: an engine does not say when something connects, and a
        # signal sent after its last listener has left does no harm.
        if self.is_heard(listener.sink, name) is not True:
            return False
        listener.last_heard = name
        return True

    def post(self, listeners: list[Listener], name: str, arguments: tuple[object, ...]) -> None:
        for listener in listeners:
            if self.reaches(listener, name):
                self.put(listener, name, arguments)

    def put(self, listener: Listener, name: str, arguments: tuple[object, ...]) -> None:
        """Queue a signal that `reaches` this listener."""
        posted = _Posted(listener, name, arguments)
        if self._last is None:
            self._first = posted
        else:
            self._last.next = posted
        self._last = posted
        self._count += 1

    def mark(self) -> int:
        return self._count

    def drop_since(self, mark: int) -> None:
        """Take back the signals that were posted after `mark` was made, and are still waiting."""
        waiting = list(self._waiting())
        for posted in waiting[max(len(waiting) - (self._count - mark), 0) :]:
            posted.is_dropped = True

    def deliver(self) -> None:
        """Deliver everything. A callback's exception is raised once the others have heard."""
        if self._delivering or self._first is None or self.holds:
            return
        self._delivering = True
        try:
            runaway = self._drain()
        finally:
            while self._take() is not None:
                pass  # One by one, since freeing a long chain at once would fill the stack.
            self._count, self._delivering = 0, False
        if runaway:
            self._on_runaway(
                f"Signal handlers keep causing more signals (the last was {runaway}), so the rest "
                "were dropped. Make the handler stop changing the relationship that it listens to."
            )

    def drop_all(self) -> None:
        """What has not been delivered is of a game that is over. A saved file is still there."""
        for posted in self._waiting():
            posted.is_dropped = posted.is_dropped or posted.name != SAVE_FINISHED

    def drop_about(self, own: list[Listener], character: str, target: str, usual: str) -> None:
        """The same for one relationship. `usual` is the world's target."""
        for posted in self._waiting():
            peers, arguments = posted.listener.peers, posted.arguments
            is_about = peers is own
            if peers is self.of_world and character and arguments[:1] == (character,):
                is_pair = posted.name in PAIR_SIGNALS.values()
                is_about = target == (arguments[1] if is_pair else usual)
            posted.is_dropped = posted.is_dropped or is_about

    def _waiting(self) -> Iterator[_Posted]:
        posted = self._first
        while posted is not None:
            yield posted
            posted = posted.next

    def _take(self) -> _Posted | None:
        first = self._first
        if first is not None:
            self._first = first.next
            if first.next is None:
                self._last = None
            first.next = None
        return first

    def _drain(self) -> str:
        """Return the name of the signal at which a runaway loop was stopped, if one was."""
        position, queued = 0, self._count
        watch: LoopWatch | None = None
        failure: Exception | None = None
        runaway = ""
        while not runaway and (posted := self._take()) is not None:
            sink = posted.listener.sink
            if sink is not None and not posted.is_dropped:
                try:
                    sink(posted.name, posted.arguments)
                except Exception as error:
                    if failure is None:
                        failure = error
            if self._count != queued:
                watch = watch or LoopWatch(queued)
                queued = self._count
                if watch.is_loop(position, self._identity(posted), queued):
                    runaway = posted.name
            position += 1
        if failure is not None:
            raise failure
        return runaway

    def _identity(self, posted: _Posted) -> object:
        peers = posted.listener.peers
        is_of_one = (
            peers is self.of_world and posted.arguments[:1] and type(posted.arguments[0]) is str
        )
        return posted.name, id(peers), posted.arguments[:1] if is_of_one else ()
