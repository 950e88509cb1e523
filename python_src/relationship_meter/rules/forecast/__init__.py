"""Forecasts pacing, by letting four kinds of player loose on the real rules."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..advice import advise
from ..base import inputs
from ..base.argument_types import Path
from ..base.errors import RelationshipError, show
from ..definitions.personality import Personality
from ..definitions.profile import Profile
from ..definitions.settings import Settings
from ..mechanics.standing import tier_lines
from ..model.tables import tables_for
from . import cautions, styles
from .player import Player
from .report import Forecast, Neglect, Play, reached

__all__ = ["Forecast", "forecast"]

MOST_DAYS = 3650
_USUAL_DAYS = (14, 28, 56, 112)
_A_FAVOURITE = Personality(loved=("a favourite",))


def forecast(
    rules: Profile | Settings, days: int | None = None, mode: str = "", script: Path | None = None
) -> Forecast:
    """Play a profile, or one character's settings, in four styles.

    A bare profile is played with an average character who loves one gift. Without `days`, the
    forecast runs for 14 to 112, by how long the players need. `mode` replaces that of the rules.
    `script` is a file for `World.load_script`. Its hooks see a character with the id `forecast`.
    """
    settings = _settings_of(rules).replace(mode=mode) if mode else _settings_of(rules)
    new_player = partial(Player, settings, script)
    count = _choose_days(new_player) if days is None else _check_days(days)
    plays = [
        _play(new_player(), style, one_day, count)
        for style, one_day in (
            ("devoted", styles.devoted),
            ("casual", styles.casual),
            ("gift_spammer", styles.gift_spammer),
        )
    ]
    leaver, neglect = _leave(new_player(), plays[0], count)
    plays.append(leaver)
    model = new_player()
    goals = model.goals()
    lowest, highest = model.relationship.get_score_bounds()
    return Forecast(
        days=count,
        lowest=lowest,
        highest=highest,
        tier_lines=tier_lines(tables_for(settings)),
        goals=goals,
        plays=plays,
        neglect=neglect,
        mode=model.relationship.get_mode(),
        ceiling=model.ceiling,
        warnings=[
            *advise(settings),
            *cautions.unreached(goals, plays, count),
            *cautions.farmable(new_player),
        ],
    )


def _settings_of(rules: object) -> Settings:
    if isinstance(rules, Profile):
        return Settings(profile=rules, personality=_A_FAVOURITE)
    if isinstance(rules, Settings):
        return rules.replace(
            factions={}, faction="", faction_share=Settings.faction_share, faction_sway=0
        )  # The character is played alone.
    raise RelationshipError(f"rules is {show(rules)}. Use a Profile or a Settings.")


def _check_days(days: object) -> int:
    count = inputs.whole(days, "days", 1)
    if count > MOST_DAYS:
        raise RelationshipError(f"days is {count}. Use at most {MOST_DAYS}.")
    return count


def _choose_days(new_player: Callable[[], Player]) -> int:
    """Enough for the casual player to reach every goal, and for the leaver to be missed."""
    keen, easy = new_player(), new_player()
    goals = keen.goals()
    for days in _USUAL_DAYS:
        plays = (
            _play(keen, "devoted", styles.devoted, days // 2),
            _play(easy, "casual", styles.casual, days),
        )
        if all(name in reached(play, kind) for play in plays for kind, name in goals):
            break
    return days


def _play(player: Player, style: str, one_day: Callable[[Player], None], last_day: int) -> Play:
    while player.day <= last_day:
        one_day(player)
        player.end_day()
    return player.play(style, styles.DESCRIPTIONS[style])


def _leave(player: Player, devoted: Play, days: int) -> tuple[Play, Neglect]:
    best = [tier.name for tier in player.profile.tiers if tier.name in devoted.tiers][-1]
    left_on = max(min(devoted.tiers[best], days // 2), 1)
    _play(player, "leaver", styles.devoted, left_on - 1)
    styles.devoted(player)
    tier, index = player.relationship.tier, player.tier_index()
    play, days_to_lose = None, None
    while play is None or (days_to_lose is None and player.day - left_on < MOST_DAYS):
        player.end_day()
        if days_to_lose is None and player.tier_index() < index:
            days_to_lose = player.day - left_on
        if player.day == days + 1:
            play = player.play("leaver", styles.DESCRIPTIONS["leaver"])
    return play, Neglect(left_on, tier, days_to_lose)
