"""`World`, whose methods are declared once, here and in the classes that it extends.

The autoload is generated from each method whose docstring ends in `Autoload: NAME.`
"""

from __future__ import annotations

from collections.abc import Callable

from ..base import inputs, json_values
from ..base.argument_types import Function, Number, Path, Text
from ..runtime import days as world_days
from ..runtime import signals, witnesses
from ..runtime.signals import Listener
from ..runtime.transaction import DATA, Transaction, check_outside_hooks
from . import idle_fields
from .world_saves import WorldSaves


class World(WorldSaves):
    """Owns the day and every relationship. Where `target_id` is left out, it is the world's."""

    __slots__ = ()

    def on(self, signal: Text, callback: Callable[..., object]) -> Listener:
        """Call `callback` each time a signal fires. A character's signals pass its id first."""
        name = inputs.one_of(signal, "signal", signals.WORLD_SIGNALS)
        listener = Listener(self._registry.sink_for(callback), self._registry.listeners)
        listener.wanted = name
        if self._registry.new_listeners is not None:
            self._registry.new_listeners.append(listener)
        return listener

    def advance_days(self, days: Number) -> None:
        """Pass whole days for every relationship."""
        registry, count = self._registry, inputs.days(days, self.day)
        if not count:
            return
        witnesses.expect_all(registry, True)
        registry.lacks_clock = False
        if registry.latest_birthday[0] > self.days_per_year:
            idle_fields.warn_of_birthday(registry)
        world_days.pass_days(registry, count)

    def add_hook(self, name: Text, callable: Function) -> None:
        """Adds a rule of your own. `callable` gets a `RelationshipChange`, and returns the amount.

        It runs for each axis of each amount that anyone is offered, after repeats and before the
        daily limit and the ceiling. Any difference becomes a line of the receipt, under `name`.
        Hooks are set-up, and run in the order added. Adding a name again replaces that hook.

        A hook may read anything, and change only data. If it fails, so does the whole call, and
        nothing has changed.

        Autoload: add_hook.
        """
        self._registry.hooks.add(name, inputs.callback(callable))

    def remove_hook(self, name: Text) -> bool:
        """Removes a hook, and returns whether there was one of this name.

        Autoload: remove_hook.
        """
        return self._registry.hooks.remove(inputs.name(name, "name"))

    def load_script(self, path: Path) -> None:
        """Runs a Python file of your game's, and calls its `setup(world)` with Python's `World`.

        It can declare characters, add hooks and listen to signals. If it fails, nothing has
        changed, and the error has its file and line. Loading a file again replaces the hooks and
        listeners of its last load. End its name in `rules.py`, so that it is exported.

        A script can do all that your game can, so load only files that you trust.

        Autoload: load_script, which returns an Error.
        """
        from . import scripting

        scripting.load_script(self._registry, self, path)

    def get_world_data(self, key: Text, default: object = None) -> object:
        """A copy of the value that `set_world_data` has kept under `key`, or else `default`.

        Autoload: get_world_data.
        """
        return json_values.entry(self._registry.play.data, key, default)

    def set_world_data(self, key: Text, value: object) -> None:
        """Keeps a JSON value with the world, such as the chapter. A null removes the key.

        It is play: it is saved, previewed and restored, and every co-op client can read it.

        Autoload: set_world_data.
        """
        registry = self._registry
        entries = json_values.with_entry(registry.play.data, key, value)
        with Transaction(registry, DATA):
            registry.journal.keep_world()
            registry.play.data = entries

    def begin_conversation(self) -> None:
        """Holds every `opening_tier` at the present tier until `end_conversation`.

        The conversations of Dialogue Manager and Dialogic call both by themselves.

        Autoload: begin_conversation.
        """
        check_outside_hooks(self._registry)
        witnesses.expect_all(self._registry, False)
        self._registry.play.opening_tiers = {}

    def end_conversation(self) -> None:
        """Lets every `opening_tier` follow the tier again."""
        check_outside_hooks(self._registry)
        self._registry.play.opening_tiers = None
