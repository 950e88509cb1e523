"""Puts the world back to some moment: a load, a new game, a snapshot, or the start of a preview."""

from __future__ import annotations

from collections.abc import Callable

from ..model.receipt import Receipt
from . import leanings, rules_in_force
from .character import NO_PLAY, NO_SETUP, RELEASED, UNSTORED, Character, Link
from .context import WorldPlay
from .journal import Moment, SavedPair, release
from .registry import FreshLoad, Registry
from .signals import Listener
from .transaction import LOAD, Transaction, check_outside_hooks, check_ownership


def load(registry: Registry, moment: Moment, fresh: FreshLoad | None = None) -> None:
    """Replace all that has been played with a whole moment."""
    _prepare(registry, moment)
    replace_all(registry, moment, fresh)


def replace_all(registry: Registry, moment: Moment, fresh: FreshLoad | None = None) -> None:
    """As `load`, for a client that is sent its server's world."""
    moment.world.faded_days = registry.play.faded_days
    for name in registry.characters:
        moment.characters.setdefault(name, (NO_SETUP, NO_PLAY))
    for link in [*registry.all_stored(), *registry.all_listened()]:
        if link.key() not in moment.pairs:
            moment.pairs[link.key()] = SavedPair(link.character_id, link.target_id, None, UNSTORED)
    _install_and_announce(registry, moment, fresh, True)
    if not registry.journal.is_open:
        registry.journal.shrink(0)


def reset(registry: Registry) -> None:
    load(registry, Moment(WorldPlay()))


def restore(registry: Registry, moment: Moment) -> None:
    _prepare(registry, moment)
    moment.world.clock.is_from_save = moment.world.clock.reading is not None
    _install_and_announce(registry, moment, None, False)


def install_quietly(registry: Registry, moment: Moment) -> None:
    """For a client, which is sent its signals too."""
    with Transaction(registry, LOAD):
        _install(registry, moment, False)


def preview(registry: Registry, action: Callable[[], object]) -> list[Receipt]:
    outer = registry.previewed
    receipts: list[Receipt] = []
    trial = Trial(registry)
    registry.previewed = receipts
    try:
        action()
    finally:
        try:
            trial.take_back()
        finally:
            registry.previewed = outer
    return receipts


def attempt(registry: Registry, action: Callable[[], object]) -> None:
    """Do all of it or none, set-up included. Its signals wait until it is over."""
    trial = Trial(registry)
    try:
        action()
    except BaseException:
        trial.take_back()
        if registry.clients is not None:
            registry.clients.start_over()
        raise
    trial.keep()


class Trial:
    """Several changes that may yet be taken back together."""

    def __init__(self, registry: Registry) -> None:
        check_outside_hooks(registry)
        self._registry = registry
        self._moment = registry.journal.hold_moment()
        self._setup, self._own_setup = registry.setup.copy(), registry.own_setup
        if self._own_setup is not None:
            self._own_setup = self._own_setup.copy()
        self._hooks, self._lacks_clock = registry.hooks.by_name, registry.lacks_clock
        self._translate = registry.translate
        self._fresh_load, self._mark = registry.fresh_load, registry.queue.mark()
        self._outer_listeners = registry.new_listeners
        self._listeners: list[Listener] = []
        registry.new_listeners = self._listeners
        registry.queue.holds += 1

    def keep(self) -> None:
        if self._outer_listeners is not None:
            self._outer_listeners += self._listeners
        self._end()

    def take_back(self) -> None:
        registry = self._registry
        try:
            for listener in self._listeners:
                listener.disconnect()
            registry.setup, registry.own_setup = self._setup, self._own_setup
            registry.hooks.by_name, registry.lacks_clock = self._hooks, self._lacks_clock
            registry.translate = self._translate
            with Transaction(registry, LOAD):
                _install(registry, self._moment, True)
            registry.fresh_load = self._fresh_load
            registry.queue.drop_since(self._mark)
        finally:
            self._end()

    def _end(self) -> None:
        release(self._moment)
        self._registry.new_listeners = self._outer_listeners
        self._registry.queue.holds -= 1
        self._registry.queue.deliver()


