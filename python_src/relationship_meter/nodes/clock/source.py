"""A game's own clock: its signal, and what can be read from it."""

from collections.abc import Callable

from gdbind import Object, Value, connect_first, connect_once, to_callable
from relationship_meter.nodes.clock import dates
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError, unknown_name

MODES = ("each_signal", "day_count", "days_passed", "calendar")
MODES_WITH_ARGUMENT = ("day_count", "days_passed")


class Source:
    """One signal of one object, and what its emissions mean."""

    def __init__(self, emitter: Object, signal: str, mode: object, argument: object) -> None:
        self.mode = inputs.one_of(mode, "source_mode", MODES)
        self._argument = inputs.whole(argument, "source_argument", 0)
        self._emitter = emitter
        self._signals = self._find_signals(signal)
        self._receiver: Value | None = None
        self.identity: object = emitter.instance_id, self._signals, self.mode, self._argument
        """It is equal for two sources that report the same day count."""

    def _find_signals(self, signal: str) -> list[str]:
        emitter, signals = self._emitter, [signal]
        if self.mode == "calendar":
            if not dates.has_date(emitter):
                raise RelationshipError(
                    f"source_mode is 'calendar', but the source has no {dates.DATE_METHOD}(). "
                    "Add that method, or use another mode."
                )
            known = [name for name in dates.DATE_SIGNALS if emitter.call("has_signal", name)]
            signals = known if known and signal in ("", *known) else [*known, signal]
        if not emitter.call("has_signal", signals[-1]):
            raise RelationshipError(unknown_name("source_signal", signal, signal_names(emitter)))
        return signals

    def is_alive(self) -> bool:
        return self._emitter.is_alive()

    def is_starting(self) -> bool:
        """Whether it is a node whose `_ready`, which may set its day, is still to run."""
        emitter = self._emitter
        return bool(emitter.call("is_class", "Node") and not emitter.call("is_node_ready"))

    def awaits_system_date(self) -> bool:
        is_calendar = self.mode == "calendar" and self.is_alive()
        return is_calendar and dates.awaits_system_date(self._emitter)

    def when_ready(self, function: Callable[[], None], owner: Object) -> None:
        connect_once(self._emitter, "ready", function, owner)

    def is_connected(self) -> bool:
        return self._receiver is not None

    def connect(self, on_signal: Callable[..., None], owner: Object) -> None:
        """Ahead of the game's own handlers, which may save, or free the clock, on the new day."""
        self._receiver = to_callable(on_signal, owner)
        for signal in self._signals:
            connect_first(self._emitter, signal, self._receiver)

    def disconnect(self) -> None:
        receiver, self._receiver = self._receiver, None
        if receiver and self.is_alive():
            for signal in self._signals:
                self._emitter.call("disconnect", signal, receiver)

    def number_in(self, arguments: tuple[Value, ...]) -> object:
        if self._argument >= len(arguments):
            raise RelationshipError(
                f"source_argument is {self._argument}, but {self._signals[-1]} passed "
                f"{len(arguments)} arguments. Count from 0, or use the mode 'each_signal'."
            )
        return arguments[self._argument].read()

    def reading(self, property_name: str) -> int | None:
        """Where the game's count stands now, if there is a way to ask."""
        if not self.is_alive():
            return None
        if self.mode == "calendar":
            return dates.read_date(self._emitter)
        if self.mode == "day_count" and property_name:
            value = self._emitter.call("get", property_name)
            return inputs.whole(value, f"The source's {property_name!r} (source_property)")
        return None


def signal_names(emitter: Object) -> list[str]:
    """The signals that an object's script declares; failing those, all of them."""
    names = [each["name"] for each in emitter.call("get_signal_list")]
    script = emitter.call("get_script")
    own = [each["name"] for each in script.call("get_script_signal_list")] if script else []
    return own or names
