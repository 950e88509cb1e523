"""A server's end: what each peer is to be sent. It reads nothing that a peer sends."""

from __future__ import annotations

import json
from typing import Any, Final

from ..base import inputs
from ..base.errors import RelationshipError
from ..runtime.registry import Registry
from .events import Event
from .stream import Stream

MAX_WAITING_STEPS: Final = 1024
"""A peer that falls further behind gets the whole world again, in place of the steps."""
MAX_WAITING_BYTES: Final = 64 << 20
"""So does one that has more than this waiting behind its first step, as after many loads."""

_encode: Final = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


class _Seat:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.messages_taken = 0
        # As JSON. None once there were too many.
        self.steps: list[str] | None = []
        self._bytes_behind_first = 0

    def add(self, step: str) -> None:
        if self.steps is None:
            return
        self._bytes_behind_first = self._bytes_behind_first + len(step) if self.steps else 0
        self.steps.append(step)
        if len(self.steps) > MAX_WAITING_STEPS or self._bytes_behind_first > MAX_WAITING_BYTES:
            self.steps = None


class Feed:
    """The world knows it as its `clients`, until `close`."""

    def __init__(self, world: Registry) -> None:
        self._world = world
        self._seats: dict[int, _Seat] = {}
        # Peers with the same targets share a stream.
        self._streams: dict[tuple[str, ...], Stream] = {}
        self._streams_by_target: dict[str, list[Stream]] = {}
        world.clients = self

    def close(self) -> None:
        self._world.clients = None
        self._seats = {}
        self._list_streams()

    def seat(self, peer_id: int, target_id: object, shared: object = ()) -> None:
        """From now on the peer gets these targets' relationships, starting with all of them."""
        targets = read_targets(target_id, shared)
        if self._is_unsettled():
            raise RelationshipError(
                "A peer cannot get its target during a hook or a preview. Wait."
            )
        self.flush()
        stream = self._streams.get(targets) or Stream(self._world, targets)
        seat = self._seats.setdefault(peer_id, _Seat(stream))
        seat.stream, seat.steps = stream, seat.steps or []
        seat.add(_encode(stream.join()))
        self._list_streams()

    def unseat(self, peer_id: int) -> None:
        self._seats.pop(peer_id, None)
        self._list_streams()

    def take(self, peer_id: int) -> str:
        """The peer's next message, or "" if there is nothing to say. Call it between changes."""
        seat = self._seats.get(peer_id)
        if seat is None or self._is_unsettled():
            return ""
        self.flush()
        if seat.steps is None:
            self.seat(peer_id, seat.stream.targets[0], seat.stream.targets[1:])
        if not seat.steps:
            return ""
        steps, seat.steps = ",".join(seat.steps), []
        seat.messages_taken += 1
        return f'{{"n":{seat.messages_taken},"steps":[{steps}]}}'

    # The world calls these.

    def follows(self, target_id: str) -> bool:
        return target_id in self._streams_by_target

    def note_pair(self, character_id: str, target_id: str) -> None:
        for stream in self._streams_by_target.get(target_id, ()) if character_id else ():
            stream.note_pair(character_id, target_id)

    def note_character(self, character_id: str) -> None:
        for stream in self._streams.values():
            stream.note_character(character_id)

    def tell(self, character_id: str, target_id: str, signal: str, arguments: Any) -> None:
        for stream in self._streams_by_target.get(target_id, ()) if character_id else ():
            stream.events.append(Event(character_id, target_id, signal, arguments))

    def tell_all(self, signal: str, arguments: Any) -> None:
        for stream in self._streams.values():
            stream.events.append(Event("", stream.targets[0], signal, arguments))

    def flush(self) -> None:
        if self._is_unsettled():
            return
        for stream in self._streams.values():
            if stream.is_behind():
                self._post(stream, stream.advance())

    def start_over(self) -> None:
        for stream in self._streams.values():
            self._post(stream, stream.join())

    def _list_streams(self) -> None:
        streams = {seat.stream.targets: seat.stream for seat in self._seats.values()}
        for targets in self._streams.keys() - streams.keys():
            self._streams[targets].close()
        self._streams, self._streams_by_target = streams, {}
        for stream in streams.values():
            for target_id in stream.targets:
                self._streams_by_target.setdefault(target_id, []).append(stream)

    def _is_unsettled(self) -> bool:
        """During a hook or a preview, the world shows what may never happen."""
        return self._world.journal.is_open or self._world.previewed is not None

    def _post(self, stream: Stream, step: dict[str, Any]) -> None:
        if not step:
            return
        text = _encode(step)
        for seat in self._seats.values():
            if seat.stream is stream:
                seat.add(text)


def read_targets(target_id: object, shared: object) -> tuple[str, ...]:
    """A peer's own target, and then each of the others once."""
    own = inputs.name(target_id, "target_id")
    others = {inputs.name(each, "An entry of shared") for each in inputs.items(shared, "shared")}
    return own, *sorted(others - {own})
