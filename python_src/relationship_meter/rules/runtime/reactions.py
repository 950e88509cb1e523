"""A party's approval: several characters judge one choice by their values."""

from __future__ import annotations

from ..base import inputs
from ..mechanics import exchange, tastes
from ..mechanics.once import ALREADY_DONE
from ..mechanics.options import Options
from ..model.receipt import Receipt
from . import spread
from .link import REMOVED, Link
from .registry import Registry


def react(
    registry: Registry, party: list[Link], tags: list[str], options: Options
) -> dict[str, Receipt]:
    reason = inputs.text(", ".join(dict.fromkeys(tags)), "tags")
    # Disapproval is no wrong done to them, so those who merely stand near see none.
    seen = [spread.prepare(registry, link, options, False) for link in party]
    party = [registry.resolve(link) for link in party]
    receipts: dict[str, Receipt] = {}
    for link, witnesses in zip(party, seen, strict=True):
        view = tastes.view_of(link.state.personality(), tags)
        if view and link.stage != REMOVED:
            receipt = exchange.plain_deed(registry.touch(link), view, reason, options)
            if ALREADY_DONE not in receipt.notes:
                receipt.reaction = "approves" if view > 0 else "disapproves"
            spread.spread(registry, receipt, options, witnesses)
            receipts[link.character_id] = receipt
    spread.deliver(registry)
    return receipts
