"""Enters classes into the engine's ClassDB."""

from typing import Any

from gdbind import _native
from gdbind.calls import Method
from gdbind.engine import is_editor
from gdbind.members import Role
from gdbind.objects import Bound
from gdbind.properties import Export

# Each registered class, with its exports and marked functions in the order of their declaration.
registered: dict[type[Bound], dict[str, Any]] = {}


def register(*classes: type[Bound]) -> None:
    """Registers each class under its Python name. A class comes after those that it mentions."""
    for cls in classes:
        members = registered[cls] = _members(cls)
        cls.exports = {name: each for name, each in members.items() if isinstance(each, Export)}
        adjusts = cls._is_shown is not Bound._is_shown or cls._hint_for is not Bound._hint_for
        adjusts = adjusts and (cls.adjusts_in_games or is_editor())
        begin = None if cls._begin is Bound._begin else cls._begin
        _native.add_class(cls, cls.__name__, cls.engine_class, adjusts, begin)
        for name, member in members.items():
            if name not in cls.exports:
                _add_function(cls, name, member)
        _add_exports(cls)


def publish_help() -> None:
    """Called by the bridge once the editor can take documentation."""
    if is_editor():
        from gdbind.help import class_xml

        for cls in registered:
            _native.load_help(class_xml(cls, registered))


def _members(cls: type[Bound]) -> dict[str, Any]:
    return {
        name: member
        for base in reversed(cls.__mro__)
        for name, member in vars(base).items()
        if isinstance(member, Export) or hasattr(member, "godot_role")
    }


def _steady_getters(cls: type[Bound]) -> list[str]:
    members = registered[cls].items()
    return [name for name, each in members if name not in cls.exports and each.godot_role.is_steady]


def _add_method(method: Method) -> None:
    _native.add_method(method, method.signature(), method.defaults)


def _add_function(cls: type[Bound], name: str, function: Any) -> None:
    role: Role = function.godot_role
    is_hook = role.kind in ("virtual", "notification")
    if not (is_hook or cls.is_internal or function.__doc__):
        raise TypeError(f"{function.__qualname__} needs a docstring, which is its help")
    method = Method.read(
        f"get_{name}" if role.kind == "computed" else name,
        function,
        main_thread_only=not role.any_thread,
        fallback=role.fallback,
    )
    method.function = cls.shortcuts.get(name, function)
    method.checks_own_arguments = cls.checks_own_arguments
    if role.is_steady:
        method.steady_slot = _steady_getters(cls).index(name)
    if is_hook:
        _native.add_hook(method, name if role.kind == "virtual" else "", role.notification)
    elif role.kind == "signal":
        _native.add_signal(method.signature())
    else:
        _add_method(method)
    if role.kind == "computed":
        _native.add_property((method.result.info(name, usage=0),), "", method.name)


def _add_exports(cls: type[Bound]) -> None:
    group = ""
    for name, declared in cls.exports.items():
        if declared.group != group:
            group = declared.group
            _native.add_group(group)
        setter, getter = declared.install(cls)
        _add_method(setter)
        _add_method(getter)
        _native.add_property(
            (declared.godot_type.info(name, declared.hint),), setter.name, getter.name
        )
