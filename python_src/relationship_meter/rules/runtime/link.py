"""A relationship's place in its world: its ids, its listeners and where its rules come from."""

from __future__ import annotations

from ..definitions.settings import Settings
from ..mechanics import rule_switch
from ..model.state import State
from .context import Context
from .signals import Listener, Sink


class Link:
    """Rules come from the latest live view, then from `add_character`, and otherwise stay as they
    were, which after a load means as they were saved.
    """

    __slots__ = (
        "character_id",
        "context",
        "declared",
        "listeners",
        "revision",
        "state",
        "target_id",
    )

    def __init__(self, context: Context, character_id: str, target_id: str, state: State) -> None:
        self.context: Context = context
        self.character_id: str = character_id
        self.target_id: str = target_id
        # Replaced whole by a reset or load, so never keep a reference to it.
        self.state: State = state
        self.revision: int = 0
        self.listeners: list[Listener] = []
        self.declared: Settings | None = None

    def attach(self, settings: Settings, sink: Sink) -> Listener:
        """Add a live view, whose rules now apply. No signal fires."""
        view = Listener(sink, self.listeners)
        self.lead(view, settings)
        self.refresh_rules()
        return view

    def observe(self, sink: Sink) -> Listener:
        """Hear every signal, and keep nothing alive: on `state_loaded`, look the ids up again."""
        return Listener(sink, self.listeners)

    def detach(self, view: Listener) -> None:
        """Remove a live view. It gets none of its queued signals, and no signal fires."""
        view.disconnect()
        self.refresh_rules()

    def lead(self, view: Listener, settings: Settings) -> None:
        """Make a view the latest. Its `overrode` says whether another had different rules."""
        self.listeners.remove(view)
        others = self.live_settings()
        view.overrode = others is not None and _rules_differ(others, settings)
        view.settings = settings
        self.listeners.append(view)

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
            rule_switch.switch(self.state, settings)
            self.count_revision()

    def replace_state(self, state: State) -> None:
        self.state = state
        self.count_revision()
        if self.context.opening_tiers:
            self.context.opening_tiers.pop(self, None)

    def restart(self) -> None:
        """Start over under the same rules, without signals."""
        self.replace_state(rule_switch.start(self.state.settings, self.context.today))

    def count_revision(self) -> None:
        self.revision = self.context.revision = self.context.revision + 1


def _rules_differ(one: Settings, other: Settings) -> bool:
    """Where a view starts and how far it sees are its own business."""
    if one is other:
        return False
    alike = one.replace(starting_value=other.starting_value, witness_radius=other.witness_radius)
    return alike != other
