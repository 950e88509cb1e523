"""How a clock behaves in the Inspector and the scene dock."""

from gdbind import is_editor, is_main_thread, virtual
from relationship_meter.nodes.clock.driver import Driver


class ClockEditing(Driver):
    @virtual
    def _get_configuration_warnings(self) -> tuple[str, ...]:
        warnings = []
        if self.source and self.seconds_per_day:
            warnings.append("A clock with a source keeps no time. Set seconds_per_day to 0.")
        if self.source and self.source_mode == "day_count" and not self.source_property:
            warnings.append(
                "The first night after a start or a load will pass no day, since it has to show "
                "where the count stands. Set source_property, or call rebase()."
            )
        return tuple(warnings)

    def _property_changed(self, name: str) -> None:
        super()._property_changed(name)
        if is_editor() and is_main_thread():
            self.call("update_configuration_warnings")
