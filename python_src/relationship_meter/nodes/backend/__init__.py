"""The Python side of the addon's own scripts."""

from relationship_meter.nodes.backend.cast import Cast
from relationship_meter.nodes.backend.characters import Characters
from relationship_meter.nodes.backend.chat import Chat
from relationship_meter.nodes.backend.inspection import Inspection
from relationship_meter.nodes.backend.reference import Reference
from relationship_meter.nodes.backend.saving import Saving
from relationship_meter.nodes.backend.tuning import Tuning


class RelationshipInternals(Reference, Tuning, Inspection, Saving, Cast, Chat, Characters):
    """Private to the addon, and may change in any release. Use the `Relationships` autoload."""
