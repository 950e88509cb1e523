"""What a forecast says. Days count from 1, the first day of play."""

from __future__ import annotations

from typing import Any, NamedTuple


class Action(NamedTuple):
    """One call on the relationship; the meter has the same method."""

    day: int
    method: str
    arguments: tuple[Any, ...]


class Play(NamedTuple):
    """How one play style fares.

    Attributes:
        style: "devoted", "casual", "gift_spammer" or "leaver".
        description: What that player does.
        values: The score at the start, then at the end of each day's play.
        tiers: The day on which each tier was first reached; 0 for the one it starts in.
        milestones: The day on which each milestone was reached.
        actions: Every call that the player made. One night passes between two days.
    """

    style: str
    description: str
    values: list[float]
    tiers: dict[str, int]
    milestones: dict[str, int]
    actions: list[Action]


class Neglect(NamedTuple):
    """What becomes of the leaver's relationship.

    Attributes:
        left_on: The last day of play.
        tier: The tier on that day.
        days_to_lose: The nights until a lower tier, or None if ten years are not enough.
    """

    left_on: int
    tier: str
    days_to_lose: int | None


class Forecast(NamedTuple):
    """The pacing of one set of rules.

    Attributes:
        days: How many days were played.
        lowest: The lowest possible score.
        highest: The highest possible score.
        tier_lines: The score that enters each tier but the base, lowest first.
        goals: The tiers above the starting one, and then the milestones that kindness can reach,
            each as ("tier" or "milestone", name).
        plays: Each play style's result.
        neglect: What absence does.
        warnings: What a designer probably did not mean, each with the fix.
        mode: The mode that was played, or "" if the profile has none.
        ceiling: That mode's ceiling, or "". What lies above it is no goal.
    """

    days: int
    lowest: float
    highest: float
    tier_lines: dict[str, float]
    goals: list[tuple[str, str]]
    plays: list[Play]
    neglect: Neglect
    warnings: list[str]
    mode: str = ""
    ceiling: str = ""

    def table(self) -> list[tuple[str, list[int | None]]]:
        """For each goal, its label and the day on which each play reached it, if it did."""
        return [
            (f"{name} ({kind})", [reached(play, kind).get(name) for play in self.plays])
            for kind, name in self.goals
        ]

    def mode_summary(self) -> str:
        """Empty for a profile with no modes."""
        stop = f", which stops at {self.ceiling}" if self.ceiling else ""
        return f"Played in the mode {self.mode}{stop}." if self.mode else ""

    def neglect_summary(self) -> str:
        left_on, tier, days = self.neglect
        if days is None:
            return f"Leaving after day {left_on} never loses {tier}."
        return f"Leaving after day {left_on} loses {tier} in {days} day{'s' * (days != 1)}."

    def to_dict(self) -> dict[str, Any]:
        """The forecast as JSON-safe data."""
        plays = [
            play._asdict() | {"actions": [_action_dict(action) for action in play.actions]}
            for play in self.plays
        ]
        goals = [{"kind": kind, "name": name} for kind, name in self.goals]
        return self._asdict() | {"goals": goals, "plays": plays, "neglect": self.neglect._asdict()}


def reached(play: Play, kind: str) -> dict[str, int]:
    return play.tiers if kind == "tier" else play.milestones


def _action_dict(action: Action) -> dict[str, Any]:
    return action._asdict() | {"arguments": list(action.arguments)}
