"""RelationshipMeter, put together from one module for each of its jobs."""

from collections.abc import Callable
from typing import ClassVar

from relationship_meter.nodes.by_hand import MethodsByHand
from relationship_meter.nodes.generated import MeterSignals, RelationshipMethods
from relationship_meter.nodes.meter.editing import MeterEditing
from relationship_meter.nodes.meter.view import SHORTCUTS


class RelationshipMeter(MeterEditing, MethodsByHand, RelationshipMethods, MeterSignals):
    """How one character feels about the player.

    Put it under an NPC of any kind. Move it with `apply_deed` and `give_gift`, and connect
    `tier_changed` to dialogue and doors. A `RelationshipClock` anywhere in the tree passes the
    days, which renew the daily limit and fade what is neglected. It costs nothing per frame.

    With a `character_id`, the relationship outlives the node: the `Relationships` autoload reads
    it, fades it and saves it while the NPC's scene is not loaded.

    Bad input changes nothing and logs one error, and the call returns 0, false, an empty string or
    a receipt whose `ok` is false. Call it from the main thread.
    """

    shortcuts: ClassVar[dict[str, Callable[..., object]]] = {
        name: getattr(SHORTCUTS, name) for name in ("value", "tier", "apply_deed", "perform")
    }
