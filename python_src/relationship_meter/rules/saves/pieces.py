"""Mood, rifts, tallies and memories in a save."""

from __future__ import annotations

from typing import Any, Final

from ..base import inputs, numerals, shapes
from ..base.errors import RelationshipError, show
from ..base.numerals import count, write_whole
from ..base.shapes import optional, required
from ..mechanics.mood import TIMELINE_LENGTH
from ..mechanics.rifts import STAGES
from ..model.state import Memory, Mood, Rift, Tally

_Vector = tuple[float, float, float]


def write_mood(mood: Mood) -> dict[str, Any]:
    now = _write_vector((mood.pleasure, mood.arousal, mood.dominance))
    return {"now": now, "timeline": [_write_vector(each) for each in mood.timeline]}


def read_mood(value: object) -> Mood:
    data = shapes.section(value, ("now", "timeline"))
    mood = Mood()
    mood.pleasure, mood.arousal, mood.dominance = required(data, "now", _read_vector)
    mood.timeline = tuple(required(data, "timeline", _read_vectors)[-TIMELINE_LENGTH:])
    return mood


def _write_vector(vector: _Vector) -> list[object]:
    return [numerals.write_real(part) for part in vector]


def _read_vector(value: object) -> _Vector:
    parts = _read_feelings(value)
    if len(parts) != 3:
        raise RelationshipError(f" has {len(parts)} entries. Use [pleasure, arousal, dominance].")
    return parts[0], parts[1], parts[2]


def _read_feeling(value: object) -> float:
    number = numerals.real(value)
    if not -1.0 <= number <= 1.0:
        raise shapes.refuse(value, "Use a number from -1 to 1.")
    return number


def write_amounts(amounts: dict[str, int]) -> dict[str, object]:
    return {axis: numerals.write_amount(units) for axis, units in amounts.items()}


def write_rift(rift: Rift) -> dict[str, Any]:
    taken = write_amounts(rift.taken)
    return {"stage": rift.stage, "proven": write_whole(rift.proven), "taken": taken}


def read_rift(value: object) -> Rift:
    data = shapes.section(value, ("stage", "proven", "taken"))
    return Rift(
        required(data, "stage", _read_stage),
        required(data, "proven", count),
        required(data, "taken", read_unsigned_amounts),
    )


def _read_stage(value: object) -> str:
    stage = shapes.words(value)
    if stage not in STAGES[1:]:
        raise shapes.refuse(value, f"Use one of {', '.join(STAGES[1:])}.")
    return stage


def write_tallies(tallies: dict[str, Tally]) -> list[list[object]]:
    """A list, because their order says which to forget first, and Godot's JSON sorts keys."""
    return [
        [key, *map(write_whole, (tally.day, tally.this_day, tally.this_week, tally.repeats))]
        for key, tally in tallies.items()
    ]


def read_tallies(value: object) -> dict[str, Tally]:
    rows = _read_tally_rows(value)
    _check_unique([key for key, _ in rows])
    return dict(rows)


def _read_tally(value: object) -> tuple[str, Tally]:
    row = shapes.sequence(value)
    if len(row) != 5:
        raise RelationshipError(
            f" has {len(row)} entries. Use [what, day, that day, that week, repeats]."
        )
    counts = [shapes.at(row, index, count) for index in range(1, 5)]
    return shapes.at(row, 0, shapes.words), Tally(*counts)


def write_memory(memory: Memory) -> dict[str, Any]:
    rest = {"emotion": memory.emotion, "shared": memory.shared}
    return {
        "id": write_whole(memory.id),
        "day": write_whole(memory.day),
        "text": memory.text,
        **shapes.without_defaults({**rest, "recalls": write_whole(memory.recalls)}),
    }


def read_memories(value: object) -> list[Memory]:
    memories = _read_memory_list(value)
    _check_unique([memory.id for memory in memories])
    return memories


def _read_memory(value: object) -> Memory:
    data = shapes.section(value, ("id", "day", "text", "emotion", "shared", "recalls"))
    memory = Memory(
        required(data, "id", read_memory_id),
        required(data, "text", lambda text: inputs.text(text, "")),
        optional(data, "emotion", lambda text: inputs.text(text, "", inputs.MAX_NAME), ""),
        required(data, "day", count),
        optional(data, "shared", shapes.flag, False),
    )
    memory.recalls = optional(data, "recalls", count, 0)
    return memory


def read_memory_id(value: object) -> int:
    number = numerals.whole(value)
    if number < 1:
        raise shapes.refuse(value, "Use a whole number, 1 or more.")
    return number


def _check_unique(keys: list[str] | list[int]) -> None:
    seen: set[object] = set()
    for index, key in enumerate(keys):
        if key in seen:
            raise RelationshipError(f"[{index}] repeats {show(key)}. Keep one of the two.")
        seen.add(key)


read_unsigned_amounts: Final = shapes.by_name(numerals.unsigned_amount)
_read_feelings: Final = shapes.list_of(_read_feeling)
_read_vectors: Final = shapes.list_of(_read_vector)
_read_tally_rows: Final = shapes.list_of(_read_tally)
_read_memory_list: Final = shapes.list_of(_read_memory, inputs.MAX_ITEMS)
