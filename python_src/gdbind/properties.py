"""Stored properties. An instance keeps only the values that were set on it."""

from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from gdbind._native import Object, Value, construct
from gdbind.calls import Method
from gdbind.hints import Hint
from gdbind.types import (
    ARRAY,
    DICTIONARY,
    OBJECT,
    PACKED_STRING_ARRAY,
    STRING,
    STRING_NAME,
    VOID,
    GodotType,
    godot_type,
)

if TYPE_CHECKING:
    from gdbind.objects import Bound


class Export:
    """A property as declared. Python code reads it as an ordinary attribute."""

    name: str
    godot_type: GodotType

    def __init__(self, default: object, doc: str, hint: Hint, group: str) -> None:
        self.default = default
        self.doc = doc
        self.hint = hint
        self.group = group

    def __set_name__(self, owner: Any, name: str) -> None:
        self.name = name
        self.godot_type = godot_type(owner.__annotations__[name])
        self._key = f"_stored_{name}"
        self._empty: object = {} if self.godot_type.variant_type == DICTIONARY else []
        self._is_container = self.godot_type.variant_type in (
            ARRAY,
            DICTIONARY,
            PACKED_STRING_ARRAY,
        )

    def install(self, cls: "type[Bound]") -> tuple[Method, Method]:
        """Makes the attribute readable on `cls`, and gives the engine's setter and getter."""
        name, read = self.name, attrgetter(self._key)
        if self._is_container:
            setattr(cls, self._key, None)
            setattr(cls, name, property(self._read_container))
        elif self.godot_type.variant_type == OBJECT:
            setattr(cls, self._key, None)
            setattr(cls, name, property(lambda instance: _for_python(read(instance))))
        else:
            setattr(cls, name, self.default)
            self._key, read = name, attrgetter(name)
        # A name that the engine class or a method already uses is left to them.
        clash = name in cls.engine_accessors or hasattr(cls, f"set_{name}")
        prefix = "_" if clash else ""
        setter, getter = (
            (self._set_container, self._lend) if self._is_container else (self.store, read)
        )
        if clash:  # Then the class may have accessors of its own.
            setter, getter = (
                getattr(cls, f"_set_{name}", setter),
                getattr(cls, f"_get_{name}", getter),
            )
        return (
            Method(f"{prefix}set_{name}", setter, {name: self.godot_type}, VOID),
            Method(f"{prefix}get_{name}", getter, {}, self.godot_type),
        )

    def store(self, instance: "Bound", value: object) -> None:
        if instance.notes_every_set or value != getattr(instance, self._key):
            instance._check_property(self.name, value)
            setattr(instance, self._key, value)
            instance._property_changed(self.name)

    def _set_container(self, instance: "Bound", value: object) -> None:
        held: Value | None = getattr(instance, self._key)
        if not (instance.notes_every_set or held or self.default) and value == self._empty:
            return
        content = self.godot_type.convert(self.name, value)
        # Assigning it back to its owner must not cut off a script that still holds it.
        container = held if held and held.read() == content else self._new_container(content)
        instance._check_property(self.name, container)
        setattr(instance, self._key, container)
        if container is not held:
            instance._property_renewed(self.name)
        instance._property_changed(self.name)

    def _lend(self, instance: "Bound") -> Value:
        """Gives the container itself, so that `thing.items.append(x)` works as in a script."""
        container = self.container_of(instance)
        instance._property_exposed(self.name)
        return container

    def container_of(self, instance: "Bound") -> Value:
        """The engine's own array or dictionary, where the attribute gives a copy."""
        container: Value | None = getattr(instance, self._key)
        if container is None:
            container = self._new_container(self.default)
            setattr(instance, self._key, container)
        return container

    def _new_container(self, content: object) -> Value:
        """Always a copy, so that two objects never share one."""
        return construct(self.godot_type.variant_type, (content, *self._element_types))

    @cached_property
    def _element_types(self) -> tuple[object, ...]:
        variant_type, item = self.godot_type.variant_type, self.godot_type.item
        if item is None or variant_type == PACKED_STRING_ARRAY:
            return ()
        keys = _element_type(STRING, "") if variant_type == DICTIONARY else ()
        return *keys, *_element_type(item.variant_type, item.class_name)

    def _read_container(self, instance: "Bound") -> object:
        container: Value | None = getattr(instance, self._key)
        if container is None:
            return self.default
        content = container.read()
        return tuple(map(_for_python, content)) if isinstance(content, list) else content


def _element_type(variant_type: int, class_name: str) -> tuple[object, ...]:
    """As the constructors of typed containers take it; the last part is a script."""
    return variant_type, construct(STRING_NAME, (class_name,)), None


def _for_python(value: object) -> object:
    """The Python half of one of our objects, None for a freed one, and anything else as it is."""
    if isinstance(value, Object):
        return (value.python_half() or value) if value.is_alive() else None
    return value
