"""A shorter way for the commonest deed, which concerns only its own axis and tier.

The rules are the same ones, in `exchange`. Only the transaction is left out: with no hook nothing
can fail, and with no snapshot or client nobody needs the state as it was.
"""

from __future__ import annotations

from ..mechanics.exchange import PlainDeed
from ..mechanics.options import USUAL
from ..model.receipt import Receipt
from ..model.state import AWAKE, State
from . import spread
from .character import STORED, Link
from .registry import Registry
from .transaction import Transaction


def is_possible(registry: Registry, link: Link) -> bool:
    if link.stage != STORED or link.character.is_retired or len(link.character.stances):
        return False
    return _is_simple(link.state) and not _is_watched(registry)


def apply(registry: Registry, link: Link, deed: PlainDeed) -> Receipt:
    state = link.state
    old_value, old_score = state.values[state.tables.main.index], state.score
    receipt = deed.carry_out(state, USUAL)
    registry.fresh_load = None
    registry.revision += 1
    registry.announcer.announce_simple_deed(link, receipt, old_value, old_score)
    if registry.lacks_clock and receipt.more is not None:
        with Transaction(registry):
            spread.warn_if_limited(registry, receipt)
    registry.queue.deliver()
    return receipt


def _is_simple(state: State) -> bool:
    tables = state.tables
    if tables.has_lines or tables.has_mood or len(tables.tiers_needing_promotion):
        return False
    has_more = len(state.mechanics) > 0 or len(state.leanings) > 0 or state.has_faction
    return state.rest_day == AWAKE and not has_more


def _is_watched(registry: Registry) -> bool:
    """Whether anything but a signal's listeners could care about a deed."""
    journal = registry.journal
    return (
        journal.is_open
        or len(journal.moments) > 0
        or len(registry.hooks.by_name) > 0
        or len(registry.swayed) > 0
        or registry.previewed is not None
        or registry.find_witnesses is not None
        or registry.play.opening_tiers is not None
        or registry.clients is not None
        or registry.server is not None
    )
