"""A meter is a view onto a relationship that the world owns. This is how it finds and leaves it."""

from functools import partial

from gdbind import (
    Node,
    changed,
    defer,
    is_editor,
    is_main_thread,
    log_error,
    log_warning,
    method,
    notification,
)
from relationship_meter.nodes.front import Front
from relationship_meter.nodes.game import game, rule_setters_of
from relationship_meter.nodes.meter.containers import CONTAINERS, ExposedContainers
from relationship_meter.nodes.meter.settings import PARENT_MARK, PARTS, MeterSettings
from relationship_meter.nodes.resources.edits import edits
from relationship_meter.rules.api import idle_fields
from relationship_meter.rules.api.relationship import Relationship
from relationship_meter.rules.api.views import Shortcuts, throwaway
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.definitions.overrides import NO_OVERRIDES, Overrides
from relationship_meter.rules.definitions.settings import DEFAULT_SETTINGS, Settings
from relationship_meter.rules.runtime import lookup, meters, precedence
from relationship_meter.rules.runtime.character import Link
from relationship_meter.rules.runtime.signals import Listener

# The stages of a meter's life.
IDLE = "idle"
"""It has never been in the tree, or has no relationship. It joins the world when it is used."""
PENDING = "pending"
"""It waits in `game.pending` to give the world its rules."""
CURRENT = "current"
"""It has a relationship, and the world has its rules as they are now."""
FREED = "freed"

SHORTCUTS = Shortcuts(game.pending, edits.dirty, edits.exposed)

NOBODY_TO_SHOW = "sets_rules is off. Set character_id to the character to show."
_UNKNOWN = (
    "sets_rules is off, and no character has the id {!r}. Ask has_relationship() first, or "
    "declare it with Relationships.add_character."
)


