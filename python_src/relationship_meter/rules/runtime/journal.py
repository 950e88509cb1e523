"""Keeps whatever a change is about to overwrite.

That one record tells which signals to send, takes back a change that fails, and fills the
snapshots that are held.
"""

from __future__ import annotations

from typing import Final, cast

from ..definitions.settings import Settings
from ..model.receipt import Receipt
from ..model.state import NOWHERE, Outbox, State
from .character import UNSTORED, Character, CharacterPlay, CharacterSetup, Link
from .context import Context, WorldPlay

ANNOUNCED: Final = 0
SILENT: Final = 1
"""It only has other rules: no signal fires but `rules_changed`."""
REPLACED: Final = 2
"""It has begun again, or was loaded: no signal fires but `state_loaded`."""

_FEW_TOUCHES: Final = 16


class SavedPair:
    """One relationship at some moment. `state` is None if it was not stored."""

    __slots__ = ("character_id", "order", "own_rules", "stage", "state", "target_id")

    def __init__(self, character_id: str, target_id: str, state: State | None, stage: int) -> None:
        self.character_id: str = character_id
        self.target_id: str = target_id
        self.state: State | None = state
        self.stage: int = stage
        # 0 puts it after all others.
        self.order: int = 0
        self.own_rules: Settings | None = None


class Moment:
    """The world at some moment: all of it if read from a save, or else what has changed since."""

    def __init__(self, world: WorldPlay) -> None:
        self.world: WorldPlay = world
        self.characters: dict[str, tuple[CharacterSetup, CharacterPlay]] = {}
        # By the key of each one's link.
        self.pairs: dict[object, SavedPair] = {}
        self.is_released: bool = False


class Touch(Outbox):
    """One relationship that the open change has touched: how it was, and what it has to tell.

    They are used again by later changes, so that a deed allocates none.
    """

    def __init__(self, journal: Journal, link: Link) -> None:
        self.link: Link = link
        self.before: State = link.state.copy()
        self.stage: int = 0
        self.order: int = 0
        self.own_rules: Settings | None = None
        self.manner: int = ANNOUNCED
        # Most changes have one receipt and nothing else, which then needs no list.
        self.receipt: Receipt | None = None
        self.has_more: bool = False
        self.earlier_receipts: list[Receipt] = []
        self.first_signals: list[tuple[str, tuple[object, ...]]] = []
        self.last_signals: list[str] = []
        self._journal: Journal = journal

    def tell(self, signal: str, arguments: tuple[object, ...]) -> None:
        self.has_more = True
        self.first_signals.append((signal, arguments))

    def tell_once(self, signal: str) -> None:
        self.has_more = True
        if signal not in self.last_signals:
            self.last_signals.append(signal)

    def issue(self, receipt: Receipt) -> None:
        if self.receipt is not None:
            self.has_more = True
            self.earlier_receipts.append(self.receipt)
        self.receipt = receipt

    def share(self, receipt: Receipt, is_unlimited: bool) -> None:
        self._journal.deeds_of_days.append((self.link, receipt, is_unlimited))

    def has_hooks(self) -> bool:
        return len(self._journal.context.hooks.by_name) > 0

    def copy_for_refusal(self, state: State) -> State:
        journal = self._journal
        if journal.before_offer is None:
            journal.before_offer = state.copy()
        else:
            journal.before_offer.copy_from(state)
        return journal.before_offer

    def run_hooks(self, receipt: Receipt, axis: str, amount: int) -> int:
        link = self.link
        ids = link.character_id, link.target_id
        return self._journal.context.hooks.run(ids, link.state, receipt, axis, amount)

    def receipts(self) -> list[Receipt]:
        return [] if self.receipt is None else [*self.earlier_receipts, self.receipt]

    def saved(self) -> SavedPair:
        link = self.link
        state = self.before.copy() if self.stage < UNSTORED else None
        saved = SavedPair(link.character_id, link.target_id, state, self.stage)
        saved.order, saved.own_rules = self.order, self.own_rules
        return saved


