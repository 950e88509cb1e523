"""The autoload's methods for the world as a whole."""

from gdbind import AnyNode, Object, method, to_callable
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.game import game
from relationship_meter.nodes.handle import new_handle
from relationship_meter.nodes.meter.view import views_of
from relationship_meter.nodes.resources.mirror import to_record
from relationship_meter.rules.base import inputs
from relationship_meter.rules.runtime.signals import WORLD_SIGNALS, Listener


class WorldMethods(BackendBase):
    _listener: Listener | None = None

    @method
    def signal_through(self, autoload: AnyNode) -> None:
        """Emit the world's signals on this node, or on none."""
        if self._listener:
            self._listener.disconnect()
        if autoload:
            self._listener = game.world.attach(autoload)
            # Godot is far quicker to say that a script's signal is unheard if it once was heard.
            nobody = to_callable(print)
            for signal in set(WORLD_SIGNALS) - {"days_passed"}:
                autoload.call("connect", signal, nobody)
                autoload.call("disconnect", signal, nobody)

    @method
    def day(self) -> int:
        return game.world.day

    @method
    def is_fade_enabled(self) -> bool:
        return game.world.fade_enabled

    @method
    def set_fade_enabled(self, enabled: bool) -> None:
        game.world.fade_enabled = enabled

    @method
    def target_id(self) -> str:
        return game.world.target_id

    @method
    def set_target_id(self, target_id: str) -> None:
        game.world.target_id = target_id

    @method
    def characters(self) -> list[str]:
        return game.characters()

    @method
    def has_character(self, id: str) -> bool:
        return game.world.has_character(id) or game.expects(id)

    @method
    def add_character(self, id: str, settings: dict[str, object]) -> None:
        name = inputs.name(id, "character_id")
        fields = inputs.mapping(settings, "settings")
        if fields.get("character_id") == id:
            del fields["character_id"]
        with game.declaring(name):
            game.world.add_character(
                name, {key: _for_rules(value) for key, value in fields.items()}
            )

    @method
    def update_character(self, id: str, changes: dict[str, object]) -> None:
        name, fields = inputs.name(id, "character_id"), inputs.mapping(changes, "changes")
        with game.declaring(name):
            game.world.update_character(
                name, {key: _for_rules(value) for key, value in fields.items()}
            )

    @method
    def remove_character(self, id: str) -> None:
        game.flush(id)
        with game.declaring(inputs.name(id, "character_id")):
            game.world.remove_character(id)

    @method
    def of(self, id: str, target_id: str) -> object:
        return new_handle(id, target_id)

    @method
    def meter(self, id: str) -> AnyNode:
        game.flush(inputs.text(id, "id", inputs.MAX_NAME))
        link = game.world.stored(id, game.world.target_id)
        # The latest, unless that one is out of the tree and another is in it.
        meters = sorted(views_of(link) if link else (), key=lambda meter: meter._in_tree)
        return meters[-1] if meters else None

    @method
    def set_item_tags(self, item: str, tags: list[str]) -> None:
        game.world.set_item_tags(item, tags)

    @method
    def begin_conversation(self) -> None:
        game.flush_joined()
        game.world.begin_conversation()

    @method
    def end_conversation(self) -> None:
        game.world.end_conversation()

    @method
    def reset(self) -> None:
        game.flush_joined()
        game.world.reset()


def _for_rules(value: object) -> object:
    return to_record(value.python_half() or value) if isinstance(value, Object) else value
