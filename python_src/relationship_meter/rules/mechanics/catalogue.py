"""Every mechanic that keeps state, in the order in which days reach them."""

from __future__ import annotations

from typing import Final

from ..model.mechanic import MECHANICS
from ..model.signal import Signal
from . import (
    absence,
    ceiling,
    data,
    ended_promises,
    impressions,
    memories,
    modifiers,
    mood,
    once,
    promises,
    promotions,
    rifts,
    status,
    tallies,
    tastes,
)

MECHANICS.extend(
    [
        status.Status,
        ceiling.Ceiling,
        promotions.Promotions,
        once.Done,
        data.Data,
        modifiers.Modifiers,
        absence.Absence,
        tallies.Tallies,
        tastes.KnownTastes,
        mood.Mood,
        rifts.Rift,
        impressions.Impressions,
        memories.Memories,
        ended_promises.EndedPromises,
        promises.Promises,
    ]
)

KEYS: Final[tuple[str, ...]] = tuple([key for kind in MECHANICS for key in kind.KEYS])
SIGNALS: Final[list[Signal]] = [signal for kind in MECHANICS for signal in kind.SIGNALS]
