"""Puts a save in play."""

from __future__ import annotations

from collections.abc import Callable

from ..definitions.renames import Renames
from ..mechanics import traces
from ..runtime import leanings, lookup, restoring, rules_in_force
from ..runtime.character import Link
from ..runtime.context import WorldSetup
from ..runtime.journal import REPLACED, Moment
from ..runtime.registry import FreshLoad, Registry
from ..runtime.transaction import Transaction, check_outside_hooks
from . import documents


def load_world(registry: Registry, data: object) -> None:
    load(registry, lambda renames: documents.read_world(data, renames))


def load(registry: Registry, read: Callable[[Renames | None], Moment]) -> None:
    """`read` checks everything, so a save is never half loaded."""
    moment = read(_renames(registry))
    if moment.world.day:
        registry.lacks_clock = False
    restoring.load(registry, moment, FreshLoad(lambda: load(registry, read)))


def use_renames(registry: Registry, setups: list[WorldSetup], renames: Renames) -> None:
    """Straight after a load, that save is read again, as if the renames had come first."""
    before = _renames(registry)
    for setup in setups:
        setup.renames = None if renames.is_empty() else renames
    if registry.fresh_load is not None and _renames(registry) != before:
        try:
            registry.fresh_load.load_again()
        except BaseException:
            for setup in setups:
                setup.renames = before
            raise


def load_meter(registry: Registry, link: Link, data: object) -> None:
    check_outside_hooks(registry)
    state = documents.read_meter(data, link.state.settings, registry.play.day, _renames(registry))
    if registry.clients is not None:
        registry.clients.flush()
    with Transaction(registry):
        lookup.open_state(registry, link)
        registry.touch(link).manner = REPLACED
        registry.put_state(link, state)
        leanings.note_rules(registry, link)
        rules_in_force.warn_of_unplaced(registry, traces.unplaced_names(state))


def _renames(registry: Registry) -> Renames | None:
    return (registry.own_setup or registry.setup).renames
