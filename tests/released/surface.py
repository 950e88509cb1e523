"""Lists what the product offers to programs, and says what a later version has taken away.

An offer is a dictionary. Its "arguments" may grow at the end, by optional ones; the rest is fixed.
"""

import inspect
import re
from enum import EnumType
from typing import get_args

import typer.main

import relationship_meter
from relationship_meter.cli.app import _make_app
from relationship_meter.cli.reference.classes import read_classes

_NEXT_ARGUMENT = re.compile(r", (?=\w+: )")


def godot_offers():
    """Every class with an F1 page, and its members, inherited ones too."""
    classes = {each.name: each for each in read_classes()}
    offers = {}
    for name, ancestor in classes.items():
        members = list(ancestor.members)
        while ancestor.inherits in classes:
            ancestor = classes[ancestor.inherits]
            members = ancestor.members + members
        offers[name] = {"inherits": ancestor.inherits}
        offers |= {f"{name}.{member.name} ({member.kind})": _member(member) for member in members}
    return offers


def _member(member):
    arguments = _NEXT_ARGUMENT.split(member.value) if member.value else []
    if member.kind == "method":
        return {"returns": member.type, "arguments": arguments}
    if member.kind == "signal":
        return {"passes": arguments}  # One more would break every handler.
    return {"type": member.type, "value": member.value}


def python_offers(paths):
    """Those of these dotted paths that lead somewhere, from the names in `__all__`."""
    offers = {}
    for path in paths:
        owner = relationship_meter
        *steps, name = path.split(".")
        if path.partition(".")[0] not in owner.__all__:
            continue
        for step in steps:
            owner = getattr(owner, step, None)
        if name in getattr(owner, "FIELDS", ()):
            offers[path] = {"default": repr(getattr(owner, name, "required"))}
        elif hasattr(owner, name):
            offers[path] = _object(getattr(owner, name))
        elif hasattr(_example_of(owner), name):
            offers[path] = {}
    return offers


def _example_of(kind):
    """Some members are found only on an object."""
    world = relationship_meter.World()
    pair = world.add_character("ann")
    examples = [world, pair, pair.preview_deed(1), relationship_meter.forecast(pair.profile, 1)]
    examples += [relationship_meter.ChatTurn(pair, [{"role": "user", "content": "Hi"}], model="m")]
    try:
        world.load_state({})
    except relationship_meter.SaveError as error:
        examples.append(error)
    return next((each for each in examples if type(each) is kind), None)


def _object(thing):
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return {"is_value_error": issubclass(thing, ValueError)}
    if isinstance(thing, property) and thing.fset:
        return {"settable": True}
    if not inspect.isroutine(thing):
        return {}
    parameters = inspect.signature(thing).parameters.values()
    bare = [str(each.replace(annotation=each.empty)) for each in parameters]
    offer = {"arguments": [each for each in bare if each != "self" and not each.startswith("**")]}
    return offer | ({"takes_keywords": True} if any("**" in each for each in bare) else {})


def command_offers():
    offers = {}
    for name, command in typer.main.get_command(_make_app()).commands.items():
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        offers[name] = {"arguments": [_positional(each) for each in arguments]}
        if command.context_settings.get("allow_extra_args"):
            offers[name]["passes_on"] = True
        for option in command.params:
            if option not in arguments:
                offer = {"default": str(option.default), "flag": option.is_flag}
                for spelling in option.opts + option.secondary_opts:
                    offers[f"{name} {spelling}"] = offer
                    for choice in _choices(option.type_descriptor.annotation):
                        offers[f"{name} {spelling} {choice}"] = {}
    return offers


def _choices(kind):
    if isinstance(kind, EnumType):
        return [each.value for each in kind]
    return [choice for inner in get_args(kind) for choice in _choices(inner)]


def _positional(argument):
    return "VALUE" if argument.required else f"VALUE={argument.default}"


def losses(released, offered):
    """One line for each released offer that is gone or has changed."""
    return [
        f"{name} was {was}, and is {offered.get(name, 'gone')}"
        for name, was in released.items()
        if name not in offered or not all(_kept(key, was[key], offered[name]) for key in was)
    ]


def _kept(key, was, offer):
    now = offer.get(key)
    if key == "returns" and was == "RefCounted":
        return now in (was, "RelationshipHandle")  # A subclass serves every caller.
    if key != "arguments" or now is None:
        return now == was
    are_kept = [
        new == old or new.startswith(f"{old} = ") for old, new in zip(was, now, strict=False)
    ]
    return are_kept == [True] * len(was) and all("=" in added for added in now[len(was) :])
