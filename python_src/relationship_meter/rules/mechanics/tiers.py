"""What is read from the axes: the score, the tier, gates and milestones."""

from __future__ import annotations

from ..model.layer import Beneath, Layer
from ..model.state import State
from ..model.tables import SCORE, LineRule, Tables
from . import ceiling, promotions


def refresh(state: State) -> None:
    """Bring the score, tier, gates and milestones up to date with the values."""
    tables = state.tables
    top = len(tables.tiers) - 1
    if len(tables.tiers_needing_promotion):
        top = promotions.refresh(state)
    if len(state.beneath) or has_layers(state):
        _apply_layers(state, top)
    else:
        state.effective = state.values
        state.score = tables.score(state.values)
        state.tier = held_tier(tables, state.tier, state.score, top)
        if tables.has_lines:
            state.open_gates = held_gates(tables, state.open_gates, state.values)
    if tables.has_lines:
        fresh = fresh_milestones(state, state.values)
        if fresh:
            state.reached = tuple(sorted([*state.reached, *fresh]))
            state.untaken = (*state.untaken, *fresh)


def has_layers(state: State) -> bool:
    for mechanic in state.mechanics:
        if len(mechanic.layers()):
            return True
    return len(state.leanings) > 0


def layers_of(state: State) -> list[Layer]:
    """All that lies on top of what was earned, lowest first."""
    layers = list(state.leanings)
    for mechanic in state.mechanics:
        layers.extend(mechanic.layers())
    return [layer for layer in layers if layer.amount]


def _apply_layers(state: State, top: int) -> None:
    """Work upwards through the layers, keeping the tier and gates as they are held beneath each.

    Above a layer that has come or gone, nothing is held any more: it is all read afresh.
    """
    tables, layers = state.tables, layers_of(state)
    known = [*state.beneath, Beneath("", state.tier_name(), state.open_gates)]
    totals, values = state.values.copy(), state.values
    tier, gates = state.tier, state.open_gates
    beneath: list[Beneath] = []
    is_known = True
    for index in range(len(layers) + 1):
        if is_known:
            tier = tables.tier_by_name.get(known[index].tier, tables.tiers[tier]).index
            gates = known[index].open_gates
            if [name for name in gates if name not in tables.gate_by_name]:
                gates = tuple([name for name in gates if name in tables.gate_by_name])
        tier = held_tier(tables, tier, tables.score(values), top)
        gates = held_gates(tables, gates, values)
        if index < len(layers):
            layer = layers[index]
            beneath.append(Beneath(layer.identity(), tables.tiers[tier].name, gates))
            is_known = is_known and known[index].layer == layer.identity()
            if layer.axis in tables.axis_by_name:
                totals[tables.axis_by_name[layer.axis].index] += layer.amount_on(state.day)
            values = under_limits(state, within_range(tables, totals))
    if len(values) == len(state.effective):
        for axis in tables.axes:
            step = values[axis.index] - state.effective[axis.index]
            if step:
                state.set_trend(axis.index, 1 if step > 0 else -1)
    state.effective, state.score, state.beneath = values, tables.score(values), tuple(beneath)
    state.tier, state.open_gates = tier, gates


def within_range(tables: Tables, values: list[int]) -> list[int]:
    return [min(max(values[axis.index], axis.minimum), axis.maximum) for axis in tables.axes]


def under_limits(state: State, wanted: list[int]) -> list[int]:
    """Layers carry nobody past a ceiling, or into a tier that needs a promotion."""
    tables, limit, barrier = state.tables, ceiling.in_force(state), promotions.barrier(state)
    if limit is None and barrier is None:
        return wanted
    # Losses first, as they make room for the gains.
    values = [min(wanted[axis.index], state.values[axis.index]) for axis in tables.axes]
    for axis in tables.axes:
        gain = wanted[axis.index] - values[axis.index]
        if limit is not None:
            gain = ceiling.allowed(tables, limit.ceiling_score, values, axis, gain)
        if barrier is not None:
            gain = ceiling.allowed(tables, barrier.line, values, axis, gain)
        values[axis.index] += gain
    return values


def held_tier(tables: Tables, index: int, score: int, top: int) -> int:
    """The tier at this score, for one who held the tier `index` and may rise as far as `top`."""
    tiers = tables.tiers
    if index > top:
        index = top
    while index < top and score > tiers[index].high:
        index += 1
    while score < tiers[index].low:
        index -= 1
    return index


def held_gates(tables: Tables, were_open: tuple[str, ...], values: list[int]) -> tuple[str, ...]:
    """`were_open` itself, unless a gate has moved."""
    if not tables.gates:
        return were_open
    held, score = set(were_open), tables.score(values)
    moved = [
        gate.name
        for gate in tables.gates
        if (gate.name in held)
        != (_distance_past(gate, values, score) >= (-gate.gap if gate.name in held else 0))
    ]
    return tuple(sorted(held.symmetric_difference(moved))) if moved else were_open


def set_ceiling(state: State, tier: str) -> None:
    ceiling.put(state, tier)
    refresh(state)  # A modifier may reach higher now, or less high.


def promote(state: State) -> None:
    """Enter the tier that waits."""
    tier = state.tables.tier_by_name[promotions.grant(state)]
    if state.beneath:
        state.open_gates, state.beneath = state.beneath[0].open_gates, ()
    state.tier = tier.index
    refresh(state)


def fresh_milestones(state: State, values: list[int]) -> list[str]:
    """Those that these values reach for the first time, nearest first."""
    score = state.tables.score(values)
    past = [m.name for m in state.tables.milestones if _distance_past(m, values, score) >= 0]
    if not past:
        return past
    reached = set(state.reached)
    return [name for name in past if name not in reached]


def waiting_milestones(state: State) -> list[str]:
    """Those of the profile's that are reached and not taken, oldest first."""
    return [name for name in state.untaken if name in state.tables.milestone_by_name]


def take_milestone(state: State, name: str) -> None:
    state.untaken = tuple([each for each in state.untaken if each != name])


def _distance_past(line: LineRule, values: list[int], score: int) -> int:
    return (score if line.axis == SCORE else values[line.axis]) * line.sign - line.at
