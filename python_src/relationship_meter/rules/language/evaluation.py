"""Applying a model's evaluation. It is one exchange, under the same rules as any deed."""

from __future__ import annotations

from collections.abc import Mapping

from ..base import inputs
from ..base.errors import RelationshipError, show
from ..base.units import to_units
from ..mechanics import deeds, memories
from ..mechanics.impressions import Impressions
from ..mechanics.options import Options
from ..model.receipt import Receipt, add_note
from ..model.state import State
from .decoding import UnreadableError, decode
from .reading import Evaluation


def read(state: State, arguments: object, shown: object) -> Evaluation | Receipt:
    """Raises for the caller's mistake. A model's mistake is common, and returns a refusal."""
    if not isinstance(arguments, (str, Mapping)):
        raise RelationshipError(f"arguments is {show(arguments)}. Use a dictionary or JSON text.")
    values = state.effective.copy()
    if shown is not None:
        for name, value in inputs.amounts(shown, "shown").items():
            values[inputs.lookup(name, "axis", state.tables.axis_by_name).index] = to_units(value)
    try:
        return Evaluation(state, decode(arguments), values)
    except UnreadableError as error:
        return Receipt.refused(str(error), state.day, state.tier_name())


def as_offer(evaluation: Evaluation) -> deeds.Evaluated:
    return deeds.Evaluated(evaluation.verdict.reason, lambda state: _run(state, evaluation))


def _run(state: State, evaluation: Evaluation) -> Receipt:
    options = Options()
    options.step = to_units(state.tables.profile.evaluation_step)
    receipt = evaluation.verdict.carry_out(state, options)
    is_recalled_aside = evaluation.recalled and not evaluation.recalls_by_deed
    if is_recalled_aside and not memories.count_recall(state, evaluation.recalled):
        add_note(receipt, "no_such_memory")
    if evaluation.impressions:
        state.need(Impressions).texts.update(evaluation.impressions)
    # Last, so that one evaluation cannot both make a memory and be paid for recalling it.
    if evaluation.memory and memories.id_of(state, evaluation.memory):
        add_note(receipt, "already_remembered")
    elif evaluation.memory:
        memories.remember(state, evaluation.memory, evaluation.emotion, False, True)
    return receipt
