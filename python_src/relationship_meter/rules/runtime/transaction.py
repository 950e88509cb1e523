"""Where every change begins and ends. It is whole or it never happened.

Signals are worked out at the end, from what the journal has kept, and are delivered once all state
is final. The only code of the game that runs in between is its hooks.
"""

from __future__ import annotations

from typing import Final

from ..base.hints import mypyc_attr
from ..mechanics import data, modifiers
from ..model.state import AWAKE
from . import leanings, rules_in_force
from .announcer import note_opening_tiers, with_ids
from .character import PROVISIONAL, STORED, UNSTORED
from .registry import FreshLoad, Registry

PLAY: Final = 0
DATA: Final = 1
"""Play that a hook may do too, as part of the change that it runs in."""
SETUP: Final = 2
"""A client may do it, and it does not count as play after a load."""
TRIAL: Final = 3
"""It is always taken back."""
LOAD: Final = 4
"""Many relationships are replaced, and none of them has a signal of its own."""


@mypyc_attr(acyclic=True, free_list_len=1)
class Transaction:
    """Use it as `with Transaction(registry):`, and `touch` each relationship before changing it."""

    def __init__(self, registry: Registry, kind: int = PLAY) -> None:
        self._registry: Registry = registry
        self._kind: int = kind
        self._is_inside_a_hook: bool = False
        self._fresh_load: FreshLoad | None = None

    def __enter__(self) -> None:
        self.begin()

    def __exit__(self, failure: object, _error: object, _traceback: object) -> None:
        if failure is None and self._kind != TRIAL:
            self.commit()
        else:
            self.roll_back()

    def begin(self) -> None:
        registry = self._registry
        if registry.journal.is_open:
            if self._kind != DATA:
                check_outside_hooks(registry)
            self._is_inside_a_hook = True
            return
        if self._kind <= DATA and registry.server is not None:
            check_ownership(registry)
        self._fresh_load = registry.fresh_load
        if self._kind != SETUP:
            registry.fresh_load = None
        registry.journal.is_open = True

    def commit(self) -> None:
        if self._is_inside_a_hook:
            return
        registry, journal = self._registry, self._registry.journal
        mark = registry.queue.mark()
        try:
            self._finish()
        except BaseException:
            registry.queue.drop_since(mark)
            self.roll_back()
            raise
        if registry.play.opening_tiers is not None and self._kind != LOAD:
            note_opening_tiers(journal, registry.play.opening_tiers)
        if len(journal.moments):
            journal.fill_moments()
        registry.revision += 1
        if journal.has_more or len(registry.postponed):
            self._close_with_more()
        else:
            journal.close()
            registry.queue.deliver()

    def roll_back(self) -> None:
        if self._is_inside_a_hook:
            return
        registry, journal = self._registry, self._registry.journal
        if journal.world is not None:
            registry.play = journal.world
        characters = journal.characters
        for character, (setup, play) in characters.items():
            character.put(setup, play)
        for index in range(journal.count - 1, -1, -1):
            touch = journal.touches[index]
            touch.link.state.copy_from(touch.before)
            registry.place(touch.link, touch.stage, touch.order)
            touch.link.own_rules = touch.own_rules
            if touch.before.rest_day != AWAKE:
                registry.rest(touch.link)  # No snapshot has it, so its days must stay countable.
        journal.deeds_of_days.clear()
        journal.close()
        for character in characters:
            registry.drop_if_unused(character)
        registry.fresh_load = self._fresh_load
        registry.revision += 1
        _do_postponed(registry)

    def _finish(self) -> None:
        registry, journal = self._registry, self._registry.journal
        settle(registry, self._kind == LOAD)
        if journal.has_more and journal.characters and self._kind == PLAY:
            journal.sort_touches()
        if registry.previewed is not None:
            for touch in journal.touches[: journal.count]:
                registry.previewed += [with_ids(each, touch.link) for each in touch.receipts()]
        elif self._kind == LOAD:
            for touch in journal.touches[: journal.count if registry.clients else 0]:
                assert registry.clients is not None
                registry.clients.note_pair(touch.link.character_id, touch.link.target_id)
        else:
            registry.announcer.announce(journal)

    def _close_with_more(self) -> None:
        registry, journal = self._registry, self._registry.journal
        characters, warnings = journal.characters, journal.warnings
        world_signals = journal.world_signals
        journal.close()
        for character in characters:
            registry.drop_if_unused(character)
        if registry.previewed is None:
            _tell_the_world(registry, [each.id for each in characters], world_signals)
        registry.queue.holds += 1
        try:
            for character in characters if registry.on_character_changed is not None else ():
                assert registry.on_character_changed is not None
                registry.on_character_changed(character.id)
            _do_postponed(registry)
            for message in warnings if registry.previewed is None else ():
                registry.warn_once(message)
        finally:
            registry.queue.holds -= 1
            registry.queue.deliver()


def settle(registry: Registry, is_loading: bool = False) -> None:
    """Do what follows from the change so far. Days call it after each step."""
    journal = registry.journal
    for index in range(journal.count):
        link = journal.touches[index].link
        if link.stage == PROVISIONAL and data.entries(link.state):
            registry.place(link, STORED)
        elif link.stage == PROVISIONAL and not modifiers.held(link.state):
            registry.place(link, UNSTORED)
            rules_in_force.restart(registry, link)
    if len(registry.swayed) or journal.has_more:
        leanings.bring_up_to_date(registry, is_loading)


def check_ownership(registry: Registry) -> None:
    """A client may change nothing, but it may preview."""
    if registry.server is not None and registry.previewed is None:
        registry.server.refuse()


def check_outside_hooks(registry: Registry) -> None:
    if registry.journal.is_open:
        raise registry.hooks.fail(
            "called for another change, and a hook may change only data. Make that call from a "
            "signal's handler, such as receipt_issued."
        )


def _tell_the_world(
    registry: Registry, changed: list[str], signals: list[tuple[str, tuple[object, ...]]]
) -> None:
    for signal, arguments in signals:
        registry.queue.post(registry.listeners, signal, arguments)
    if registry.clients is not None:
        for character_id in changed:
            registry.clients.note_character(character_id)
        for signal, arguments in signals:
            registry.clients.tell_all(signal, arguments)


def _do_postponed(registry: Registry) -> None:
    while registry.postponed:
        registry.postponed.pop(0)()
