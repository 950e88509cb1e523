"""Writes the autoload: `autoload.gd`, with the cast's signals and each flat declaration."""

import re
from pathlib import Path
from textwrap import fill

from relationship_meter.cli.generate.declarations import SIGNAL_ARGUMENTS, Argument, Declaration
from relationship_meter.cli.generate.python import METER_PROPERTIES
from relationship_meter.rules.model.signal import CastSignal
from relationship_meter.rules.runtime.signals import DECLARED

_BY_HAND = Path(__file__).with_name("autoload.gd")
_SIGNALS_MARK = "# The signals that repeat a meter's are written here.\n"
_METHODS_MARK = "# The methods that take a character's id are written here.\n"
_NOTICE = (
    "# Generated from cli/generate/autoload.gd and the rules' declarations by\n"
    "# `python3 dev.py reference`. Do not edit.\n"
)
_LITERALS = {"True": "true", "False": "false", "None": "null"}


def autoload(declared: list[Declaration]) -> str:
    by_hand = _BY_HAND.read_text("utf-8")
    flat = [each for each in declared if each.flat_name]
    links = {each.name: _meter_link(each) for each in declared}
    links |= {name: f"[method {name}]" for name in re.findall(r"^func (\w+)", by_hand, re.M)}
    links |= {each.name: f"[method {each.flat_name}]" for each in flat}
    taken = {each.flat_name for each in flat}
    methods = "\n\n".join(_method(each, links, taken) for each in flat)
    signals = "".join(_signal(each, links) for each in DECLARED if isinstance(each, CastSignal))
    return _NOTICE + by_hand.replace(_SIGNALS_MARK, signals).replace(_METHODS_MARK, methods)


def _signal(declared: CastSignal, links: dict[str, str]) -> str:
    given = declared.arguments
    typed = [f"{name}: {SIGNAL_ARGUMENTS[kind].gdscript}" for name, kind in given.items()]
    links = links | {name: f"[param {name}]" for name in given}
    help = _help(declared.help, f"[signal RelationshipMeter.{declared.name}]", links)
    return f"{help}\nsignal {declared.name}({', '.join(['character_id: String', *typed])})\n"


def _meter_link(declared: Declaration) -> str:
    if not declared.is_property:
        return f"[method RelationshipMeter.{declared.name}]"
    owner = "RelationshipMeter" if declared.name in METER_PROPERTIES else "RelationshipHandle"
    return f"[member {owner}.{declared.name}]"


def _method(declared: Declaration, links: dict[str, str], taken: set[str]) -> str:
    arguments = declared.godot_arguments
    # An argument that is named as a method would shadow it.
    names = {each.name: each.name + "_name" * (each.name in taken) for each in arguments}
    links = links | {name: f"[param {here}]" for name, here in names.items()}
    parameters = ", ".join(["id: String", *(_parameter(names[e.name], e) for e in arguments)])
    call = f'_internals.call(&"{declared.flat_name}", {", ".join(["id", *names.values()])})'
    result = declared.result
    body = f"return {call} if _internals else {result.empty}" if result.empty else None
    return (
        f"{_help(declared.help, _meter_link(declared), links)}\n"
        f"func {declared.flat_name}({parameters}) -> {result.gdscript}:\n"
        f"\t{body or 'if _internals: ' + call}\n"
    )


def _parameter(name: str, argument: Argument) -> str:
    typed = f"{name}: {argument.type.gdscript}"
    if not argument.default:
        return typed
    default = _LITERALS.get(argument.default, argument.default.replace("'", '"'))
    return f"{typed} = {argument.type.empty if argument.is_container else default}"


def _help(help: str, own_link: str, links: dict[str, str]) -> str:
    """The first paragraph, and a link to the rest."""
    brief, _, rest = help.partition("\n\n")
    parts = " ".join(brief.split()).split("`")
    parts[1::2] = [links.get(code, f"[code]{code}[/code]") for code in parts[1::2]]
    text = "".join(parts) + (f" See {own_link}." if rest else "")
    # A link must stay on one line.
    joined = re.sub(r"\[(method|member|param|signal) ", "[\\1\0", text)
    lines = fill(joined, 100, initial_indent="## ", subsequent_indent="## ", break_on_hyphens=False)
    return lines.replace("\0", " ")
