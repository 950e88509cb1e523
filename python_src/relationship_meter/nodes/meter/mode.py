"""A meter's `mode` is set-up until its relationship exists. After that, assigning it is play."""

from gdbind import defer, is_editor, is_main_thread, log_error, method
from gdbind.types import USAGE_STORAGE
from relationship_meter.nodes.game import game
from relationship_meter.nodes.generated import RelationshipMethods
from relationship_meter.nodes.meter.settings import PARENT_MARK
from relationship_meter.nodes.meter.view import View
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.runtime import lookup


class MeterMode(View):
    """In Python, `self.mode` is always the setting. The engine has `_get_mode` and `_set_mode`."""

    _mode_to_play: str | None = None
    """It waits for the next flush, so that a mode may be given before its profile."""
    _mode_is_for = ""
    """The character that it was given for, if the meter had one by then."""

    @method
    def set_mode(self, mode: str) -> None:
        if is_editor():
            self._set_mode(mode)
        elif self._relationship and self._mode_names():
            self._use().set_mode(mode)
        else:
            self._play_mode(mode)

    @method
    def get_mode(self) -> str:
        return self._get_mode()

    set_mode.__doc__ = RelationshipMethods.set_mode.__doc__
    get_mode.__doc__ = RelationshipMethods.get_mode.__doc__

    def _set_mode(self, mode: str) -> None:
        # A pool that has just given the meter another id is still setting it up.
        if not (self._relationship and self._names(self._relationship)):
            self.exports["mode"].store(self, mode)
        elif is_main_thread():
            self.mode = mode and self.mode  # Assigning "" clears the setting too.
            self._play_mode(mode)
        else:
            defer(lambda: self._set_mode(mode), self)

    def _get_mode(self) -> str:
        """Reading it makes no relationship, as the engine reads every property to copy a node."""
        exists = self._relationship or (
            self._in_tree and game.registry.stored(self._id, self.target_id)
        )
        if exists and is_main_thread():
            try:
                return self._use().get_mode()
            except RelationshipError:
                pass  # The meter reports that when it is used.
        return self.mode if self._mode_to_play is None else self._mode_to_play

    def _play_mode(self, mode: str) -> None:
        self._mode_to_play = inputs.text(mode, "mode", inputs.MAX_NAME)
        character_id = self._resolve_id()
        self._mode_is_for = "" if PARENT_MARK in character_id else character_id
        self._mark_stale()
        is_named = self._mode_is_for or self._relationship or self._in_tree
        if is_named and mode in ("", *self._mode_names()):
            self._use()

    def _mode_names(self) -> list[str]:
        profile: object = self.profile if self.sets_rules else None
        if profile is None and not is_editor():
            link = lookup.find(game.registry, self._resolve_id(), self.target_id)
            profile = link.state.settings.profile if link else None
        return [mode.name for mode in getattr(profile, "modes", ()) if mode and mode.name]

    def flush(self, quietly: bool = False) -> None:
        mode = self._mode_to_play
        if mode is not None and self.mode and self.mode not in self._mode_names():
            self.mode = ""  # The game has replaced the scene's mode and its profile together.
        super().flush(quietly)
        mode = self._mode_to_play  # A signal's handler may have applied the mode by now.
        if mode is not None and self._relationship:
            self._mode_to_play = None
            try:
                if self._mode_is_for not in ("", self._id):
                    raise RelationshipError(
                        f"{self._mode_is_for!r} had no mode {mode!r}, and the meter has moved on "
                        f"to {self._id!r}. Set the id first, and then the mode."
                    )
                self._relationship.set_mode(mode)
            except RelationshipError as error:
                log_error(f"{self._label()}: {error}")

    def _adjust_property(self, name: str) -> tuple[int, int, str] | None:
        adjusted = super()._adjust_property(name)
        if adjusted and name == "mode" and self._relationship and not self.mode:
            # A copy of the node must not take the mode in force for a setting of its own.
            return adjusted[0] & ~USAGE_STORAGE, adjusted[1], adjusted[2]
        return adjusted
