"""Writes `nodes/generated.py`: the members of the meter, the handle and the autoload's backend."""

from textwrap import fill, indent

from relationship_meter.cli.generate.declarations import (
    RECEIPT,
    SIGNAL_ARGUMENTS,
    Argument,
    Declaration,
)
from relationship_meter.rules.model.signal import Signal
from relationship_meter.rules.runtime import signals

# A new property on the meter would clash with a variable of that name in a game's own subclass.
METER_PROPERTIES = ("value", "tier")
# `Relationship` has a twin of each for a call with no options.
_QUICK = ("apply_deed",)
# The world's methods that need the engine for more than their types. `backend/` has them.
_BY_HAND = (
    *("characters", "has_character", "load_cast", "add_hook", "preview", "snapshot", "restore"),
    *(
        "save_state",
        "load_state",
        "save_file",
        "save_file_in_background",
        "load_file",
        "load_script",
        "remove_hook",
    ),
)

_HEAD = '''\
"""Generated from the rules' declarations by `python3 dev.py reference`. Do not edit."""

from typing import Any

from gdbind import AsDictionary, Node, Vector2, Vector3, computed, method, signal, steady
from gdbind import vector2, vector3
from relationship_meter.nodes.front import NO_OPTIONS, Front, with_records
from relationship_meter.rules.api.views import keywords
from relationship_meter.nodes.game import game
from relationship_meter.nodes.refusals import ReportsRefusals, refused_receipt
'''


def module(declared: list[Declaration], of_world: list[Declaration]) -> str:
    shared = [each for each in declared if not each.is_property or each.name in METER_PROPERTIES]
    classes = {
        "MeterSignals(Node)": map(_signal, signals.DECLARED),
        "RelationshipMethods(Front)": map(_member, shared),
        "HandleProperties(Front)": (_member(each) for each in declared if each not in shared),
        "FlatMethods(ReportsRefusals)": (_flat_method(each) for each in declared if each.flat_name),
        "WorldMethods(ReportsRefusals)": (
            _world_method(each) for each in of_world if each.name not in _BY_HAND
        ),
    }
    bodies = (f"class {name}:\n{indent(''.join(body), '    ')}" for name, body in classes.items())
    return _HEAD + "".join(bodies)


def _signal(declared: Signal) -> str:
    typed = [
        f"{name}: {SIGNAL_ARGUMENTS[kind].python}" for name, kind in declared.arguments.items()
    ]
    head = f"@signal\ndef {declared.name}({', '.join(['self', *typed])}) -> None:\n"
    return head + indent(_docstring(declared.help), "    ")


def _member(declared: Declaration) -> str:
    if not declared.is_property:
        role = _method_role(declared)
    else:
        role = "@steady" if declared.name in METER_PROPERTIES else "@computed"
    body = _docstring(declared.help) + _body(declared, "self._use()")
    return _function(role, declared.name, ["self"], declared, body)


def _flat_method(declared: Declaration) -> str:
    body = _body(declared, "game.find(id)")
    return _function(
        _method_role(declared), declared.flat_name, ["self", "id: str"], declared, body
    )


def _world_method(declared: Declaration) -> str:
    body = _body(declared, "game.current_world()")
    return _function(_method_role(declared), declared.flat_name, ["self"], declared, body)


def _method_role(declared: Declaration) -> str:
    return "@method(fallback=refused_receipt)" if declared.result is RECEIPT else "@method"


def _function(role: str, name: str, first: list[str], declared: Declaration, body: str) -> str:
    parameters = ", ".join([*first, *map(_parameter, declared.godot_arguments)])
    return f"{role}\ndef {name}({parameters}) -> {declared.result.python}:\n{indent(body, '    ')}"


def _parameter(argument: Argument) -> str:
    typed = f"{argument.name}: {argument.type.python}"
    if not argument.default:
        return typed
    return f"{typed} | None = None" if argument.is_container else f"{typed} = {argument.default}"


def _docstring(help: str) -> str:
    text = "\n\n".join(map(_paragraph, f'"""{help}'.split("\n\n")))
    return f'{text}\n"""\n' if "\n" in text or len(text) > 89 else f'{text}"""\n'


def _paragraph(text: str) -> str:
    lead, *items = (" ".join(each.split()) for each in text.split("\n- "))
    lines = [fill(f"- {item}", 92, subsequent_indent="  ") for item in items]
    return "\n".join([fill(lead, 92), *lines])


def _body(declared: Declaration, relationship: str) -> str:
    def answer(passed: list[str], name: str = declared.name) -> str:
        call = "" if declared.is_property else f"({', '.join(passed)})"
        value = declared.result.convert.format(f"{relationship}.{name}{call}")
        return f"{value}\n" if declared.result.python == "None" else f"return {value}\n"

    passed = [_passed(each) for each in declared.arguments]
    if not declared.has_options:
        return answer(passed)
    taken = ", ".join(repr(each.name) for each in declared.arguments)
    quick = f"_{declared.name}" if declared.name in _QUICK else declared.name
    without = answer(passed, quick) + ("    return\n" if declared.result.python == "None" else "")
    given = answer([*passed, f"**keywords(options, {taken})"])
    return f"if options is None or options == NO_OPTIONS:\n    {without}{given}"


def _passed(argument: Argument) -> str:
    if argument.is_container and argument.default not in ("", "None"):
        return f"{argument.default} if {argument.name} is None else {argument.name}"
    return argument.type.convert.format(argument.name)