class Journal:
    """One serves a whole world, since only one change is ever open."""

    def __init__(self, context: Context) -> None:
        self.context: Context = context
        self.is_open: bool = False
        # The first `count` are the open change's.
        self.touches: list[Touch] = []
        self.count: int = 0
        # Whether the open change has anything in the fields below. A plain deed has not.
        self.has_more: bool = False
        self.characters: dict[Character, tuple[CharacterSetup, CharacterPlay]] = {}
        self.world: WorldPlay | None = None
        # Pairs whose attitudes or sway may be out of date.
        self.stale_leanings: dict[Link, None] = {}
        self.world_signals: list[tuple[str, tuple[object, ...]]] = []
        # A warning runs the game's code, so it too waits until all state is final.
        self.warnings: list[str] = []
        # Deeds that passing days brought, which have yet to reach the factions.
        self.deeds_of_days: list[tuple[Link, Receipt, bool]] = []
        # One serves every offer, since making a state takes about as long as a deed.
        self.before_offer: State | None = None
        # The snapshots that are held, oldest first.
        self.moments: list[Moment] = []

    def keep_pair(self, link: Link) -> Touch:
        state = link.state
        if state.outbox is not NOWHERE:
            return cast(Touch, state.outbox)
        if self.count == len(self.touches):
            self.touches.append(Touch(self, link))
        touch = self.touches[self.count]
        touch.before.copy_from(state)
        touch.link, touch.stage, touch.order = link, link.stage, link.order
        touch.own_rules, touch.manner = link.own_rules, ANNOUNCED
        self.count += 1
        state.outbox = touch
        return touch

    def keep_character(self, character: Character) -> None:
        self.has_more = True
        self.characters.setdefault(character, (character.setup, character.play))

    def keep_world(self) -> None:
        self.has_more = True
        if self.world is None:
            self.world = self.context.play.copy()

    def tell_world(self, signal: str, arguments: tuple[object, ...]) -> None:
        self.has_more = True
        self.world_signals.append((signal, arguments))

    def warn(self, message: str) -> None:
        self.has_more = True
        self.warnings.append(message)

    def mark_leanings_stale(self, link: Link) -> None:
        self.has_more = True
        self.stale_leanings[link] = None

    def sort_touches(self) -> None:
        """For a change that reaches pairs in an order that a load or a preview could alter."""
        touches = self.touches[: self.count]
        self.touches[: self.count] = sorted(touches, key=_former_place)

    def hold_moment(self) -> Moment:
        """From now on, keep whatever is overwritten, until the moment is released."""
        if len(self.moments) % _FEW_TOUCHES == 0:
            self._drop_released()
        moment = Moment(self.context.play.copy())
        self.moments.append(moment)
        return moment

    def fill_moments(self) -> None:
        """Give each snapshot what it lacks of the open change.

        Once one has a thing, so has every older one, and they need not be asked.
        """
        if self.moments[-1].is_released:
            self._drop_released()
        for index in range(self.count):
            touch = self.touches[index]
            key, saved = touch.link.key(), None
            for moment in reversed(self.moments):
                if key in moment.pairs:
                    break
                if not moment.is_released:
                    saved = moment.pairs[key] = saved or touch.saved()
        for character, was in self.characters.items():
            for moment in reversed(self.moments):
                if character.id in moment.characters:
                    break
                moment.characters[character.id] = was

    def close(self) -> None:
        for index in range(self.count):
            touch = self.touches[index]
            touch.link.state.outbox, touch.receipt = NOWHERE, None
            if touch.has_more:
                touch.has_more = False
                touch.earlier_receipts, touch.first_signals, touch.last_signals = [], [], []
        if self.has_more:
            self.has_more, self.world, self.characters, self.stale_leanings = False, None, {}, {}
            self.world_signals, self.warnings = [], []
        self.count, self.is_open = 0, False

    def shrink(self, likely: int) -> None:
        """Between changes: keep only about as many touches as the next day will need."""
        if len(self.touches) > likely + likely // 4 + _FEW_TOUCHES:
            del self.touches[likely + _FEW_TOUCHES :]

    def _drop_released(self) -> None:
        self.moments = [moment for moment in self.moments if not moment.is_released]


def _former_place(touch: Touch) -> tuple[bool, int, str, str]:
    """A pair that was stored comes before one that took its ids, as snapshots keep the first."""
    was_stored, link = touch.stage < UNSTORED, touch.link
    return not was_stored, touch.order if was_stored else 0, link.character_id, link.target_id


def release(moment: Moment) -> None:
    """It may be called at any time, even by the garbage collector in the middle of a change."""
    moment.is_released, moment.pairs, moment.characters = True, {}, {}
