"""A character's memories: a bounded store that drops the least important first."""

from __future__ import annotations

from typing import Any, Final

from ..base import inputs, numerals, shapes
from ..base.shapes import optional, required
from ..model.mechanic import Mechanic
from ..model.signal import Signal
from ..model.state import State
from . import exchange

_COUNTED_RECALLS: Final = 3


class Memory:
    __slots__ = (
        "day",
        "emotion",
        "id",
        "is_edited",
        "is_verbatim",
        "original_text",
        "recalls",
        "shared",
        "text",
    )

    def __init__(self, memory_id: int, text: str, emotion: str, day: int, shared: bool) -> None:
        self.id: int = memory_id
        self.text: str = text
        self.emotion: str = emotion
        self.day: int = day
        self.shared: bool = shared
        self.recalls: int = 0
        # A model or a player may have worded it, so it is never a translation key.
        self.is_verbatim: bool = True
        self.is_edited: bool = False
        # The game's words, once they have been edited. Its dialogue still recalls by them.
        self.original_text: str = ""

    @property
    def is_from_model(self) -> bool:
        """A model never makes a shared memory, and an edit makes any memory the game's."""
        return self.is_verbatim and not (self.shared or self.is_edited)

    def copy(self) -> Memory:
        twin = Memory(self.id, self.text, self.emotion, self.day, self.shared)
        twin.recalls, twin.is_verbatim = self.recalls, self.is_verbatim
        twin.is_edited, twin.original_text = self.is_edited, self.original_text
        return twin

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "text": self.text,
            "emotion": self.emotion,
            "day": self.day,
            "shared": self.shared,
            "original_text": self.original_text or self.text,
        }

    def write(self) -> dict[str, Any]:
        whole = numerals.write_whole
        rest = {"emotion": self.emotion, "shared": self.shared, "recalls": whole(self.recalls)}
        head = {"id": whole(self.id), "day": whole(self.day), "text": self.text}
        rest["translatable"] = not self.is_verbatim
        rest["edited"], rest["original_text"] = self.is_edited, self.original_text
        return head | shapes.without_defaults(rest)


class Memories(Mechanic):
    __slots__ = ("held", "next_id")
    KEYS = ("next_memory_id", "memories")
    SIGNALS = (Signal("memories_changed", "A memory was added, edited or lost."),)

    def __init__(self, held: tuple[Memory, ...] = (), next_id: int = 1) -> None:
        # Copies of a state share them, so one that changes is replaced by a copy.
        self.held: tuple[Memory, ...] = held
        # Ids only count up, so a deleted memory's id never names another.
        self.next_id: int = next_id

    def move_dates(self, days: int) -> Mechanic:
        moved = [memory.copy() for memory in self.held]
        for memory in moved:
            memory.day += days
        return Memories(tuple(moved), self.next_id)

    def write(self) -> dict[str, Any]:
        return {
            "next_memory_id": self.next_id > 1 and numerals.write_whole(self.next_id),
            "memories": [memory.write() for memory in self.held],
        }

    def read(self, data: dict[str, Any]) -> None:
        held: list[Memory] = optional(data, "memories", _read_memories, [])
        self.held = tuple(held)
        saved = optional(data, "next_memory_id", _read_id, 1)
        self.next_id = max([saved, *[memory.id + 1 for memory in self.held]])


def held(state: State) -> list[Memory]:
    """Oldest first."""
    memories = state.find(Memories)
    return [] if memories is None else list(memories.held)


def remember(state: State, text: str, emotion: str, shared: bool, is_verbatim: bool) -> int:
    memory = Memory((state.find(Memories) or Memories()).next_id, text, emotion, state.day, shared)
    memory.is_verbatim = is_verbatim
    kept, limit = held(state), state.tables.profile.memory_limit
    while len(kept) >= limit:
        kept.remove(min(_first_to_go(kept, memory, limit), key=importance))
    state.put(Memories((*kept, memory), memory.id + 1))
    state.tell("memories_changed")
    return memory.id


