"""The forecast's warnings: goals out of reach, and deeds that can be farmed."""

from __future__ import annotations

from collections.abc import Callable

from ..definitions.profile import Profile
from .player import Move, Player
from .report import Play, reached

_MOST_REPEATS = 500


def unreached(goals: list[tuple[str, str]], plays: list[Play], days: int) -> list[str]:
    return [
        f"No play style reached the {kind} {name} in {days} days. Lower its line, allow larger "
        "gains, or forecast more days."
        for kind, name in goals
        if not any(name in reached(play, kind) for play in plays)
    ]


def farmable(new_player: Callable[[], Player]) -> list[str]:
    model = new_player()
    if _has_no_days(model.profile):
        return []
    moves = [*model.gifts()[:1], *(model.deeds() if model.profile.deeds else [_plain_deed(model)])]
    warnings = (_farm(new_player(), move) for move in moves)
    return [warning for warning in warnings if warning]


def _has_no_days(profile: Profile) -> bool:
    """With no limit, fade or repeatable deed, as in `plain`, the game's script sets the pace."""
    return not profile.deeds and all(
        axis.daily_gain_limit < 0 and not axis.decay_per_day for axis in profile.axes
    )


def _plain_deed(player: Player) -> Move:
    """What `apply_deed` does: a good deed on the main axis alone."""
    amounts = player.deeds()[0][1][0]
    main = player.profile.main_axis or player.profile.axes[0].name
    return "apply_changes", ({main: amounts[main]},)


def _farm(player: Player, move: Move) -> str:
    top = player.top_tier
    if player.relationship.tier == top:
        return ""
    player.share_a_memory()
    for count in range(1, _MOST_REPEATS + 1):
        done = len(player.actions)
        player.do_best([move], 1)
        if len(player.actions) == done:
            break
        if player.relationship.tier == top:
            return (
                f"{_describe(move)} reaches {top} on the first day, done {count} "
                f"time{'s' * (count != 1)}. Lower the daily gain limit, or limit its repeats."
            )
    return ""


def _describe(move: Move) -> str:
    method, arguments = move
    if method == "apply_changes":
        (amount,) = arguments[0].values()
        return f"A deed of {amount:g}"
    return f"The {'gift' if method == 'give_gift' else 'deed'} '{arguments[0]}'"
