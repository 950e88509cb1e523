"""Relationships for game characters: feelings that deeds move, neglect fades and dialogue reads.

The names in `__all__` are the public plain-Python API. Start with `World`.
"""

from .rules import presets
from .rules.errors import RelationshipError
from .rules.parts import Axis, Deed, Gate, Milestone, Mode, Tier
from .rules.personality import Personality
from .rules.profile import Profile
from .rules.receipt import Receipt
from .rules.relationship import Relationship
from .rules.settings import Settings
from .rules.signals import Listener
from .rules.world import World

__all__ = [
    "Axis",
    "Deed",
    "Gate",
    "Listener",
    "Milestone",
    "Mode",
    "Personality",
    "Profile",
    "Receipt",
    "Relationship",
    "RelationshipError",
    "Settings",
    "Tier",
    "World",
    "presets",
]