def _first_to_go(held: list[Memory], newest: Memory, limit: int) -> list[Memory]:
    """The memories of which one must make room for `newest`.

    A model's go before the game's, so that a long chat cannot erase the story. They keep a quarter
    of the store, so that a character whose store the game has filled can still learn by talking.
    """
    by_model = [memory for memory in held if memory.is_from_model]
    by_game = [memory for memory in held if not memory.is_from_model]
    is_over_share = len(by_model) + int(newest.is_from_model) > limit // 4
    return _repeated(held, newest.text) or (by_model if is_over_share else by_game) or held


def _repeated(held: list[Memory], newest: str) -> list[Memory]:
    """These go first, so that one line of small talk cannot push out everything else."""
    counts = {newest: 1}
    for memory in held:
        counts[memory.text] = counts.get(memory.text, 0) + 1
    return [memory for memory in held if counts[memory.text] > 1]


def importance(memory: Memory) -> tuple[int, int]:
    """A sort key. Being shared, having an emotion and being recalled count, then being newer."""
    weight = (2 if memory.shared else 0) + (1 if memory.emotion else 0)
    return weight + min(memory.recalls, _COUNTED_RECALLS), memory.id


def find(state: State, memory_id: int) -> Memory | None:
    for memory in held(state):
        if memory.id == memory_id:
            return memory
    return None


def id_of(state: State, text: str) -> int:
    """The id of the newest memory with this text or original text, whatever its case, or 0."""
    wanted = text.strip().casefold()
    found = [
        each.id
        for each in held(state)
        for wording in (each.text, each.original_text or each.text)
        if wording.strip().casefold() == wanted
    ]
    return found[-1] if found else 0


def reword(state: State, memory: Memory, text: str) -> None:
    if memory.text != text:
        edited = memory.copy()
        if not (memory.is_edited or memory.is_from_model):
            edited.original_text = memory.text
        edited.text, edited.is_verbatim, edited.is_edited = text, True, True
        _hold(state, [edited if each is memory else each for each in held(state)])
        state.tell("memories_changed")


def count_recall(state: State, memory_id: int) -> bool:
    """Return whether it holds that memory."""
    memory = find(state, memory_id)
    if memory is None:
        return False
    recalled = memory.copy()
    recalled.recalls += 1
    _hold(state, [recalled if each is memory else each for each in held(state)])
    return True


def forget(state: State, memory: Memory) -> None:
    _hold(state, [each for each in held(state) if each is not memory])
    if memory.shared:
        exchange.charge(state, state.tables.profile.forget_changes, "forget")
    state.tell_once("memories_changed")


def _hold(state: State, kept: list[Memory]) -> None:
    state.put(Memories(tuple(kept), state.need(Memories).next_id))


def _read_memories(value: object) -> list[Memory]:
    memories = _read_list(value)
    shapes.check_unique([memory.id for memory in memories])
    return memories


def _read_memory(value: object) -> Memory:
    keys = ("id", "day", "text", "emotion", "shared", "recalls", "translatable")
    data = shapes.section(value, (*keys, "edited", "original_text"))
    memory = Memory(
        required(data, "id", _read_id),
        required(data, "text", lambda text: inputs.text(text, "")),
        optional(data, "emotion", lambda text: inputs.text(text, "", inputs.MAX_NAME), ""),
        required(data, "day", numerals.whole),
        optional(data, "shared", shapes.flag, False),
    )
    memory.recalls = optional(data, "recalls", numerals.count, 0)
    memory.is_verbatim = not optional(data, "translatable", shapes.flag, False)
    memory.is_edited = optional(data, "edited", shapes.flag, False)
    memory.original_text = optional(data, "original_text", lambda text: inputs.text(text, ""), "")
    return memory


def _read_id(value: object) -> int:
    number = numerals.whole(value)
    if number < 1:
        raise shapes.refuse(value, "Use a whole number, 1 or more.")
    return number


_read_list: Final = shapes.list_of(_read_memory, inputs.MAX_ITEMS)
