"""Reads the members of `Relationship` and `World` from source: compiled code has no help."""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass

from relationship_meter.cli.console import CommandError
from relationship_meter.rules.model.receipt import Receipt

_FLAT = re.compile(r"\s*^Autoload: (\w+)(, which returns an Error)?\.\Z", re.MULTILINE)
# They have no meaning in Godot.
_LEFT_OUT = ("settings", "profile")


@dataclass(frozen=True)
class Type:
    """`convert` turns an argument into what the rules take, or a result into what the bridge does.

    `empty` is what GDScript gets for no answer.
    """

    python: str
    gdscript: str
    empty: str
    convert: str = "{}"


_FLOAT, _INT = Type("float", "float", "0.0"), Type("int", "int", "0")
_STRING, _BOOL = Type("str", "String", '""'), Type("bool", "bool", "false")
_ARRAY, _DICTIONARY = Type("list[Any]", "Array", "[]"), Type("dict[str, Any]", "Dictionary", "{}")
_VARIANT, _VOID = Type("object", "Variant", "null"), Type("None", "void", "")
RECEIPT = Type("AsDictionary", "Dictionary", "_NOT_RUNNING")
ERROR = Type("Error", "Error", "ERR_UNAVAILABLE")
NAMES = Type("list[Any]", "Array[String]", "[]")

# By the whole annotation, or else by what comes before its `[`.
_ARGUMENTS = {
    "Number": _FLOAT,
    "Whole": _INT,
    "Text": _STRING,
    "Flag": _BOOL,
    "Sequence": _ARRAY,
    "Mapping": _DICTIONARY,
    "Fields": Type("dict[str, Any]", "Dictionary", "{}", "with_records({})"),
    "Path": _STRING,
    "Function": Type("object", "Callable", "Callable()"),
    "object": _VARIANT,
}
_RESULTS = {
    "None": _VOID,
    "Relationship": _VOID,
    "object": _VARIANT,
    "Settings": Type("AsDictionary", "Dictionary", "{}"),
    "Snapshot": Type("object", "RefCounted", "null"),
    "list[str]": NAMES,
    "float": _FLOAT,
    "int": _INT,
    "str": _STRING,
    "bool": _BOOL,
    "list": _ARRAY,
    "dict": _DICTIONARY,
    "Receipt": RECEIPT,
    "Receipt | None": Type("AsDictionary | None", "Dictionary", "{}"),
    "tuple[float, float]": Type("Vector2", "Vector2", "Vector2.ZERO", "vector2(*{})"),
    "tuple[float, float, float]": Type("Vector3", "Vector3", "Vector3.ZERO", "vector3(*{})"),
    "list[tuple[float, float, float]]": Type(
        _ARRAY.python, "Array", "[]", "[vector3(*each) for each in {}]"
    ),
}
SIGNAL_ARGUMENTS = {str: _STRING, float: _FLOAT, int: _INT, bool: _BOOL, Receipt: _DICTIONARY}


@dataclass(frozen=True)
class Argument:
    """`default` is Python's source for it, or empty."""

    name: str
    type: Type
    default: str

    @property
    def is_container(self) -> bool:
        return self.type.gdscript in ("Array", "Dictionary")


OPTIONS = Argument("options", _DICTIONARY, "None")


@dataclass(frozen=True)
class Declaration:
    """`flat_name` is its name on the autoload, or empty."""

    name: str
    help: str
    flat_name: str
    is_property: bool
    arguments: list[Argument]
    has_options: bool
    result: Type

    @property
    def godot_arguments(self) -> list[Argument]:
        return [*self.arguments, OPTIONS] if self.has_options else self.arguments


def read_declarations(sources: Iterable[str], only_flat: bool = False) -> list[Declaration]:
    """Of the first class in each source. A world's member is offered only if it is flat."""
    declared = []
    for source in sources:
        members = next(each for each in ast.parse(source).body if isinstance(each, ast.ClassDef))
        functions = [each for each in members.body if isinstance(each, ast.FunctionDef)]
        declared += [_declaration(each) for each in functions if _is_offered(each, only_flat)]
    return declared


def _is_offered(function: ast.FunctionDef, only_flat: bool) -> bool:
    help = ast.get_docstring(function)
    if only_flat:
        return bool(_FLAT.search(help or ""))
    if function.name.startswith("_") or function.name in _LEFT_OUT:
        return False
    if not help:
        raise CommandError(f"Relationship.{function.name} needs a docstring, which is its help.")
    return True


def _declaration(function: ast.FunctionDef) -> Declaration:
    help = ast.get_docstring(function) or ""
    flat = _FLAT.search(help)
    given, keywords = function.args.args[1:], function.args.kwarg
    defaults = [ast.unparse(each) for each in function.args.defaults]
    defaults = [""] * (len(given) - len(defaults)) + defaults
    return Declaration(
        name=function.name,
        help=_FLAT.sub("", help),
        flat_name=flat[1] if flat else "",
        is_property="property" in map(ast.unparse, function.decorator_list),
        arguments=[
            Argument(
                "id" if each.arg == "character_id" else each.arg,
                _type(function, each.annotation, _ARGUMENTS),
                default,
            )
            for each, default in zip(given, defaults, strict=True)
            if each.arg != "seen_by"  # In Godot it is one of the options.
        ],
        has_options=keywords is not None and keywords.arg == "options",
        result=ERROR if flat and flat[2] else _type(function, function.returns, _RESULTS),
    )


def _type(function: ast.FunctionDef, annotation: ast.expr | None, known: dict[str, Type]) -> Type:
    spelt = ast.unparse(annotation) if annotation else "nothing"
    found = known.get(spelt) or known.get(spelt.partition("[")[0])
    if found is None:
        raise CommandError(
            f"{function.name} is annotated with {spelt}, which has no type in Godot. "
            f"Use one of: {'; '.join(known)}."
        )
    return found
