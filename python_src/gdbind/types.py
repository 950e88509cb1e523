"""Which engine type an annotation stands for, and which values it takes."""

from functools import cache
from typing import Annotated, Any, Protocol, get_args, get_origin

from gdbind._native import Object, RefusedError, Value
from gdbind.hints import NO_HINT, Hint

NIL, BOOL, INT, FLOAT, STRING = range(5)
VECTOR2 = 5
VECTOR3 = 9
STRING_NAME = 21
OBJECT = 24
SIGNAL = 26
DICTIONARY = 27
ARRAY = 28
PACKED_STRING_ARRAY = 34

USAGE_STORAGE = 2
USAGE_EDITOR = 4
USAGE_DEFAULT = USAGE_STORAGE | USAGE_EDITOR
_USAGE_ENUM = 1 << 16
_USAGE_ANY_TYPE = 1 << 17

_HINT_RESOURCE = 17
_HINT_ARRAY = 31
_HINT_NODE = 34
_HINT_DICTIONARY = 38

# Name, type, class name, hint, hint text and usage: the engine's PropertyInfo.
Info = tuple[str, int, str, int, str, int]


class GodotType:
    """One engine type. `name` is how GDScript spells it."""

    def __init__(
        self,
        variant_type: int,
        name: str,
        *,
        hint: Hint = NO_HINT,
        usage: int = 0,
        item: "GodotType | None" = None,
        is_reference: bool = False,
    ) -> None:
        self.variant_type = variant_type
        self.name = name
        self.hint = hint
        self.usage = usage
        self.item = item
        self.is_reference = is_reference
        self.class_name = name if variant_type == OBJECT or usage & _USAGE_ENUM else ""

    def info(self, name: str, hint: Hint = NO_HINT, usage: int = USAGE_DEFAULT) -> Info:
        hint = hint if hint[0] else self.hint
        return name, self.variant_type, self.class_name, hint[0], hint[1], usage | self.usage

    def as_result(self) -> "GodotType":
        """The bridge returns a list or a dict as an untyped container, so declare it as one."""
        if self.item and self.variant_type in (ARRAY, DICTIONARY):
            return GodotType(self.variant_type, self.name.partition("[")[0])
        return self

    def convert(self, name: str, value: Any) -> object:
        """The value as this type, where nothing is lost on the way."""
        wanted, given = self.variant_type, type(value)
        if wanted == NIL or (given in _PLAIN and _PLAIN[given].variant_type == wanted):
            return value
        if wanted == FLOAT and given is int:
            return float(value)
        if wanted == INT and given is float and value.is_integer() and abs(value) < 2**63:
            return int(value)
        if wanted in (ARRAY, PACKED_STRING_ARRAY) and given is list:
            item = self.item or _ANY
            return [item.convert(f"{name}[{index}]", each) for index, each in enumerate(value)]
        if wanted == DICTIONARY and given is dict:
            return self._convert_entries(name, value)
        if wanted == OBJECT and (value is None or self._is_instance(value)):
            return value
        if given is Value and value.variant_type == wanted:
            return value
        raise RefusedError(f"{name} is {_show(value)}. Use a value of type {self.name}.")

    def _convert_entries(self, name: str, entries: dict[object, object]) -> dict[object, object]:
        if self.item is None:
            return entries
        return {
            _PLAIN[str].convert(f"a key of {name}", key): self.item.convert(
                f"{name}[{key!r}]", each
            )
            for key, each in entries.items()
        }

    def _is_instance(self, value: object) -> bool:
        return isinstance(value, Object) and value.is_alive() and value.call("is_class", self.name)


def _show(value: object) -> str:
    if isinstance(value, (list, dict)):
        return "an Array" if isinstance(value, list) else "a Dictionary"
    if isinstance(value, Object) and value.is_alive():
        return f"a {value.call('get_class')}"
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    return repr(value[:60] if isinstance(value, str) else value)


VOID = GodotType(NIL, "void")
_ANY = GodotType(NIL, "Variant", usage=_USAGE_ANY_TYPE)
_PLAIN: dict[object, GodotType] = {
    bool: GodotType(BOOL, "bool"),
    int: GodotType(INT, "int"),
    float: GodotType(FLOAT, "float"),
    str: GodotType(STRING, "String"),
}


class _HasDictionary(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


AsDictionary = Annotated[_HasDictionary, GodotType(DICTIONARY, "Dictionary")]
AnyNode = Annotated[Object | None, GodotType(OBJECT, "Node", hint=(_HINT_NODE, "Node"))]
Error = Annotated[int, GodotType(INT, "Error", usage=_USAGE_ENUM)]
Signal = Annotated[Value, GodotType(SIGNAL, "Signal")]
Vector2 = Annotated[Value, GodotType(VECTOR2, "Vector2")]
Vector3 = Annotated[Value, GodotType(VECTOR3, "Vector3")]


@cache
def godot_type(annotation: Any) -> GodotType:
    """Reads an annotation.

    `tuple[str, ...]` is a PackedStringArray, `tuple[SomeResource, ...]` a typed Array and
    `dict[str, float]` a typed Dictionary. Other lists and dicts are untyped; `object` is Variant.
    """
    if annotation in _PLAIN:
        return _PLAIN[annotation]
    if annotation is None:
        return VOID
    if annotation is object:
        return _ANY
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated and isinstance(parts[1], GodotType):
        return parts[1]
    if len(parts) == 2 and parts[1] is type(None):
        return godot_type(parts[0])
    if origin is tuple:
        return _typed_array(godot_type(parts[0]))
    if origin is list:
        return GodotType(ARRAY, "Array")
    if origin is dict:
        return _dictionary(parts[1])
    if isinstance(annotation, type) and issubclass(annotation, Object):
        return _object_type(annotation)
    raise TypeError(f"{annotation!r} has no engine type")


def _typed_array(item: GodotType) -> GodotType:
    if item.variant_type == STRING:
        return GodotType(PACKED_STRING_ARRAY, "PackedStringArray", item=item)
    return GodotType(ARRAY, f"Array[{item.name}]", hint=(_HINT_ARRAY, item.name), item=item)


def _dictionary(item_annotation: object) -> GodotType:
    item = _PLAIN.get(item_annotation)
    if item is None:
        return GodotType(DICTIONARY, "Dictionary")
    hint = _HINT_DICTIONARY, f"String;{item.name}"
    return GodotType(DICTIONARY, f"Dictionary[String, {item.name}]", hint=hint, item=item)


def _object_type(cls: Any) -> GodotType:
    name = cls.__name__
    hint = {"Resource": (_HINT_RESOURCE, name), "Node": (_HINT_NODE, name)}
    is_reference = cls.engine_class != "Node"
    return GodotType(
        OBJECT, name, hint=hint.get(cls.engine_class, NO_HINT), is_reference=is_reference
    )
