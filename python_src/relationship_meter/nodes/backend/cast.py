"""The autoload's methods for the world as a whole."""

from gdbind import AnyNode, Object, method
from relationship_meter.nodes.backend.characters import BackendBase
from relationship_meter.nodes.game import world
from relationship_meter.nodes.meter.view import views_of
from relationship_meter.nodes.resources.mirror import to_record
from relationship_meter.nodes.roster import roster
from relationship_meter.rules.base import inputs
from relationship_meter.rules.runtime.signals import CAST_SIGNALS, Listener


class Cast(BackendBase):
    _listener: Listener | None = None

    @method
    def signal_through(self, autoload: AnyNode) -> None:
        """Emit the world's signals on this node, or on none."""
        if self._listener:
            self._listener.disconnect()
        if autoload:
            self._listener = world.attach(autoload)
            self._listener.wanted = frozenset((*CAST_SIGNALS, "state_loaded"))

    @method
    def day(self) -> int:
        return world.day

    @method
    def is_fade_enabled(self) -> bool:
        return world.fade_enabled

    @method
    def set_fade_enabled(self, enabled: bool) -> None:
        world.fade_enabled = enabled

    @method
    def target_id(self) -> str:
        return world.target_id

    @method
    def set_target_id(self, target_id: str) -> None:
        world.target_id = target_id

    @method
    def characters(self) -> list[str]:
        return sorted({*world.characters(), *roster.pending_ids()})

    @method
    def has_character(self, id: str) -> bool:
        return world.has_character(id) or roster.expects(id)

    @method
    def add_character(self, id: str, settings: dict[str, object]) -> None:
        roster.settle_character(id)
        fields = inputs.mapping(settings, "settings")
        if fields.get("character_id") == id:
            del fields["character_id"]
        world.add_character(id, {name: _for_rules(value) for name, value in fields.items()})
        roster.update_onlookers()

    @method
    def remove_character(self, id: str) -> None:
        roster.settle_character(id)
        world.remove_character(id)
        roster.update_onlookers()

    @method
    def meter(self, id: str) -> AnyNode:
        roster.settle_character(inputs.text(id, "id", inputs.MAX_NAME))
        link = world.by_target.get(world.target_id, {}).get(id)
        # The latest, unless that one is out of the tree and another is in it.
        meters = sorted(views_of(link) if link else (), key=lambda meter: meter._in_tree)
        return meters[-1] if meters else None

    @method
    def set_item_tags(self, item: str, tags: list[str]) -> None:
        world.set_item_tags(item, tags)

    @method
    def begin_conversation(self) -> None:
        roster.settle_changed()
        world.begin_conversation()

    @method
    def end_conversation(self) -> None:
        world.end_conversation()

    @method
    def reset(self) -> None:
        roster.settle_changed()
        world.reset()


def _for_rules(value: object) -> object:
    return to_record(value.python_half() or value) if isinstance(value, Object) else value
