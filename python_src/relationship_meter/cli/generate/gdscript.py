"""Writes the autoload: `autoload.gd`, with the world's signals and each flat declaration."""

import re
from pathlib import Path
from textwrap import fill

from relationship_meter.cli.generate.declarations import (
    NAMES,
    SIGNAL_ARGUMENTS,
    Argument,
    Declaration,
)
from relationship_meter.cli.generate.python import METER_PROPERTIES
from relationship_meter.rules.model.signal import CastSignal, Signal, WorldSignal
from relationship_meter.rules.runtime.signals import DECLARED, OF_THE_WORLD, PAIR_SIGNALS

_BY_HAND = Path(__file__).with_name("autoload.gd")
_SIGNALS_MARK = "# The signals of the rules are written here.\n"
_METHODS_MARK = "# The methods of the rules are written here.\n"
_NOTICE = (
    "# Generated from cli/generate/autoload.gd and the rules' declarations by\n"
    "# `python3 dev.py reference`. Do not edit.\n"
)
_LITERALS = {"True": "true", "False": "false", "None": "null"}


def autoload(declared: list[Declaration], of_world: list[Declaration]) -> str:
    by_hand = _BY_HAND.read_text("utf-8")
    flat = [each for each in declared if each.flat_name]
    links = {each.name: _meter_link(each) for each in declared}
    links |= {name: f"[method {name}]" for name in re.findall(r"^func (\w+)", by_hand, re.M)}
    links |= {each.name: f"[method {each.flat_name}]" for each in [*flat, *of_world]}
    links |= {name: f"[signal {name}]" for name in ("state_loaded", "save_finished")}
    links["RelationshipChange"] = "[RelationshipChange]"
    taken = {each.flat_name for each in flat}
    methods = [_method(each, links, taken, False) for each in flat]
    methods += [_method(each, links, set(), True) for each in of_world]
    written = by_hand.replace(_SIGNALS_MARK, "".join(_signals(links)))
    return _NOTICE + written.replace(_METHODS_MARK, "\n\n".join(methods))


def _signals(links: dict[str, str]) -> list[str]:
    one, both = ["character_id"], ["character_id", "target_id"]
    written = [_signal(each, one, links) for each in DECLARED if isinstance(each, CastSignal)]
    for each in DECLARED:
        if each.name in PAIR_SIGNALS:
            help = f"As [signal RelationshipMeter.{each.name}], for every character and target."
            written.append(
                _signal(Signal(PAIR_SIGNALS[each.name], help, **each.arguments), both, links)
            )
    for each in OF_THE_WORLD:
        if each.name != "days_passed":  # It is the clock's.
            written.append(_signal(each, [] if isinstance(each, WorldSignal) else one, links))
    return written


def _signal(declared: Signal, ids: list[str], links: dict[str, str]) -> str:
    given = dict.fromkeys(ids, str) | declared.arguments
    typed = [f"{name}: {SIGNAL_ARGUMENTS[kind].gdscript}" for name, kind in given.items()]
    links = links | {name: f"[param {name}]" for name in declared.arguments}
    help = _help(declared.help, f"[signal RelationshipMeter.{declared.name}]", links)
    parameters = f"({', '.join(typed)})" if typed else ""
    return f"{help}\nsignal {declared.name}{parameters}\n"


def _meter_link(declared: Declaration) -> str:
    if not declared.is_property:
        return f"[method RelationshipMeter.{declared.name}]"
    owner = "RelationshipMeter" if declared.name in METER_PROPERTIES else "RelationshipHandle"
    return f"[member {owner}.{declared.name}]"


def _method(declared: Declaration, links: dict[str, str], taken: set[str], of_world: bool) -> str:
    arguments = declared.godot_arguments
    # A name that is also a method's would shadow it.
    names = {
        each.name: each.name + "_name" * (each.name in taken and each.type.gdscript == "String")
        for each in arguments
    }
    links = links | {name: f"[param {here}]" for name, here in names.items()}
    ids = [] if of_world else ["id"]
    parameters = [f"{each}: String" for each in ids]
    parameters += [_parameter(names[each.name], each) for each in arguments]
    passed = [f'&"{declared.flat_name}"', *ids, *names.values()]
    call, result = f"_internals.call({', '.join(passed)})", declared.result
    if result is NAMES:
        body = f'return Array({call} if _internals else [], TYPE_STRING, &"", null)'
    elif result.empty:
        body = f"return {call} if _internals else {result.empty}"
    else:
        body = f"if _internals: {call}"
    return (
        f"{_help(declared.help, '' if of_world else _meter_link(declared), links)}\n"
        f"func {declared.flat_name}({', '.join(parameters)}) -> {result.gdscript}:\n"
        f"\t{body}\n"
    )


def _parameter(name: str, argument: Argument) -> str:
    typed = f"{name}: {argument.type.gdscript}"
    if not argument.default:
        return typed
    default = _LITERALS.get(argument.default, argument.default.replace("'", '"'))
    return f"{typed} = {argument.type.empty if argument.is_container else default}"


def _help(help: str, own_link: str, links: dict[str, str]) -> str:
    """With `own_link`, only the first paragraph and that link to the rest."""
    paragraphs = help.split("\n\n")
    if own_link and len(paragraphs) > 1:
        paragraphs = [f"{paragraphs[0]} See {own_link}."]
    blocks = [
        "[br]\n".join(_comment(item, links) for item in re.split(r"\n(?=- )", paragraph))
        for paragraph in paragraphs
    ]
    return "[br]\n## [br]\n".join(blocks)


def _comment(text: str, links: dict[str, str]) -> str:
    parts = " ".join(text.split()).split("`")
    # Godot misreads a link or a piece of code that is split across two lines.
    spans = [links.get(code, f"[code]{code}[/code]") for code in parts[1::2]]
    parts[1::2] = [span.replace(" ", "\0") for span in spans]
    joined = re.sub(r"\[(method|member|param|signal) ", "[\\1\0", "".join(parts))
    lines = fill(joined, 96, initial_indent="## ", subsequent_indent="## ", break_on_hyphens=False)
    return lines.replace("\0", " ")
