"""How a meter behaves in the Inspector and the scene dock."""

from gdbind import Hint, is_editor, is_main_thread, one_of, virtual
from relationship_meter.nodes.meter.view import View
from relationship_meter.nodes.resources.edits import edits
from relationship_meter.nodes.roster import roster
from relationship_meter.rules.errors import RelationshipError

_WITHOUT_RULES = ("character_id", "target_id", "sets_rules")
_DECIDE_WHAT_IS_SHOWN = ("profile", "sets_rules")


class MeterEditing(View):
    @virtual
    def _get_configuration_warnings(self) -> tuple[str, ...]:
        if not self.sets_rules:
            return ()
        edits.review()
        try:
            problem = self._read_settings()[1]
        except RelationshipError as error:
            problem = str(error)
        return (problem,) if problem else ()

    def _is_shown(self, name: str) -> bool:
        if not self.sets_rules:
            return name in _WITHOUT_RULES
        if name == "mode":
            return bool(self.mode or self._mode_names())
        return self.profile is None or self.exports[name].group != "Classic Rules"

    def _hint_for(self, name: str) -> Hint | None:
        return one_of(*self._mode_names(), or_other=True) if name == "mode" else None

    def _mode_names(self) -> list[str]:
        return [mode.name for mode in getattr(self.profile, "modes", ()) if mode]

    def _property_changed(self, name: str) -> None:
        super()._property_changed(name)
        if name in _DECIDE_WHAT_IS_SHOWN and is_editor():
            self.call("notify_property_list_changed")

    def _unsettle(self) -> None:
        super()._unsettle()
        if is_editor() and self._in_tree and is_main_thread():
            roster.with_resources[self] = None
            self.call("update_configuration_warnings")
            self.emit("rules_changed", ())
