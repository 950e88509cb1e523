"""A pretend player, who acts on a real relationship through its public methods."""

from __future__ import annotations

from typing import Any

from ..api.world import World
from ..base.argument_types import Path
from ..base.errors import RelationshipError
from ..base.units import to_units
from ..definitions.parts import Milestone
from ..definitions.personality import Personality, fold
from ..definitions.settings import Settings
from ..mechanics.tastes import reaction_to
from ..model.receipt import Receipt
from ..model.tables import tables_for
from .report import Action, Play

Move = tuple[str, tuple[Any, ...]]
"""A method's name and its arguments."""

PLAIN_GIFT: Move = ("give_gift", ("something plain",))
DEED_SHARE = 0.04
"""The size of a good deed, as a share of each axis's range, where the profile names none."""
_MOST_TASTES = 8
_FIRST_MEMORY = 1


class Player:
    def __init__(self, settings: Settings, script: Path | None = None) -> None:
        self.world = World()
        if script is not None:
            self.world.load_script(script)
        self.world._registry.on_problem = _raise_errors
        self.relationship = self.world.add_character("forecast", settings)
        self.profile = profile = self.relationship.profile
        self.day = 1
        self._spans = {axis.name: axis.maximum - axis.minimum for axis in profile.axes}
        self._tier_names = [tier.name for tier in profile.tiers]
        self._start = self._tier_names.index(self.relationship.tier)
        self.ceiling: str = self.relationship.get_standing()["ceiling"]
        self.top_tier = self.ceiling or self._tier_names[-1]
        self.values = [self.relationship.value]
        self.tiers = {self.relationship.tier: 0}
        self.milestones = {
            each.name: 0 for each in profile.milestones if self.relationship.has_reached(each.name)
        }
        self._gifts = _wanted_gifts(settings.personality) or [PLAIN_GIFT]
        self.actions: list[Action] = []
        self.relationship.on("tier_changed", self._note_tier)
        self.relationship.on("milestone_reached", self._note_milestone)

    def goals(self) -> list[tuple[str, str]]:
        """What lies ahead of a kind player. Lines on the way down, or past a ceiling, do not."""
        top = self._tier_names.index(self.top_tier)
        tiers = [("tier", name) for name in self._tier_names[self._start + 1 : top + 1]]
        return tiers + [
            ("milestone", each.name)
            for each in self.profile.milestones
            if not each.below and self.milestones.get(each.name) != 0 and not self._is_barred(each)
        ]

    def gifts(self) -> list[Move]:
        """What the character is known to want; failing that, anything."""
        return self._gifts

    def deeds(self) -> list[Move]:
        """The profile's kind deeds. Where it names none, the game's own good deed stands in."""
        if not self.profile.deeds:
            amounts = {name: round(span * DEED_SHARE, 6) for name, span in self._spans.items()}
            return [("apply_changes", (amounts,))]
        return [
            ("perform", (deed.name, {"memory": _FIRST_MEMORY} if deed.needs_memory else {}))
            for deed in self.profile.deeds
            if deed.rift_role in ("", "pressure") and any(n > 0 for n in deed.changes.values())
        ]

    def share_a_memory(self) -> None:
        """Gives a deed that recalls one something to recall."""
        if any(deed.needs_memory for deed in self.profile.deeds):
            self.do(("remember", ("The day we met",)))

    def do(self, move: Move) -> None:
        method, arguments = move
        self.actions.append(Action(self.day, method, arguments))
        getattr(self.relationship, method)(*arguments)
        self._promote()

    def do_best(self, moves: list[Move], times: int) -> None:
        """Make the most rewarding move, that many times or until none gains anything."""
        for _ in range(times):
            gains = {index: self._gain(move) for index, move in enumerate(moves)}
            best = max(gains, key=gains.__getitem__, default=None)
            if best is None or gains[best] <= 0:
                return
            self.do(moves[best])

    def end_day(self) -> None:
        self.values.append(self.relationship.value)
        self.day += 1  # First, so that what the night brings is dated to the morning.
        self.world.advance_days(1)
        self._promote()

    def tier_index(self) -> int:
        return self._tier_names.index(self.relationship.tier)

    def play(self, style: str, description: str) -> Play:
        """The record so far, without what the last night brought."""
        tiers, milestones = (
            {name: day for name, day in days.items() if day < self.day}
            for days in (self.tiers, self.milestones)
        )
        return Play(style, description, list(self.values), tiers, milestones, list(self.actions))

    def _promote(self) -> None:
        """The pretend player never keeps a rank-up scene waiting."""
        if self.relationship.get_promotion():
            self.do(("promote", ()))

    def _is_barred(self, milestone: Milestone) -> bool:
        tables = tables_for(self.relationship.settings)
        watches_score = not milestone.axis or [a.name for a in tables.scored] == [milestone.axis]
        highest = tables.tier_by_name[self.top_tier].high
        return watches_score and to_units(milestone.at) > highest

    def _gain(self, move: Move) -> float:
        receipt = self._preview(*move)
        return sum(change / self._spans[axis] for axis, change in receipt.changes.items())

    def _preview(self, method: str, arguments: tuple[Any, ...]) -> Receipt:
        if method == "give_gift":
            return self.relationship.preview_gift(*arguments)
        if method == "perform":
            return self.relationship.preview_perform(*arguments)
        return self.relationship.preview_changes(*arguments)

    def _note_tier(self, old_tier: str, new_tier: str) -> None:
        """A tier that was jumped over was reached too."""
        low, high = sorted((self._tier_names.index(old_tier), self._tier_names.index(new_tier)))
        for name in self._tier_names[low : high + 1]:
            self.tiers.setdefault(name, self.day)

    def _note_milestone(self, milestone: str) -> None:
        self.milestones[milestone] = self.day


def _raise_errors(level: str, message: str) -> None:
    """The forecast has its own warnings."""
    if level == "error":
        raise RelationshipError(message)


def _wanted_gifts(personality: Personality | None) -> list[Move]:
    """The loved before the liked, inherited ones too, unless a taste of its own overrules them."""
    if personality is None:
        return []
    items = [
        item
        for taste in ("loved", "liked")
        for each in personality.lineage
        for item in getattr(each, taste)
        if reaction_to(personality, fold(item), []) == taste
    ]
    return [("give_gift", (item,)) for item in list(dict.fromkeys(items))[:_MOST_TASTES]]
