"""The Python side of the addon's own scripts."""

from relationship_meter.nodes.backend.callables import Callables
from relationship_meter.nodes.backend.cast_sheet import CastSheet
from relationship_meter.nodes.backend.chat import Chat
from relationship_meter.nodes.backend.inspection import Inspection
from relationship_meter.nodes.backend.reference import Reference
from relationship_meter.nodes.backend.saving import Saving
from relationship_meter.nodes.backend.scripts import Scripts
from relationship_meter.nodes.backend.sharing import Sharing
from relationship_meter.nodes.backend.snapshots import Snapshots
from relationship_meter.nodes.backend.tuning import Tuning
from relationship_meter.nodes.backend.world import Autoload
from relationship_meter.nodes.generated import FlatMethods, WorldMethods


class RelationshipInternals(
    Reference,
    Tuning,
    Inspection,
    Saving,
    CastSheet,
    Scripts,
    Chat,
    Sharing,
    Callables,
    Snapshots,
    Autoload,
    WorldMethods,
    FlatMethods,
):
    """Private to the addon, and may change in any release. Use the `Relationships` autoload."""
