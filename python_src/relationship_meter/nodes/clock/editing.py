"""How a clock shows in the Inspector and the scene dock."""

from gdbind import Hint, Object, is_editor, one_of
from gdbind.types import FLOAT, INT
from relationship_meter.nodes.clock.settings import ClockSettings
from relationship_meter.nodes.clock.source import MODES_WITH_ARGUMENT, signal_names
from relationship_meter.rules.base.errors import RelationshipError, unknown_name


def warnings(clock: ClockSettings) -> tuple[str, ...]:
    try:
        clock._wanted_source()
    except RelationshipError as error:
        return (str(error),)
    found = clock._idle_settings()
    if clock.source is not None:
        found += [_argument_warning(clock, clock.source), _property_warning(clock, clock.source)]
    return tuple(filter(None, found))


def is_shown(clock: ClockSettings, name: str) -> bool:
    return clock._is_set(name) or not clock._why_idle(name)


def hint_for(clock: ClockSettings, name: str) -> Hint | None:
    if clock.source and is_editor() and name == "source_signal":
        return one_of(*signal_names(clock.source), or_other=True)
    if clock.source and is_editor() and name == "source_property":
        return one_of(*_script_variables(clock.source, (INT, FLOAT)), or_other=True)
    return None


def _argument_warning(clock: ClockSettings, source: Object) -> str:
    if clock.source_mode not in MODES_WITH_ARGUMENT:
        return ""
    signals = {each["name"]: each["args"] for each in source.call("get_signal_list")}
    count = len(signals.get(clock.source_signal, ()))
    if clock.source_argument < count:
        return ""
    return (
        f"source_argument is {clock.source_argument}, but {clock.source_signal} has {count} "
        "arguments. Count from 0, or use the mode 'each_signal'."
    )


def _property_warning(clock: ClockSettings, source: Object) -> str:
    if clock.source_mode != "day_count":
        return ""
    if not clock.source_property:
        return (
            "The first night after a start or a load will pass no day, since it has to show "
            "where the count stands. Set source_property, or call rebase()."
        )
    names = _script_variables(source, None)
    if names and clock.source_property not in names:
        return unknown_name("source_property", clock.source_property, names)
    return ""


def _script_variables(source: Object, types: tuple[int, ...] | None) -> list[str]:
    """From the script, since in the editor its node lists only the exported ones."""
    script = source.call("get_script")
    return [
        each["name"]
        for each in (script.call("get_script_property_list") if script else ())
        if each["name"].isidentifier() and (types is None or each["type"] in types)
    ]
