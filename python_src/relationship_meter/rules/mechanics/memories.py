"""A character's memories: a bounded store that drops the least important first."""

from __future__ import annotations

from typing import Any, Final

from ..model.state import Memory, State
from . import exchange

_COUNTED_RECALLS: Final = 3


def remember(state: State, text: str, emotion: str, shared: bool) -> int:
    store = state.memories = state.memories or []
    while len(store) >= state.tables.profile.memory_limit:
        store.remove(min(store, key=importance))
    # Ids only count up, so a deleted memory's id never names another.
    memory = Memory(state.next_memory_id, text, emotion, state.day, shared)
    state.next_memory_id += 1
    store.append(memory)
    return memory.id


def importance(memory: Memory) -> tuple[int, int]:
    """Shared, felt and recalled memories matter more; among equals, the newer does."""
    weight = (2 if memory.shared else 0) + (1 if memory.emotion else 0)
    return weight + min(memory.recalls, _COUNTED_RECALLS), memory.id


def find(state: State, memory_id: int) -> Memory | None:
    for memory in state.memories or ():
        if memory.id == memory_id:
            return memory
    return None


def id_of(state: State, text: str) -> int:
    """The id of the newest memory with this text, whatever its case, or 0."""
    wanted = text.strip().casefold()
    found = [m.id for m in state.memories or () if m.text.strip().casefold() == wanted]
    return found[-1] if found else 0


def forget(state: State, memory_id: int) -> bool:
    memory = find(state, memory_id)
    if memory is None or state.memories is None:
        return False
    state.memories.remove(memory)
    if memory.shared:
        exchange.charge(state, state.tables.profile.forget_changes, "forget")
    return True


def to_dict(memory: Memory) -> dict[str, Any]:
    return {
        "id": memory.id,
        "text": memory.text,
        "emotion": memory.emotion,
        "day": memory.day,
        "shared": memory.shared,
    }
