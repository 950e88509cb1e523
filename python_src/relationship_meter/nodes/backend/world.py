"""The autoload's members that are not generated from the world's."""

from gdbind import AnyNode, method, to_callable
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.game import game
from relationship_meter.nodes.handle import new_handle
from relationship_meter.nodes.meter.view import views_of
from relationship_meter.rules.base import inputs
from relationship_meter.rules.runtime.character import NO_SETUP
from relationship_meter.rules.runtime.context import WorldSetup
from relationship_meter.rules.runtime.signals import SAVE_FINISHED, WORLD_SIGNALS, Listener


class Autoload(BackendBase):
    _listener: Listener | None = None

    @method
    def signal_through(self, autoload: AnyNode) -> None:
        """Emit the world's signals on this node, or on none."""
        if self._listener:
            self._listener.disconnect()
        game.autoload = autoload
        if not autoload:
            game.registry.hooks.by_name = {}  # A script's Callable must not outlive its language.
        else:
            self._listener = Listener(autoload, game.registry.listeners)
            self._listener.skipped = "days_passed", SAVE_FINISHED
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
    def of(self, id: str, target_id: str) -> object:
        return new_handle(id, target_id)

    @method
    def is_stored(self, id: str, target_id: str) -> bool:
        return game.registry.stored(id, target_id) is not None

    @method
    def meter(self, id: str) -> AnyNode:
        game.flush(inputs.text(id, "id", inputs.MAX_NAME))
        link = game.registry.stored(id, game.world.target_id)
        # The latest, unless that one is out of the tree and another is in it.
        meters = sorted(views_of(link) if link else (), key=lambda meter: meter._in_tree)
        return meters[-1] if meters else None

    @method
    def forget_set_up(self) -> None:
        """For tests, which share one world: a new game, with nothing declared."""
        registry = game.registry
        registry.scripts.forget_all()
        for character in registry.characters.values():
            character.put(NO_SETUP, character.play)
        calendar = (registry.own_setup or registry.setup).calendar
        registry.setup, registry.own_setup, registry.hooks.by_name = WorldSetup(), None, {}
        registry.setup.calendar = calendar  # It is the clock's.
        game.world.reset()

    @method
    def end_conversation(self) -> None:
        game.world.end_conversation()
