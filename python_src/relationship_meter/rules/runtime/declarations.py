"""Giving characters their rules, and taking characters away."""

from __future__ import annotations

from ..definitions.settings import Settings
from ..mechanics import rule_switch
from .link import Link
from .registry import Registry
from .signals import Listener


def declare(registry: Registry, name: str, target: str, settings: Settings, for_all: bool) -> Link:
    """`for_all`: no target was named, so a pair that only follows the character speaks for it."""
    if registry.server is not None:
        registry.server.note_declaration(name, settings)
    model, known = registry.models.get(name), registry.stored(name, target)
    if for_all and known and model and model.is_general and _follows(known, model.lent_settings()):
        model.declared = settings
        refresh(registry, model, True)
    link = registry.open(name, target, settings)
    link.declared = settings
    refresh(registry, link, True)
    if known is None:
        registry.queue.post(link.listeners, "rules_changed", ())
    registry.transaction.commit()
    return link


def refresh(
    registry: Registry, link: Link, is_play: bool = False, joiner: Listener | None = None
) -> None:
    """Move a link to the rules that now come first, and with it the pairs that follow it.

    The signals are only queued. Unless `is_play`, there is just `rules_changed`, and not for the
    view that is joining.
    """
    settings = link.own_settings()
    if settings is None:
        return
    name = link.character_id
    model = registry.models.get(name)
    has_followers = name in registry.others or name in registry.awaited
    was = model.lent_settings() if model is not None and has_followers else None
    _switch(registry, link, settings, is_play, joiner)
    if model is not None and was is not None:
        if link.is_general and (link.target_id == registry.target or not model.is_general):
            registry.make_model(link)
        now = registry.models[name].lent_settings()
        if now != was:
            for each in registry.links_of(name):
                if _follows(each, was):
                    _switch(registry, each, now, is_play, None)
            for each in registry.awaited.get(name, {}).values():
                registry.queue.post(each.listeners, "rules_changed", ())
    registry.transaction.close()


def remove(registry: Registry, name: str) -> None:
    """A newcomer with the same id must find nothing left, in the opinions of others either."""
    registry.check_ownership()
    if registry.clients is not None:
        registry.clients.seal()
    for link in [*registry.awaited.get(name, {}).values(), *registry.links_of(name)]:
        link.declared = None
        if link.live_settings() is None:
            registry.discard(link)
        else:
            link.restart()
        registry.announce_replaced(link)
    for link in list(registry.by_target.get(name, {}).values()):
        if link.own_settings() is None and registry.models[link.character_id] is not link:
            registry.unstore(link)
        else:
            link.restart()
        registry.announce_replaced(link)
    registry.revision += 1
    registry.stances.pop(name, None)
    for stances in registry.stances.values():
        stances.pop(name, None)
    registry.queue.deliver()


def _follows(link: Link, lent: Settings) -> bool:
    return link.own_settings() is None and link.state.settings == lent


def _switch(
    registry: Registry, link: Link, settings: Settings, is_play: bool, joiner: Listener | None
) -> None:
    if settings is link.state.settings or (registry.server and registry.server.owns(link)):
        return
    if is_play:
        rule_switch.switch(registry.transaction.touch(link), settings)
        return
    if settings != link.state.settings:
        told = [listener for listener in link.listeners if listener is not joiner]
        registry.queue.post(told, "rules_changed", ())
        link.count_revision()
    rule_switch.switch(link.state, settings)
