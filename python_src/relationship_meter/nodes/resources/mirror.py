"""A resource whose properties mirror the fields of one of the rules' records."""

from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any, ClassVar, Generic, TypeVar

from gdbind import (
    MULTILINE,
    Hint,
    Object,
    Resource,
    Value,
    defer,
    export,
    is_editor,
    is_main_thread,
    method,
    notification,
)
from gdbind.hints import NO_HINT
from gdbind.types import DICTIONARY, OBJECT
from relationship_meter.nodes.refusals import ReportsRefusals
from relationship_meter.nodes.resources.editing import PartEditing
from relationship_meter.nodes.resources.edits import edits
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.base.record import Field, Record

_Record = TypeVar("_Record", bound=Record)

_ANNOTATIONS: dict[str, Any] = {
    "bool": bool,
    "int": int,
    "float": float,
    "str": str,
    "amounts": dict[str, float],
}
_PROSE_FIELDS = ("description", "guidance", "forbids")


class Mirror(ReportsRefusals, PartEditing, Generic[_Record]):
    """Takes its fields, defaults and tooltips from a record class, so each is written once.

    A subclass passes these keywords:
    - `record`: the record class.
    - `hints`: how the Inspector edits each field.
    - `groups`: the Inspector's groups, each keyed by its first field.
    - `needs`: for each field that starts hidden, the field that must be set to show it.
    """

    notes_every_set = False
    _record_class: ClassVar[type[Any]]
    _read_fields: ClassVar["attrgetter[Any]"]
    _amount_fields: ClassVar[list[str]]
    _part_fields: ClassVar[list[str]]
    _link_fields: ClassVar[list[str]]
    """The fields that hold a single resource, such as `inherits`."""
    _record: _Record | None = None
    _problem = ""
    _is_read = False
    """Whether the rules have read this resource. Edits before that need not be tracked."""
    _exposed: tuple[str, ...] = ()
    """The fields whose array or dictionary a script has read, and so can edit in place."""

    def __init_subclass__(
        cls,
        record: type[Record],
        hints: Mapping[str, Hint] | None = None,
        groups: Mapping[str, str] | None = None,
        needs: Mapping[str, str] | None = None,
    ) -> None:
        super().__init_subclass__()
        cls._record_class, cls._needs = record, needs or {}
        _ANNOTATIONS[record.__name__] = cls
        docs, group_of = record.field_docs(), _groups_by_field(record, groups or {})
        for field, group in group_of.items():
            kind = record.FIELDS[field]
            hint = (hints or {}).get(field, MULTILINE if field in _PROSE_FIELDS else NO_HINT)
            default = {} if kind.kind == "amounts" else getattr(record, field)
            declared = export(default, docs[field], hint=hint, group=group)
            cls.__annotations__[field] = _annotation(kind)
            setattr(cls, field, declared)
            declared.__set_name__(cls, field)
        types = {field: getattr(cls, field).godot_type for field in group_of}
        cls._read_fields = attrgetter(*types)
        cls._amount_fields = [f for f, each in types.items() if each.variant_type == DICTIONARY]
        cls._part_fields = [f for f, each in types.items() if each.item and each.item.class_name]
        cls._link_fields = [f for f, each in types.items() if each.variant_type == OBJECT]

    @method
    def get_problem(self) -> str:
        """Says why this resource is invalid, naming the field and the fix. If it is valid, this
        lists each value that has no effect, one on each line. It is empty if nothing is wrong."""
        from relationship_meter.rules.advice import advise_record

        self._apply_edits()
        return self._problem or "\n".join(advise_record(self.record()))

    @method
    def to_dict(self) -> dict[str, object]:
        """Returns every property and part as plain data, which Python's `from_dict` can read."""
        self._apply_edits()
        return self.record().to_dict()

    def record(self) -> _Record:
        """The resource as an immutable record. Raises RelationshipError if it is invalid."""
        if not self._is_read:
            self.reread()
        if self._record is None:
            raise RelationshipError(self._problem)
        return self._record

    def reread(self) -> bool:
        if not self.is_alive():
            return False
        if not self._is_read:
            self._is_read = True
            if self._exposed:
                edits.expose(self)
        record, problem = None, ""
        try:
            record = self._build(self._read_values())
        except RelationshipError as error:
            problem = str(error)
        if (record, problem) == (self._record, self._problem):
            return False  # The old record stays, so that others can compare it by identity.
        self._record, self._problem = record, problem
        return True

    def exposed_containers(self) -> list[Value]:
        return [self.exports[name].container_of(self) for name in self._exposed]

    def _apply_edits(self) -> None:
        edits.check_resource(self)
        edits.review()
        if not self._is_read:
            self.reread()

    @classmethod
    @lru_cache(maxsize=1024)
    def _build(cls, values: tuple[Any, ...]) -> Any:
        """Cached, so that copies of a resource are checked once and share one record."""
        fields = dict(zip(cls.exports, values, strict=True))
        return cls._record_class(**fields | {f: dict(fields[f]) for f in cls._amount_fields})

    def _read_values(self) -> tuple[object, ...]:
        """Each field's value, in a form that can be hashed."""
        values = dict(zip(self.exports, self._read_fields(self), strict=True))
        for field in self._amount_fields:
            values[field] = tuple(values[field].items())
        if self._part_fields or self._link_fields:
            parts = (part for field in self._part_fields for part in values[field])
            edits.follow(self, *parts, *(values[field] for field in self._link_fields))
            for field in self._link_fields:
                values[field] = values[field] and values[field].record()
            for field in self._part_fields:
                values[field] = self._read_parts(field, values[field])
        return tuple(values.values())

    def _read_parts(self, field: str, parts: "tuple[Mirror[Record], ...]") -> tuple[Record, ...]:
        if not all(parts):
            index = [bool(part) for part in parts].index(False)
            item_type = self.exports[field].godot_type.item
            raise RelationshipError(
                f"{self._record_class.__name__}.{field}[{index}] is empty. "
                f"Put a {item_type and item_type.name} there, or remove the entry."
            )
        return tuple([part.record() for part in parts])

    def _check_property(self, name: str, value: object) -> None:
        """Refuses a resource that refers back to this one, since a cycle is never freed."""
        linked: Any = value.python_half() if isinstance(value, Object) else None
        while linked is not None:
            if linked is self:
                raise RelationshipError(
                    f"{name} would lead back to this resource. Choose one that does not use it."
                )
            linked = getattr(linked, name)

    def _property_changed(self, name: str) -> None:
        if self._is_read:
            edits.mark_dirty(self)
        if is_editor():
            self._adopt_parts(name)
            self._show_change(name)
        self.call("emit_changed")

    def _property_exposed(self, name: str) -> None:
        if is_editor():
            self._adopt_parts(name)
        if name not in self._exposed:
            self._exposed += (name,)
            if self._is_read:
                edits.expose(self)
        if self._is_read:
            edits.check_soon(self)

    def _property_renewed(self, name: str) -> None:
        """Stops watching a container that was replaced. Godot's loader reads and replaces each."""
        if name in self._exposed:
            self._exposed = tuple(each for each in self._exposed if each != name)
            if self._is_read:
                edits.expose(self)

    def _resource_edited(self) -> None:
        edits.mark_dirty(self)

    @notification(Resource.PREDELETE)
    def _end(self) -> None:
        if not self._is_read:
            return
        if is_main_thread():
            edits.forget(self)
        else:
            defer(lambda: edits.forget(self))


def _groups_by_field(record: type[Record], starts: Mapping[str, str]) -> dict[str, str]:
    """Each field's group, in the Inspector's order: ungrouped fields first, then each group."""
    group, fields = "", {"": list[str]()}
    for field in record.FIELDS:
        group = starts.get(field, group)
        fields.setdefault(group, []).append(field)
    return {field: group for group, members in fields.items() for field in members}


def _annotation(field: Field) -> Any:
    if field.kind == "list":
        return tuple.__class_getitem__((_annotation(field.member), ...))
    return _ANNOTATIONS[field.record.__name__ if field.kind == "record" else field.kind]


def to_record(value: object) -> object:
    """The record of one of our resources, as it is now; any other value as it is."""
    if not isinstance(value, Mirror):
        return value
    value._apply_edits()
    return value.record()
