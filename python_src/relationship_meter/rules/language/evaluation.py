"""Applying a model's evaluation, as one exchange along the path that every change takes."""

from __future__ import annotations

from collections.abc import Mapping

from ..base import inputs
from ..base.errors import RelationshipError, show
from ..base.units import to_units
from ..mechanics import deeds, memories
from ..model.receipt import Receipt, add_note
from ..model.state import State
from ..runtime import spread
from ..runtime.link import Link
from .decoding import UnreadableError, decode
from .reading import Evaluation


def apply(link: Link, arguments: object, shown: object) -> Receipt:
    evaluation = _read(link.state, arguments, shown)
    if isinstance(evaluation, Receipt):
        return evaluation
    witnesses = spread.prepare(link, None)
    next_memory_id = link.state.next_memory_id
    receipt = _run(link.state, evaluation)
    if link.state.next_memory_id != next_memory_id:
        link.hub.queue.post(link.listeners, "memories_changed", ())
    spread.conclude(link, receipt, witnesses)
    return receipt


def preview(state: State, arguments: object, shown: object) -> Receipt:
    evaluation = _read(state, arguments, shown)
    return evaluation if isinstance(evaluation, Receipt) else _run(state.copy(), evaluation)


def _read(state: State, arguments: object, shown: object) -> Evaluation | Receipt:
    """A caller's mistake raises. A model's is to be expected, so it only gets a refusal."""
    if not isinstance(arguments, (str, Mapping)):
        raise RelationshipError(f"arguments is {show(arguments)}. Use a dictionary or JSON text.")
    values = state.values.copy()
    if shown is not None:
        for name, value in inputs.amounts(shown, "shown").items():
            values[inputs.lookup(name, "axis", state.tables.axis_by_name).index] = to_units(value)
    try:
        return Evaluation(state, decode(arguments), values)
    except UnreadableError as error:
        return Receipt.refused(str(error), state.day, state.tier_name())


def _run(state: State, evaluation: Evaluation) -> Receipt:
    receipt = deeds.run(state, evaluation.verdict)
    if evaluation.recalled and not evaluation.recalls_by_deed:
        memory = memories.find(state, evaluation.recalled)
        if memory is None:
            add_note(receipt, "no_such_memory")
        else:
            memory.recalls += 1
    if evaluation.impressions:
        state.impressions = {**(state.impressions or {}), **evaluation.impressions}
    # Last, so that one evaluation cannot both make a memory and be paid for recalling it.
    if evaluation.memory and memories.id_of(state, evaluation.memory):
        add_note(receipt, "already_remembered")
    elif evaluation.memory:
        memories.remember(state, evaluation.memory, evaluation.emotion, False)
    return receipt