def _prepare(registry: Registry, moment: Moment) -> None:
    check_outside_hooks(registry)
    check_ownership(registry)
    if registry.clients is not None:
        registry.clients.flush()
    own, of_server = registry.own_setup or registry.setup, moment.world.server_setup
    if registry.server is None and of_server is not registry.play.server_setup:
        guest = registry.setup.target_id
        links = registry.by_target.get(guest, {}).values() if guest != own.target_id else ()
        registry.guest_links = {link for link in links if link.meter() is not None}
        # Only a snapshot of a server's game goes on under that server's set-up.
        registry.setup, registry.own_setup = (own, None) if of_server is None else (of_server, own)


def _install_and_announce(
    registry: Registry, moment: Moment, fresh: FreshLoad | None, is_whole: bool
) -> None:
    queue = registry.queue
    if registry.previewed is None:
        queue.drop_all()  # What has not been delivered is of a game that is over.
    queue.holds += 1
    try:
        with Transaction(registry, LOAD):
            registry.fresh_load = fresh
            _install(registry, moment, False)
        if registry.previewed is None:
            _announce(registry, is_whole)
    finally:
        queue.holds -= 1
    queue.deliver()


def _announce(registry: Registry, is_whole: bool) -> None:
    if registry.clients is not None and is_whole:
        registry.clients.start_over()
    elif registry.clients is not None:
        registry.clients.tell_all("state_loaded", ())
    if registry.on_loaded is not None:
        registry.on_loaded(is_whole)
    announce_loaded(registry)


def announce_loaded(registry: Registry) -> None:
    for link in registry.all_listened():
        registry.queue.post(link.listeners, "state_loaded", ())
    registry.queue.post(registry.listeners, "state_loaded", ())


def _install(registry: Registry, moment: Moment, with_setup: bool) -> None:
    # The journal must keep each relationship as it stands in the old world, so this comes first.
    found = [(_link_of(registry, key, saved), saved) for key, saved in moment.pairs.items()]
    for link, _ in found:
        if link is not None:
            registry.touch(link)
    registry.journal.keep_world()
    registry.play = moment.world.copy()

    # None stands for all of a character's pairs.
    changed: dict[Character, list[str] | None] = {}
    for name, (setup, play) in moment.characters.items():
        character = registry.need_character(name)
        registry.edit(character, setup if with_setup else character.setup, play)
        changed[character] = None
    private: list[Link] = []
    for link, saved in found:
        link = _put(registry, link, saved)
        if link is not None and not link.character_id:
            private.append(link)
        elif saved.character_id in registry.characters:
            targets = changed.setdefault(registry.characters[saved.character_id], [])
            if targets is not None:
                targets.append(saved.target_id)

    # Now apply today's set-up to what was loaded.
    for link in private:
        rules_in_force.refresh_private(registry, link, True)
    characters = sorted(changed, key=lambda each: each.order)
    for character in characters:
        rules_in_force.refresh_character(registry, character)
    for character in characters:
        rules_in_force.refresh_pairs(registry, character, True, changed[character])


def _link_of(registry: Registry, key: object, saved: SavedPair) -> Link | None:
    if isinstance(key, Link):
        return None if key.stage == RELEASED else key
    return registry.indexed(saved.character_id, saved.target_id)


def _put(registry: Registry, link: Link | None, saved: SavedPair) -> Link | None:
    if saved.state is None:
        if link is not None and link.character_id:
            registry.place(link, UNSTORED)
        if link is not None and (link.listeners or not link.character_id):
            rules_in_force.restart(registry, link)
        return link
    if link is None and not saved.character_id:
        return None
    if link is None:
        link = Link(
            registry.need_character(saved.character_id), saved.target_id, saved.state.copy()
        )
        registry.journal.keep_pair(link)
    link.state.copy_from(saved.state)
    registry.place(link, saved.stage, saved.order or registry.next_order())
    link.own_rules = saved.own_rules
    leanings.note_rules(registry, link)
    if registry.fresh_load is not None:
        registry.fresh_load.states[link], link.is_from_save = None, True
    return link
