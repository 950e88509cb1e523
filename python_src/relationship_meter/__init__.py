"""Relationships for game characters: feelings that deeds move, neglect fades and dialogue reads.

The names in `__all__` are the public plain-Python API. Start with `World`.
"""

from typing import TYPE_CHECKING

from .rules.api.relationship import Relationship
from .rules.api.world import World
from .rules.base.errors import RelationshipError
from .rules.definitions import presets
from .rules.definitions.parts import Axis, Deed, Gate, Milestone, Mode, Tier
from .rules.definitions.personality import Personality
from .rules.definitions.profile import Profile
from .rules.definitions.settings import Settings
from .rules.model.receipt import Receipt
from .rules.runtime.hooks import Change
from .rules.runtime.signals import Listener
from .rules.saves.errors import SaveError

if TYPE_CHECKING:
    from .rules.api.snapshots import Snapshot
    from .rules.forecast import Forecast, forecast
    from .rules.language.chat import ChatTurn
    from .rules.saves.background import BackgroundSave

__all__ = [
    "Axis",
    "BackgroundSave",
    "Change",
    "ChatTurn",
    "Deed",
    "Forecast",
    "Gate",
    "Listener",
    "Milestone",
    "Mode",
    "Personality",
    "Profile",
    "Receipt",
    "Relationship",
    "RelationshipError",
    "SaveError",
    "Settings",
    "Snapshot",
    "Tier",
    "World",
    "forecast",
    "presets",
]


def __getattr__(name: str) -> object:
    """These are imported on first use, since no game needs them as it starts."""
    if name == "BackgroundSave":
        from .rules.saves.background import BackgroundSave

        return BackgroundSave
    if name == "ChatTurn":
        from .rules.language.chat import ChatTurn

        return ChatTurn
    if name == "Snapshot":
        from .rules.api.snapshots import Snapshot

        return Snapshot
    if name not in ("Forecast", "forecast"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .rules import forecast as pacing

    return getattr(pacing, name)