class View(MeterSettings, Front):
    """The game knows it as a `game.Meter`."""

    __slots__ = (
        "_has_parts",
        "_id",
        "_in_tree",
        "_is_default",
        "_listener",
        "_relationship",
        "_stage",
        "current",
    )

    _failure = "the meter has been freed."
    _exposed: ExposedContainers | None = None
    _has_moved = False
    """Whether it has left one relationship, so that joining the next fires `rules_changed`."""

    def _begin(self) -> None:
        self._relationship: Relationship | None = None
        self._listener: Listener | None = None
        # The relationship again, while the stage is CURRENT.
        self.current: Relationship | None = None
        # `character_id` as last resolved.
        self._id = ""
        self._in_tree = self._has_parts = False
        self._is_default = True
        self._stage = IDLE if self.is_alive() else FREED
        # Python's own dictionary would have room for every property, set or not.
        self.__dict__ = {}

    @method
    def get_resolved_id(self) -> str:
        """`character_id` with the parent's name in place of `{parent}`."""
        return self._resolve_id()

    @method
    def _has_state(self) -> bool:
        """For triggers: whether it has a relationship. A first read fixes `starting_value`."""
        return self.has_joined() or bool(game.registry.stored(self._resolve_id(), self.target_id))

    @method
    def _knows_its_rules(self) -> bool:
        """For warnings: in the editor, the rules may yet come from a declaration or a cast."""
        is_open = self.character_id and not (self.sets_rules and self._has_own_rules())
        return not (is_editor() and is_open)

    def _use(self) -> Relationship:
        return SHORTCUTS.use(self)

    def catch_up(self) -> Relationship:
        try:
            return self._find_afresh()
        finally:
            changed()

    def _find_afresh(self) -> Relationship:
        if is_editor():
            # Tool scripts get true answers, and the editor keeps no state.
            edits.review()
            return throwaway(self._read_settings()[0], self.target_id)
        if self._stage is IDLE:
            self._postpone()
        game.flush(self._id, self.target_id, self)
        if self._stage is PENDING and not game.registry.journal.is_open:
            self.flush(quietly=True)
        elif self._stage is PENDING and self._relationship is None:
            raise RelationshipError("A hook cannot use a meter that was made while it runs.")
        if self._relationship is None:
            raise RelationshipError(self._failure)
        if game.registry.server:
            game.registry.server.check_reading(self._id, self.target_id)
        return self._relationship

    def has_joined(self) -> bool:
        return self._relationship is not None

    def flush(self, quietly: bool = False) -> None:
        """If the rules are invalid, any earlier ones stay."""
        game.pending.discard(self)
        self._enter(CURRENT)
        try:
            if self.sets_rules:
                self._give_rules()
            else:
                self._only_read()
        except RelationshipError as error:
            self._failure = str(error)
            if self._relationship is None and self._stage is CURRENT:
                self._enter(IDLE)
            if self._relationship or not quietly:
                log_error(f"{self._label()}: {error}")

    def look_again(self) -> None:
        if not self.sets_rules and self._stage not in (PENDING, FREED):
            self._follow_character()
        elif self._stage is CURRENT and self._relationship and not self._is_default:
            self._mark_stale()  # Its properties may be valid, or invalid, over the new rules.

    def _enter(self, stage: str) -> None:
        self._stage = stage
        self.current = self._relationship if stage is CURRENT else None

    def _give_rules(self) -> None:
        registry = game.registry
        if game.read_only_meters:
            game.read_only_meters.discard(self)
        if self._has_parts:
            edits.follow(self, self.profile, self.personality, self._exposed)
        old, listener = self._relationship, self._listener
        if old and listener and (listener.overrides is None or not self._names(old)):
            self._has_moved = True
            self._leave()
        if PARENT_MARK in self._id:
            raise RelationshipError(
                f"character_id is {self.character_id!r}, but the meter has no parent. "
                "Add it to an NPC before using it."
            )
        overrides, beneath = NO_OVERRIDES, DEFAULT_SETTINGS
        if not self._is_default:
            beneath = precedence.beneath_meter(registry.characters.get(self._id), self.target_id)
            mode_in_use = self._relationship.settings.mode if self._relationship else ""
            overrides = self._playable_overrides(beneath, mode_in_use)
        if self._relationship and self._listener:
            self._update(self._relationship._link, self._listener, overrides)
        else:
            self._join(overrides)
        if not self._is_default:
            idle_fields.warn(registry, overrides.over(beneath), self._id, self._label)

    def _join(self, overrides: Overrides) -> None:
        registry = game.registry
        known = registry.stored(self._id, self.target_id) if self._id else None
        had_profile = known.state.settings.profile if known else None
        # Handlers must find that the meter has joined.
        registry.queue.holds += 1
        try:
            link, listener = meters.attach(registry, self._id, self.target_id, overrides, self)
            self._relationship, self._listener = Relationship(registry, link), listener
            self._enter(self._stage)
        finally:
            registry.queue.holds -= 1
        if known and meters.displaces_another(link, listener):
            self._warn_of_overriding()
        elif had_profile and not link.state.settings.profile and not self._has_own_rules():
            self._warn_of_dropping(had_profile.name)
        if self._has_moved:
            registry.queue.post([listener], "rules_changed", ())
        registry.queue.deliver()

    def _update(self, link: Link, listener: Listener, overrides: Overrides) -> None:
        if overrides != listener.overrides:
            meters.update(game.registry, link, listener, overrides)
            if meters.displaces_another(link, listener):
                self._warn_of_overriding()

    def _warn_of_overriding(self) -> None:
        log_warning(
            f"{self._label()}: another meter has character_id {self._id!r} with different "
            "rules, and this one's now apply to both. Give them the same settings, or turn "
            "off sets_rules on one."
        )

    def _warn_of_dropping(self, profile_name: str) -> None:
        log_warning(
            f"{self._label()}: this meter has no profile, so {self._id!r} changes from "
            f"{profile_name!r} to the classic rules. Give it the profile, declare the character "
            "with Relationships.add_character, or turn off sets_rules."
        )

    def _names(self, pair: Relationship) -> bool:
        return pair.character_id == self._id and pair.target_id == self.target_id

    def _only_read(self) -> None:
        if self._listener and self._listener.overrides is not None:
            self._leave()
        game.read_only_meters.add(self, self._id)
        if not self._is_default:
            self._warn_of_idle_settings()
        self._follow_character()

    def _follow_character(self) -> None:
        """Point a meter that sets no rules at its character as the world has it now."""
        registry = game.registry
        found = lookup.find(registry, self._id, self.target_id)
        if found is None:
            self._failure = _UNKNOWN.format(self._id) if self._id else NOBODY_TO_SHOW
        has_changed = found is not (self._relationship and self._relationship._link)
        if has_changed:
            self._leave()
            found = lookup.find(registry, self._id, self.target_id)
            if found is not None:
                self._listener = registry.listen(found, self)
                self._relationship = Relationship(registry, found)
        self._enter(CURRENT if found else IDLE)
        if has_changed:
            registry.queue.post([Listener(self, [])], "rules_changed", ())
            registry.queue.deliver()

    def _leave(self) -> None:
        relationship, listener = self._relationship, self._listener
        self._relationship = self._listener = self.current = None
        if relationship and listener:
            meters.detach(game.registry, relationship._link, listener)

    def _postpone(self) -> None:
        self._id = self._resolve_id()
        self._enter(PENDING)
        game.postpone(self, self._id)

    def _mark_stale(self) -> None:
        """Its rules or its ids may have changed."""
        is_known = self._in_tree or self._relationship or self in game.read_only_meters
        if not is_known or self._stage is FREED:
            return
        if not is_main_thread():
            if self._stage is CURRENT:
                self._enter(IDLE)
            defer(self._mark_stale, self)
        elif is_editor():
            self._show_soon()
        else:
            self._postpone()
            if self._id or not self._is_default or game.registry.find_witnesses:
                self._update_watch()

    def _show_soon(self) -> None:
        """Bring the editor up to date."""
        raise NotImplementedError

    def _update_watch(self) -> None:
        """Whether it can witness deeds may have changed."""
        raise NotImplementedError

    def _resource_edited(self) -> None:
        self._mark_stale()

    def _property_changed(self, name: str) -> None:
        if name in Settings.FIELDS:
            self._is_default = False
            if name in PARTS:
                self._has_parts = True
                if self._exposed and name in CONTAINERS:
                    edits.expose(self._exposed)
        self._mark_stale()

    def _property_exposed(self, name: str) -> None:
        self._has_parts = True
        if is_editor() or self._stage is FREED:
            return
        if not is_main_thread():
            defer(partial(self._property_exposed, name), self)
        elif self._exposed:
            self._exposed.names.add(name)
            edits.check_soon(self._exposed)
        else:
            self._exposed = ExposedContainers(self, name)
            self._property_changed(name)

    def _property_renewed(self, name: str) -> None:
        """Godot reads each dictionary before it sets it from a scene, which must cost nothing."""
        if self._exposed and self._exposed.names == {name} and is_main_thread():
            edits.forget(self._exposed)
            self._exposed = None

    @notification(Node.ENTER_TREE)
    def _enter_tree(self) -> None:
        self._in_tree = True
        if self._stage is not CURRENT or self._resolve_id() != self._id:
            self._mark_stale()
        else:
            self._update_watch()

    @notification(Node.PATH_RENAMED)
    def _renamed(self) -> None:
        if PARENT_MARK not in self.character_id or self._resolve_id() == self._id:
            return
        if self._in_tree or not is_main_thread():
            self._mark_stale()
        elif self._id and self._stage is not FREED:
            # A pool is renaming its NPC. A name held only outside the tree makes no character.
            self._has_moved = self._has_moved or self.has_joined()
            self._id = ""
            self._enter(IDLE)
            game.forget(self)
            edits.forget(self)
            self._leave()

    @notification(Node.PARENTED)
    def _parented(self) -> None:
        if self._id:
            self._renamed()

    @notification(Node.PREDELETE_CLEANUP)
    def _end(self) -> None:
        """It has left the tree by now, so the handlers of that could still use it."""
        is_new = self._stage is PENDING and self._id and not self._relationship
        if is_new and is_main_thread() and not game.registry.journal.is_open:
            self.flush()  # However briefly a character was in the tree, the world knows it.
        self._enter(FREED)
        held = self._relationship, self._listener, self._has_parts, self._exposed
        self._relationship = self._listener = None
        if is_main_thread():
            self._let_go(*held)
        else:
            defer(partial(self._let_go, *held))

    def _let_go(
        self,
        relationship: Relationship | None,
        listener: Listener | None,
        has_parts: bool,
        exposed: ExposedContainers | None,
    ) -> None:
        """Its attributes may be gone by now."""
        if game.pending or game.read_only_meters:
            game.forget(self)
        if has_parts:
            edits.forget(self)
        if exposed:
            edits.forget(exposed)
        if relationship and listener:
            meters.detach(game.registry, relationship._link, listener)


def views_of(link: Link) -> list[View]:
    """The meters that give a relationship its rules, oldest first."""
    return [
        meter for meter in rule_setters_of(link) if isinstance(meter, View) and meter.is_alive()
    ]
