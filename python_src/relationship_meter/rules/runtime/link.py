"""A relationship's place in its world: its ids, its listeners and where its rules come from."""

from __future__ import annotations

from ..definitions.settings import Settings
from ..mechanics import rule_switch
from ..model.state import State
from .registry import Hub
from .signals import Listener, Sink


class Link:
    """Internal: the part of `Relationship` that the nodes and the world use.

    Rules come from the latest live view, then from `add_character`, and otherwise stay as they
    were, which after a load means as they were saved.
    """

    __slots__ = ("character_id", "declared", "hub", "listeners", "state", "target_id")

    def __init__(self, hub: Hub, character_id: str, target_id: str, settings: Settings) -> None:
        self.hub: Hub = hub
        self.character_id: str = character_id
        self.target_id: str = target_id
        # Replaced whole by a reset or load, so never keep a reference to it.
        self.state: State = rule_switch.start(settings, hub.today)
        self.listeners: list[Listener] = []
        self.declared: Settings | None = None

    def attach(self, settings: Settings, sink: Sink) -> Listener:
        """Add a live view, whose rules now apply. No signal fires.

        The listener's `overrode` says whether another live view had different rules.
        """
        view = Listener(sink, self.listeners)
        self._lead(view, settings)
        self.refresh_rules()
        return view

    def observe(self, sink: Sink) -> Listener:
        """Hear every signal without being a live view, until `disconnect()`.

        An observer keeps nothing alive: on `state_loaded`, look the character up again.
        """
        return Listener(sink, self.listeners)

    def update(self, view: Listener, settings: Settings) -> None:
        """Change a live view's rules during play, with signals for what that changes."""
        if view.sink is not None:
            self._lead(view, settings)
            self.change_rules(settings)

    def detach(self, view: Listener) -> None:
        """Remove a live view. It gets none of its queued signals, and no signal fires."""
        view.disconnect()
        self.refresh_rules()

    def release(self) -> None:
        """Drop a private relationship from its world. One with an id outlives its views."""
        if not self.character_id:
            self.hub.everyone.pop(self, None)
            if self.hub.opening_tiers is not None:
                self.hub.opening_tiers.pop(self, None)

    def live_settings(self) -> Settings | None:
        """The rules of the latest live view, if there is one."""
        for listener in reversed(self.listeners):
            if listener.settings is not None:
                return listener.settings
        return None

    def refresh_rules(self) -> None:
        """Move the state, without signals, to the rules that now come first."""
        settings = self.live_settings() or self.declared
        if settings is not None and settings is not self.state.settings:
            rule_switch.rebind(self.state, settings)

    def change_rules(self, settings: Settings) -> None:
        self.hub.watch(self)
        rule_switch.rebind(self.state, settings)
        self.commit()

    def restart(self) -> None:
        """Start over under the same rules, without signals."""
        self.state = rule_switch.start(self.state.settings, self.hub.today)

    def commit(self) -> None:
        """Send the signals for all that has changed since `hub.watch`."""
        self.hub.publish(self)
        self.hub.queue.deliver()

    def _lead(self, view: Listener, settings: Settings) -> None:
        self.listeners.remove(view)
        others = self.live_settings()
        view.overrode = others is not None and _rules_differ(others, settings)
        view.settings = settings
        self.listeners.append(view)


def _rules_differ(one: Settings, other: Settings) -> bool:
    """Where a view starts and how far it sees are its own business."""
    if one is other:
        return False
    alike = one.replace(starting_value=other.starting_value, witness_radius=other.witness_radius)
    return alike != other
