"""The base of the immutable records: profiles and their parts, personalities and settings.

It does the work of a frozen dataclass, which is too slow to import when a game starts. It reads
annotations at run time, so neither it nor its subclasses can be compiled.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, Self, dataclass_transform

from . import inputs
from .errors import RelationshipError, show, unknown_name

_RECORD_TYPES: dict[str, type[Record]] = {}
_PLAIN_KINDS = {each: each for each in ("float", "int", "bool", "str")}
_PLAIN_KINDS["Mapping[str, float]"] = "amounts"


class Amounts(Mapping[str, float]):
    """An immutable, hashable mapping from names to numbers."""

    __slots__ = ("_items",)

    def __init__(self, items: Mapping[str, float] | None = None) -> None:
        self._items = dict(items or {})

    def __getitem__(self, key: str) -> float:
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)


NO_AMOUNTS = Amounts()
"""A record's every empty mapping is this one, which is quick to test for."""


class Field:
    """What one field of a record holds, for whoever checks, saves, shows or reads it."""

    def __init__(self, annotation: str) -> None:
        self.kind = "record"
        """One of "float", "int", "bool", "str", "amounts", "list" or "record"."""
        self._inner = annotation.removesuffix(" | None")
        self.is_optional = self._inner != annotation
        if annotation in _PLAIN_KINDS:
            self.kind = _PLAIN_KINDS[annotation]
        elif annotation.startswith("Sequence["):
            self.kind, self._inner = "list", annotation[len("Sequence[") : -1]

    @cached_property
    def member(self) -> Field:
        """What a list holds."""
        return Field(self._inner)

    @property
    def record(self) -> type[Record]:
        return _RECORD_TYPES[self._inner]


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Record:
    """Keyword-constructed, type-checked, immutable and hashable.

    A field is a float, int, bool, str, `Sequence[str]`, `Mapping[str, float]`, a sequence of
    records or an optional record. Sequences are kept as tuples. Floats are rounded to millionths,
    so a record is equal to itself after a trip through any save format.
    """

    FIELDS: ClassVar[dict[str, Field]] = {}
    """Each field, in order. The class attribute of that name is its default."""

    def __init_subclass__(cls) -> None:
        cls.FIELDS = cls.FIELDS | {name: Field(text) for name, text in cls.__annotations__.items()}
        _RECORD_TYPES.setdefault(cls.__name__, cls)

    def __init__(self, **fields: object) -> None:
        self._fill(fields)

    def _fill(self, fields: Mapping[str, object]) -> None:
        for field, value in fields.items():
            self.__dict__[field] = self.clean(field, value)
        self._check()

    def _check(self) -> None:
        """Refuse values that have the right types but make no sense."""

    @classmethod
    def clean(cls, field: str, value: object) -> Any:
        """Check one field's type, and return the value as the record would keep it."""
        kind = cls.FIELDS.get(field)
        if kind is None:
            raise RelationshipError(unknown_name(f"{cls.__name__} field", field, cls.FIELDS))
        return _clean(kind, value, f"{cls.__name__}.{field}")

    def replace(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return type(self)(**{**self._fields(), **changes})

    def to_dict(self) -> dict[str, Any]:
        """Every field, as JSON-safe data."""
        return {field: _plain(value) for field, value in self._fields().items()}

    @classmethod
    def from_dict(cls, data: Mapping[str, object]) -> Self:
        """Build one from plain data. Missing fields take their defaults."""
        record = cls.__new__(cls)
        record._fill(inputs.mapping(data, cls.__name__))
        return record

    @classmethod
    def field_docs(cls) -> dict[str, str]:
        """Each field's description, from the `Attributes:` section of the class docstring."""
        docs: dict[str, str] = {}
        field = ""
        for line in (cls.__doc__ or "").partition("Attributes:")[2].splitlines():
            head, colon, rest = line.strip().partition(": ")
            if colon and head in cls.FIELDS and head not in docs:
                field = head
                docs[field] = rest
            elif field and line.strip():
                docs[field] += " " + line.strip()
        return docs

    def _fields(self) -> dict[str, object]:
        return {field: getattr(self, field) for field in self.FIELDS}

    def __setattr__(self, field: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is immutable. Use replace({field}=...).")

    def __delattr__(self, field: str) -> None:
        self.__setattr__(field, None)

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        if not isinstance(other, Record) or type(other) is not type(self):
            return False
        return hash(self) == hash(other) and self._values == other._values

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self._values)

    @property
    def _values(self) -> tuple[object, ...]:
        return tuple([getattr(self, field) for field in self.FIELDS])

    def __reduce__(self) -> tuple[object, ...]:
        # The cached hash must not travel: string hashes differ between processes.
        return type(self).from_dict, (self.to_dict(),)

    def __repr__(self) -> str:
        cls = type(self)
        changed = (f"{k}={v!r}" for k, v in self._fields().items() if v != getattr(cls, k))
        return f"{cls.__name__}({', '.join(changed)})"


def _clean(field: Field, value: object, where: str) -> object:
    kind = field.kind
    if kind == "float":
        return round(inputs.number(value, where), 6)
    if kind == "int":
        return inputs.whole(value, where)
    if kind == "bool":
        return inputs.flag(value, where)
    if kind == "str":
        return inputs.text(value, where)
    if kind == "amounts":
        amounts = {key: round(n, 6) for key, n in inputs.amounts(value, where).items()}
        return Amounts(amounts) if amounts else NO_AMOUNTS
    if kind == "list":
        members = enumerate(inputs.items(value, where))
        return tuple(_clean(field.member, each, f"{where}[{index}]") for index, each in members)
    if value is None and field.is_optional:
        return None
    return _clean_record(field.record, value, where)


def _clean_record(cls: type[Record], value: object, where: str) -> Record:
    if isinstance(value, cls):
        return value
    if not isinstance(value, Mapping):
        raise RelationshipError(f"{where} is {show(value)}. Use a {cls.__name__}.")
    try:
        return cls.from_dict(value)
    except RelationshipError as error:
        raise RelationshipError(f"In {where}: {error}") from None


def _plain(value: object) -> object:
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return dict(value) if isinstance(value, Amounts) else value
