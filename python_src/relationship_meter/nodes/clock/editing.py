"""How a clock behaves in the Inspector and the scene dock."""

from gdbind import Hint, Object, is_editor, is_main_thread, one_of, virtual
from gdbind.types import FLOAT, INT
from relationship_meter.nodes.clock.driver import Driver
from relationship_meter.nodes.clock.source import signal_names
from relationship_meter.rules.base.errors import RelationshipError, unknown_name

_MODES_WITH_ARGUMENT = ("day_count", "days_passed")


class ClockEditing(Driver):
    @virtual
    def _get_configuration_warnings(self) -> tuple[str, ...]:
        if self.source is None:
            return ()
        try:
            self._wanted_source()
        except RelationshipError as error:
            return (str(error),)
        warnings = [self._argument_warning(self.source), self._property_warning(self.source)]
        if self.seconds_per_day:
            warnings.append("A clock with a source keeps no time. Set seconds_per_day to 0.")
        return tuple(filter(None, warnings))

    def _argument_warning(self, source: Object) -> str:
        if self.source_mode not in _MODES_WITH_ARGUMENT:
            return ""
        signals = {each["name"]: each["args"] for each in source.call("get_signal_list")}
        count = len(signals.get(self.source_signal, ()))
        if self.source_argument < count:
            return ""
        return (
            f"source_argument is {self.source_argument}, but {self.source_signal} has {count} "
            "arguments. Count from 0, or use the mode 'each_signal'."
        )

    def _property_warning(self, source: Object) -> str:
        if self.source_mode != "day_count":
            return ""
        if not self.source_property:
            return (
                "The first night after a start or a load will pass no day, since it has to show "
                "where the count stands. Set source_property, or call rebase()."
            )
        names = _script_variables(source, None)
        if names and self.source_property not in names:
            return unknown_name("source_property", self.source_property, names)
        return ""

    def _is_shown(self, name: str) -> bool:
        if name == "seconds_per_day":
            return self.source is None or bool(self.seconds_per_day)
        if name.startswith("source_") and self.source is None:
            return False
        if name == "source_argument":
            return self.source_mode in _MODES_WITH_ARGUMENT
        return name != "source_property" or self.source_mode == "day_count"

    def _hint_for(self, name: str) -> Hint | None:
        if self.source and is_editor() and name == "source_signal":
            return one_of(*signal_names(self.source), or_other=True)
        if self.source and is_editor() and name == "source_property":
            return one_of(*_script_variables(self.source, (INT, FLOAT)), or_other=True)
        return None

    def _property_changed(self, name: str) -> None:
        super()._property_changed(name)
        if is_editor() and is_main_thread():
            self.call("update_configuration_warnings")
            if name in ("source", "source_mode"):
                self.call("notify_property_list_changed")


def _script_variables(source: Object, types: tuple[int, ...] | None) -> list[str]:
    """From the script, since in the editor its node lists only the exported ones."""
    script = source.call("get_script")
    return [
        each["name"]
        for each in (script.call("get_script_property_list") if script else ())
        if each["name"].isidentifier() and (types is None or each["type"] in types)
    ]
