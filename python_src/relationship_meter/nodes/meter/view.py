"""A meter is a view onto a relationship that the world owns. This is how it finds and leaves it."""

from gdbind import (
    Node,
    changed,
    defer,
    is_editor,
    is_main_thread,
    log_error,
    log_warning,
    notification,
)
from relationship_meter.nodes.game import world
from relationship_meter.nodes.meter.settings import PARENT_MARK, MeterSettings
from relationship_meter.nodes.resources.edits import edits
from relationship_meter.nodes.roster import roster
from relationship_meter.rules.api.relationship import Relationship
from relationship_meter.rules.api.world import World
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.definitions.settings import DEFAULT_SETTINGS, Settings
from relationship_meter.rules.runtime.link import Link
from relationship_meter.rules.runtime.signals import Listener


class View(MeterSettings):
    __slots__ = ("_id", "_in_tree", "_is_current", "_listener", "_relationship")

    _is_default = True
    """Whether none of its settings has ever been set."""
    _mended = ""
    _failure = "the meter has been freed."

    def _begin(self) -> None:
        self._relationship: Relationship | None = None
        self._listener: Listener | None = None
        # `character_id` as last resolved.
        self._id = ""
        self._in_tree = False
        # Whether the world has this meter's rules as they are now.
        self._is_current = False
        # Python's own dictionary would have room for every property, set or not.
        self.__dict__ = {}

    def _use(self) -> Relationship:
        """The relationship, made first if need be. Raises RelationshipError if there is none."""
        relationship = self._relationship
        if (
            relationship is None
            or not self._is_current
            or roster.pending
            or edits.suspects
            or (edits.exposed and (self in edits.exposed or not self.sets_rules))
        ):
            try:
                return self._catch_up()
            finally:
                changed()
        return relationship

    def _catch_up(self) -> Relationship:
        if is_editor():
            # Tool scripts get true answers, and the editor keeps no state.
            edits.review()
            return World().open("", self.target_id, self._read_settings()[0])
        if not (self._is_current or self in roster.pending):
            self._id = self._resolve_id()
            roster.postpone(self, self._id)
        roster.settle_character(self._id, self)
        if self in roster.pending:
            self._settle(quietly=True)
        if self.faction:
            roster.settle_character(self.faction)
        if self._relationship is None:
            raise RelationshipError(self._failure)
        return self._relationship

    def _settle(self, *, quietly: bool = False) -> None:
        """Give the world this meter's rules. If they are invalid, any earlier ones stay."""
        roster.withdraw(self)
        self._is_current = True
        try:
            if self.sets_rules:
                self._lead()
            else:
                self._look_on()
        except RelationshipError as error:
            self._failure = str(error)
            self._is_current = self._relationship is not None
            if self._is_current or not quietly:
                log_error(f"{self._label()}: {error}")

    def _lead(self) -> None:
        roster.onlookers.pop(self, None)
        if not self._is_default:
            edits.follow(self, self.profile, self.personality)
        old, listener = self._relationship, self._listener
        if old and listener and not (listener.settings and self._names(old)):
            self._leave()
        if PARENT_MARK in self._id:
            raise RelationshipError(
                f"character_id is {self.character_id!r}, but the meter has no parent. "
                "Add it to an NPC before using it."
            )
        settings = DEFAULT_SETTINGS if self._is_default else self._playable_settings()
        if self._relationship and listener:
            self._update(self._relationship, listener, settings)
        else:
            self._join(world.open(self._id, self.target_id, settings), settings, old is not None)

    def _join(self, relationship: Relationship, settings: Settings, has_moved: bool) -> None:
        profile = relationship.profile
        self._relationship = relationship
        self._listener = listener = relationship.attach(settings, self)
        if listener.overrode:
            self._warn_of_overriding()
        if roster.onlookers and self._id:
            roster.update_onlookers(self._id)  # Now, so that they hear its very first deed.
        if relationship.profile is not profile:
            _announce_rules(
                [each for each in relationship.listeners if has_moved or each is not listener]
            )
        elif has_moved:
            _announce_rules([listener])

    def _update(self, relationship: Relationship, listener: Listener, settings: Settings) -> None:
        if settings is not listener.settings:
            relationship.update(listener, settings)
            if listener.overrode:
                self._warn_of_overriding()
            _announce_rules(relationship.listeners)

    def _playable_settings(self) -> Settings:
        settings, mended = self._read_settings()
        if mended != self._mended:
            self._mended = mended
            if mended:
                log_error(f"{self._label()}: {mended} Until then the nearest valid value is used.")
        return self._keep_mode(settings) if settings.mode != self.mode else settings

    def _keep_mode(self, settings: Settings) -> Settings:
        """A mistyped mode leaves the one in use, if the profile still has it."""
        in_use = self._listener.settings if self._listener else None
        modes = settings.profile.modes if settings.profile else ()
        if in_use and any(mode.name == in_use.mode for mode in modes):
            return settings.replace(mode=in_use.mode)
        return settings

    def _warn_of_overriding(self) -> None:
        log_warning(
            f"{self._label()}: another meter has character_id {self._id!r} with different "
            "rules, and this one's now apply to both. Give them the same settings, or turn "
            "off sets_rules on one."
        )

    def _names(self, link: Link) -> bool:
        return link.character_id == self._id and link.target_id == self.target_id

    def _look_on(self) -> None:
        if self._listener and self._listener.settings:
            self._leave()
        roster.onlookers[self] = None
        self._look_again()

    def _look_again(self) -> None:
        """Point a meter that sets no rules at its character as the world has it now."""
        if self in roster.pending or self not in roster.onlookers:
            return
        found = world.find_link(self._id, self.target_id)
        self._is_current = found is not None
        self._failure = (
            f"sets_rules is off, and no character has the id {self._id!r}. Ask "
            "has_relationship() first, or declare it with Relationships.add_character."
        )
        if found is not self._relationship:
            self._leave()
            if isinstance(found, Relationship):
                self._relationship, self._listener = found, found.observe(self)
            _announce_rules([Listener(self, [])])

    def _leave(self) -> None:
        relationship, listener = self._relationship, self._listener
        self._relationship = self._listener = None
        if relationship and listener:
            _detach(relationship, listener)

    def _unsettle(self) -> None:
        self._is_current = False
        if is_editor() or not (self._in_tree or self._relationship or self in roster.onlookers):
            return
        if is_main_thread():
            self._id = self._resolve_id()
            roster.postpone(self, self._id)
        else:
            defer(self._unsettle, self)

    def _resource_edited(self) -> None:
        self._unsettle()

    def _property_changed(self, name: str) -> None:
        if name in Settings.FIELDS:
            self._is_default = False
        self._unsettle()

    @notification(Node.ENTER_TREE)
    def _enter_tree(self) -> None:
        self._in_tree = True
        if not self._is_current or self._resolve_id() != self._id:
            self._unsettle()

    @notification(Node.EXIT_TREE)
    def _exit_tree(self) -> None:
        self._in_tree = False

    @notification(Node.PATH_RENAMED)
    def _renamed(self) -> None:
        if self._in_tree and self._resolve_id() != self._id:
            self._unsettle()

    @notification(Node.PREDELETE)
    def _end(self) -> None:
        if not is_main_thread():
            relationship, listener = self._relationship, self._listener
            defer(lambda: roster.remove(self))
            if relationship and listener:
                defer(lambda: _detach(relationship, listener))
            return
        if self._id and self._relationship is None and self in roster.pending:
            self._settle()  # However briefly a character was in the tree, the world knows it.
        roster.remove(self)
        self._leave()


def views_of(link: Link) -> list[View]:
    """The meters that give a relationship its rules, oldest first."""
    owners = (each.sink for each in link.listeners if each.settings)
    return [owner for owner in owners if isinstance(owner, View) and owner.is_alive()]


def _detach(relationship: Relationship, listener: Listener) -> None:
    relationship.detach(listener)
    relationship.release()


def _announce_rules(listeners: list[Listener]) -> None:
    world.queue.waiting += [(listener, "rules_changed", ()) for listener in listeners]
    world.queue.deliver()
