"""Reading and checking the fields of a model's evaluation. It changes no state."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Final

from ..base import inputs
from ..base.errors import RelationshipError, show
from ..base.units import to_units
from ..mechanics.deeds import Verdict
from ..model.state import State
from ..model.tables import AxisAmount, AxisRule, losses_first
from . import tool
from .decoding import UnreadableError
from .wording import QUOTED_LENGTH, figure, one_line

REASON: Final = "evaluation"
_MOST_NOTES: Final = 16
_NOTED_LENGTH: Final = 40


class Evaluation:
    """All that a model asked for. `shown` has the axis values that its prompt gave."""

    def __init__(self, state: State, fields: Mapping[Any, object], shown: list[int]) -> None:
        self.verdict: Verdict = Verdict(state.tables, REASON, "evaluation")
        self.impressions: dict[str, str] = {}
        self.memory: str = ""
        self.emotion: str = ""
        self.recalled: int = 0
        # Whether one of the deeds recalls the memory. If so, that deed counts the recall.
        self.recalls_by_deed: bool = False

        scores = tool.score_fields(state.tables)
        given = self._known_fields(fields, [*scores, *tool.FIXED_FIELDS])
        for field, axis in scores.items():
            if field in given:
                self._read_score(field, axis, given[field], shown[axis.index])
        self.verdict.changes.sort(key=losses_first)
        if "recalled" in given:
            self._read_recalled(given["recalled"])
        self._read_deeds(given.get("deeds", []))
        for field in tool.IMPRESSIONS:
            text = self._text(field, given.get(field, ""), QUOTED_LENGTH)
            if text:
                self.impressions[field] = text
        self._read_memory(given.get("remember", ""))

    def _note(self, kind: str, about: object) -> None:
        if len(self.verdict.notes) < _MOST_NOTES:
            name = about if isinstance(about, str) else show(about)
            self.verdict.notes.append(f"{kind}:{one_line(name, _NOTED_LENGTH)}")

    def _known_fields(self, fields: Mapping[Any, object], names: list[str]) -> dict[str, object]:
        """The fields under their proper names. Null is how some models leave one out."""
        known = {}
        for key, value in fields.items():
            name = _meant_name(key, names)
            if not name:
                self._note("unknown_key", key)
            elif value is not None:
                known[name] = value
        return known

    def _read_score(self, field: str, axis: AxisRule, value: object, shown: int) -> None:
        score = _score(field, axis, value)
        step = to_units(self.verdict.tables.profile.evaluation_step)
        amount, cuts = _move(axis, score, shown, step)
        # "+5" may mean a score of 5 or a gain of 5, and a wrong guess could make it a loss.
        if _is_signed(value, axis) and amount != _move(axis, shown + score, shown, step)[0]:
            raise _bad_score(field, axis, value)
        for cut in cuts:
            self._note(cut, axis.name)
        if amount:
            self.verdict.changes.append(AxisAmount(axis, amount))

    def _read_recalled(self, value: object) -> None:
        try:
            self.recalled = inputs.whole(_numeric(value), "recalled", 0)
        except RelationshipError:
            self._note("ignored", "recalled")

    def _read_deeds(self, value: object) -> None:
        rules = self.verdict.tables.deed_by_name
        if isinstance(value, str):
            value = [value] if value in rules else [n for n in value.split(",") if n.strip()]
        if not isinstance(value, (list, tuple)):
            self._note("ignored", "deeds")
            value = []
        # Each counts once: a model cannot multiply a deed by repeating it.
        names: dict[str, None] = {}
        for each in value[: inputs.MAX_ITEMS]:
            name = _meant_name(each, rules)
            if name:
                names[name] = None
            else:
                self._note("unknown_deed", each)
        recalls = [name for name, rule in rules.items() if rule.deed.needs_memory and rule.in_mode]
        if self.recalled and recalls and names.keys().isdisjoint(recalls):
            names[recalls[0]] = None
        for name in names:
            needs_memory = rules[name].deed.needs_memory
            self.recalls_by_deed = self.recalls_by_deed or needs_memory
            self.verdict.add_deed(name, {"memory": self.recalled} if needs_memory else None)

    def _read_memory(self, value: object) -> None:
        if isinstance(value, Mapping):
            parts = self._known_fields(value, ["text", "emotion"])
            value = parts.get("text", "")
            self.emotion = self._text("emotion", parts.get("emotion", ""), tool.EMOTION_LENGTH)
        self.memory = self._text("remember", value, QUOTED_LENGTH)

    def _text(self, field: str, value: object, limit: int) -> str:
        if isinstance(value, (list, tuple)) and all(isinstance(each, str) for each in value):
            value = "; ".join(value)
        if isinstance(value, str):
            return one_line(value, limit)
        self._note("ignored", field)
        return ""


def _meant_name(key: object, names: Iterable[str]) -> str:
    """The name that a model meant, or ""."""
    if not isinstance(key, str):
        return ""
    if key in names:
        return key
    folded = tool.fold(key[: inputs.MAX_NAME].strip())
    alike = [name for name in names if tool.fold(name) == folded]
    return alike[0] if len(alike) == 1 else ""


def _numeric(value: object) -> object:
    try:
        return float(value) if isinstance(value, str) else value
    except ValueError:
        return value


def _is_signed(value: object, axis: AxisRule) -> bool:
    """Whether a text has a sign that no score on this axis needs."""
    signs = ("+", "-") if axis.minimum >= 0 else "+"
    return isinstance(value, str) and value.strip().startswith(signs)


def _move(axis: AxisRule, score: int, shown: int, step: int) -> tuple[int, list[str]]:
    """How far a new score moves the axis, and what cut it."""
    # The prompt rounds, so repeating its figure must not nudge the axis.
    if figure(score) == figure(shown):
        return 0, []
    target = min(max(score, axis.minimum), axis.maximum)
    cuts = ["range"] if target != score else []
    amount = target - shown
    if step and abs(amount) > step:
        return step if amount > 0 else -step, [*cuts, "step"]
    return amount, cuts


def _score(field: str, axis: AxisRule, value: object) -> int:
    try:
        return to_units(inputs.number(_numeric(value), field))
    except RelationshipError:
        raise _bad_score(field, axis, value) from None


def _bad_score(field: str, axis: AxisRule, value: object) -> UnreadableError:
    return UnreadableError(
        f"{field} is {show(value)}. Send the evaluation again with the new score, not the change, "
        f"as a finite number from {figure(axis.minimum)} to {figure(axis.maximum)}."
    )
