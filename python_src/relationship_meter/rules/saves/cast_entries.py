"""What play has made of a character, in a save."""

from __future__ import annotations

from typing import Any, Final

from ..base import numerals, shapes
from ..base.shapes import flag, optional, required
from ..definitions.overrides import NO_OVERRIDES, Overrides, without_start
from ..definitions.renames import Renames
from ..runtime.character import NO_PLAY, NO_SETUP, CharacterPlay, Stance
from ..runtime.journal import Moment, SavedPair
from ..runtime.precedence import PLAYER
from . import rulebook

KEYS: Final = (
    *("id", "rules", "rules_of_a_pair", "spawned", "changes", "pair_changes", "stances"),
    *("retired", "removed"),
)
STANCE_KEYS: Final = ("share", "ceiling", "from_removal")


def write(character_id: str, play: CharacterPlay, book: rulebook.Rulebook) -> dict[str, Any]:
    entry: dict[str, Any] = {"id": character_id}
    for key, rules in (("rules", play.rules), ("spawned", play.spawned)):
        if rules is not None:
            entry[key] = book.number(rules)
    pairs = sorted(play.pair_changes.items())
    rest = {
        "rules_of_a_pair": play.are_rules_of_a_pair,
        "changes": book.write_overrides(play.changes),
        "pair_changes": {target: book.write_overrides(changes) for target, changes in pairs},
        "stances": write_stances(play.stances),
        "retired": play.is_retired,
        "removed": play.is_removed,
    }
    return entry | shapes.without_defaults(rest)


def write_stances(stances: dict[str, Stance]) -> dict[str, Any]:
    return {
        other: {"share": numerals.write_real(each.share)}
        | shapes.without_defaults({"ceiling": each.ceiling, "from_removal": each.is_from_removal})
        for other, each in sorted(stances.items())
    }


def read(
    value: object, book: rulebook.SavedRules, renames: Renames | None
) -> tuple[str, CharacterPlay]:
    data = shapes.section(value, KEYS)
    read_rules = rulebook.entry_of(book.settings, "rules")

    def read_changes(part: object) -> Overrides:
        changes = book.read_overrides(part)
        return renames.overrides(changes) if renames else changes

    pair_changes: dict[str, Overrides]
    pair_changes = optional(data, "pair_changes", shapes.by_name(read_changes), {})
    stances: dict[str, Stance] = optional(data, "stances", read_stances, {})
    if renames is not None:
        pair_changes = renames.keys("characters", pair_changes)
        stances = {
            other: each._replace(ceiling=renames.name("tiers", each.ceiling))
            for other, each in renames.keys("characters", stances).items()
        }
    play = CharacterPlay(
        rules=optional(data, "rules", read_rules, None),
        are_rules_of_a_pair=optional(data, "rules_of_a_pair", flag, False),
        spawned=optional(data, "spawned", read_rules, None),
        changes=optional(data, "changes", read_changes, NO_OVERRIDES),
        pair_changes=pair_changes,
        stances=stances,
        is_retired=optional(data, "retired", flag, False),
        is_removed=optional(data, "removed", flag, False),
    )
    return required(data, "id", shapes.name), play


def read_stances(value: object) -> dict[str, Stance]:
    return shapes.by_name(_read_stance)(value)


def add_unlisted(moment: Moment) -> None:
    """Before format 3, a save had only relationships, and one gave its character's rules."""
    unlisted: dict[str, list[SavedPair]] = {}
    for saved in moment.pairs.values():
        if moment.characters.get(saved.character_id, (NO_SETUP, NO_PLAY))[1].rules is None:
            unlisted.setdefault(saved.character_id, []).append(saved)
    for name, pairs in unlisted.items():
        by_target = {each.target_id: each.state.settings for each in pairs if each.state}
        rules = by_target.get(PLAYER) or without_start(by_target[pairs[0].target_id])
        moment.characters[name] = NO_SETUP, CharacterPlay(rules, PLAYER not in by_target)
        for each in pairs:
            if by_target[each.target_id] != rules:
                each.own_rules = by_target[each.target_id]


def _read_stance(value: object) -> Stance:
    data = shapes.section(value, STANCE_KEYS)
    ceiling = optional(data, "ceiling", shapes.name, "")
    is_from_removal = optional(data, "from_removal", flag, False)
    return Stance(required(data, "share", _read_share), ceiling, is_from_removal)


def _read_share(value: object) -> float:
    share = numerals.real(value)
    if not -1.0 <= share <= 1.0:
        raise shapes.refuse(value, "Use a number from -1 to 1.")
    return share
