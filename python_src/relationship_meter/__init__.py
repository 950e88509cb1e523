"""Relationships for game characters: feelings that deeds move, neglect fades and dialogue reads.

The names in `__all__` are the public plain-Python API. Start with `World`.
"""

from typing import TYPE_CHECKING

from .rules import presets
from .rules.errors import RelationshipError
from .rules.parts import Axis, Deed, Gate, Milestone, Mode, Tier
from .rules.personality import Personality
from .rules.profile import Profile
from .rules.receipt import Receipt
from .rules.relationship import Relationship
from .rules.saves.errors import SaveError
from .rules.settings import Settings
from .rules.signals import Listener
from .rules.world import World

if TYPE_CHECKING:
    from .rules.forecast import Forecast, forecast

__all__ = [
    "Axis",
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
    "Tier",
    "World",
    "forecast",
    "presets",
]


def __getattr__(name: str) -> object:
    """The forecast is imported on first use, since no game needs it as it starts."""
    if name not in ("Forecast", "forecast"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .rules import forecast as pacing

    return getattr(pacing, name)
