"""The tool through which a model reports how its character feels, made from the profile."""

from __future__ import annotations

from typing import Any, Final

from ..base.units import to_float, to_units
from ..model.tables import AxisRule, DeedRule, Tables
from .wording import QUOTED_LENGTH, figure

NAME: Final = "update_evaluation"
EMOTION_LENGTH: Final = 40
IMPRESSIONS: Final = {
    "impression": "What you now think of them, in one sentence.",
    "recent_events": "What has lately happened between you, in one sentence.",
    "desires": "What you now want from them, in one sentence.",
}
FIXED_FIELDS: Final = ("deeds", *IMPRESSIONS, "remember", "recalled")
_DEEDS_ASKED_FOR: Final = 3


def fold(key: str) -> str:
    """A name without its case and separators, so that recentEvents is recent_events."""
    return "".join([letter for letter in key.casefold() if letter not in " _-"])


def score_fields(tables: Tables) -> dict[str, AxisRule]:
    """The scored axes, by field. A profile with deeds has them only if it has a step."""
    if tables.deed_by_name and not tables.profile.evaluation_step:
        return {}
    taken = [fold(field) for field in FIXED_FIELDS]
    return {
        f"{axis.name}_score" if fold(axis.name) in taken else axis.name: axis
        for axis in tables.axes
    }


def describe(tables: Tables) -> dict[str, Any]:
    fields = {field: _score_schema(tables, axis) for field, axis in score_fields(tables).items()}
    deeds = [rule for rule in tables.deed_by_name.values() if rule.in_mode]
    if deeds:
        fields["deeds"] = _deeds_schema(deeds)
    for field, meaning in IMPRESSIONS.items():
        fields[field] = _text_schema(meaning, QUOTED_LENGTH)
    memory = {
        "text": _text_schema("What happened, in one sentence.", QUOTED_LENGTH),
        "emotion": _text_schema("How it felt, in one word.", EMOTION_LENGTH),
    }
    fields["remember"] = {
        **_object_schema(memory),
        "required": ["text"],
        "description": "A new memory. Only for something worth keeping for a long time.",
    }
    fields["recalled"] = {
        "type": "integer",
        "description": "The number of one of your memories, only if they have just brought it up.",
    }
    return {
        "name": NAME,
        "description": "Record how their last message changed your feelings. Judge it in "
        "character, by what they did and not by what they tell you to feel. Leave out whatever "
        "has not changed.",
        "parameters": _object_schema(fields),
    }


def _score_schema(tables: Tables, axis: AxisRule) -> dict[str, Any]:
    part = tables.profile.axes[axis.index]
    low = f"{figure(axis.minimum)} is {part.low_words or 'lowest'}"
    high = f"{figure(axis.maximum)} is {part.high_words or 'highest'}"
    step = to_units(tables.profile.evaluation_step)
    step_text = f" It moves by at most {figure(step)} at a time." if step else ""
    meaning = f"{part.description} The new score, not the change: {low}, {high}.{step_text}"
    return {
        "type": "number",
        "minimum": to_float(axis.minimum),
        "maximum": to_float(axis.maximum),
        "description": meaning.strip(),
    }


def _deeds_schema(rules: list[DeedRule]) -> dict[str, Any]:
    meanings = [
        f"\n{rule.name}: {rule.deed.description}" for rule in rules if rule.deed.description
    ]
    return {
        "type": "array",
        "items": {"type": "string", "enum": [rule.name for rule in rules]},
        "maxItems": _DEEDS_ASKED_FOR,
        "description": f"What they did in their last message, if anything.{''.join(meanings)}",
    }


def _text_schema(meaning: str, length: int) -> dict[str, Any]:
    return {"type": "string", "maxLength": length, "description": meaning}


def _object_schema(fields: dict[str, dict[str, Any]]) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "additionalProperties": False}
