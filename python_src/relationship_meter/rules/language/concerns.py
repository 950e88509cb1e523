"""The prompt's lines on what a character may bring up: promises, and what sways it."""

from __future__ import annotations

from ..mechanics import ended_promises, modifiers, promises
from ..mechanics.modifiers import Modifier
from ..model.layer import ATTITUDE
from ..model.state import State
from .wording import Translate, days, days_ago, figure, quote


def of_promises(state: State, translate: Translate) -> list[str]:
    """The open ones, soonest first, and then those just ended, latest first."""
    lines = []
    for promise in promises.held(state):
        left = promise.due - state.day
        due = f"in {days(left)}" if left > 0 else "today"
        name = quote(translate(promise.key, "promise"))
        if promise.is_by_waiting:
            lines.append(f"They promised you {name}, and have held to it so far. It ends {due}.")
        else:
            lines.append(f"They promised you {name}, and have yet to do it. It is due {due}.")
    for key, is_kept, day in reversed(ended_promises.recent(state)):
        name, ago = quote(translate(key, "promise")), days_ago(state.day - day)
        lines.append(f"They {'kept' if is_kept else 'broke'} their promise {name} {ago}.")
    return lines


def of_modifiers(state: State, translate: Translate) -> list[str]:
    """The strongest first. A stack is one line, and so is a rumour that moves several axes."""
    groups: dict[tuple[str, str, bool], list[Modifier]] = {}
    for each in modifiers.active(state):
        if each.axis in state.tables.axis_by_name:
            groups.setdefault((each.key, each.reason, each.is_rumour()), []).append(each)
    ranked = sorted(groups.values(), key=lambda group: -_strength(state, group))
    return [_modifier(state, group, translate) for group in ranked]


def of_leanings(state: State, translate: Translate) -> list[str]:
    """Its attitudes to what the target is, and how its factions' opinions sway it."""
    effects: dict[tuple[str, str], list[str]] = {}
    for layer in state.leanings:
        effects.setdefault((layer.kind, layer.reason), []).append(_effect(layer.axis, layer.amount))
    lines = []
    for (kind, reason), each in effects.items():
        if kind == ATTITUDE:
            subject = f"You see them as {quote(translate(reason, 'reason'))}, which"
        else:
            subject = f"What {quote(translate(reason, 'character'))} thinks of them"
        lines.append(f"{subject} {' and '.join(each)}.")
    return lines


def _effect(axis: str, amount: int) -> str:
    # By axis and not as good or bad, since more of an axis such as fear is no favour.
    return f"{'raises' if amount > 0 else 'lowers'} your {axis} by {figure(abs(amount))}"


def _amounts(state: State, group: list[Modifier]) -> dict[str, int]:
    amounts: dict[str, int] = {}
    for each in group:
        amounts[each.axis] = amounts.get(each.axis, 0) + each.amount_on(state.day)
    return amounts


def _strength(state: State, group: list[Modifier]) -> float:
    strength = 0.0
    for name, amount in _amounts(state, group).items():
        axis = state.tables.axis_by_name[name]
        strength += abs(amount) / (axis.maximum - axis.minimum)
    return strength


def _modifier(state: State, group: list[Modifier], translate: Translate) -> str:
    effects = [_effect(axis, amount) for axis, amount in _amounts(state, group).items() if amount]
    newest = group[-1]
    if newest.gain_scale != 1.0:
        effects.append(f"makes kindness count for {'more' if newest.gain_scale > 1 else 'less'}")
    subject = quote(translate(newest.reason, "reason"))
    if newest.is_rumour():
        teller = f" from {quote(translate(newest.teller, 'character'))}" if newest.teller else ""
        subject = f"You believe a rumour about them{teller}: {subject}. It"
    effect = " and ".join(effects) or "is on your mind"
    return f"{subject} {effect}{_lasting(state, group)}."


def _lasting(state: State, group: list[Modifier]) -> str:
    if not all(each.days for each in group):
        return ""
    left = days(max([each.days_left(state.day) for each in group]))
    return f", fading over {left}" if group[-1].fades else f", for {left}"
