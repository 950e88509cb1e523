"""A resource whose properties mirror the fields of one of the rules' records."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from gdbind import MULTILINE, Hint, export, is_editor, method
from gdbind.hints import NO_HINT
from relationship_meter.nodes.refusals import SpeaksForRules
from relationship_meter.nodes.resources.editing import PartEditing
from relationship_meter.nodes.resources.edits import edits
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.base.record import Record

_Record = TypeVar("_Record", bound=Record)

_ANNOTATIONS: dict[str, Any] = {
    "bool": bool,
    "int": int,
    "float": float,
    "str": str,
    "Sequence[str]": tuple[str, ...],
    "Mapping[str, float]": dict[str, float],
}
_PROSE_FIELDS = ("description", "guidance", "forbids")


class Mirror(SpeaksForRules, PartEditing, Generic[_Record]):
    """Fields, defaults and tooltips come from the record, so each is written once.

    A subclass names its `record`, the `hints` of its fields, and the `groups` of the Inspector,
    each by its first field. `needs` hides a field until another is set.
    """

    _record_class: ClassVar[type[Any]]
    _record: _Record | None = None
    _problem = ""
    _revision = -1

    def __init_subclass__(
        cls,
        record: type[Record],
        hints: Mapping[str, Hint] | None = None,
        groups: Mapping[str, str] | None = None,
        needs: Mapping[str, str] | None = None,
    ) -> None:
        super().__init_subclass__()
        cls._record_class, cls._needs = record, needs or {}
        _ANNOTATIONS[f"Sequence[{record.__name__}]"] = tuple.__class_getitem__((cls, ...))
        docs, group = record.field_docs(), ""
        for field, kind in record.FIELDS.items():
            group = (groups or {}).get(field, group)
            hint = (hints or {}).get(field, MULTILINE if field in _PROSE_FIELDS else NO_HINT)
            default = {} if kind.startswith("Mapping") else getattr(record, field)
            declared = export(default, docs[field], hint=hint, group=group)
            cls.__annotations__[field] = _ANNOTATIONS[kind]
            setattr(cls, field, declared)
            declared.__set_name__(cls, field)

    @method
    def get_problem(self) -> str:
        """What stops this from being used, with the field and the fix; empty if nothing does."""
        edits.review()
        self._refresh()
        return self._problem

    @method
    def to_dict(self) -> dict[str, object]:
        """Every property, and every part, as the plain data that the Python package reads."""
        edits.review()
        return self.record().to_dict()

    def record(self) -> _Record:
        """The content as the rules take it. Raises RelationshipError if they refuse it."""
        self._refresh()
        if self._record is None:
            raise RelationshipError(self._problem)
        return self._record

    def reread(self) -> bool:
        if not self.is_alive():
            return False
        record, problem = None, ""
        try:
            record = self._record_class(**{field: self._read(field) for field in self.exports})
        except RelationshipError as error:
            problem = str(error)
        self._revision = edits.revision
        if (record, problem) == (self._record, self._problem):
            return False  # The old record stays, so that others can compare it by identity.
        self._record, self._problem = record, problem
        return True

    def _refresh(self) -> None:
        if self._revision != edits.revision:
            self.reread()

    def _read(self, field: str) -> object:
        value = getattr(self, field)
        item_type = self.exports[field].godot_type.item
        if not (item_type and item_type.class_name):
            return value
        if None in value:
            raise RelationshipError(
                f"{self._record_class.__name__}.{field}[{value.index(None)}] is empty. "
                f"Put a {item_type.name} there, or remove the entry."
            )
        return [part.record() for part in value]

    def _property_changed(self, name: str) -> None:
        self._property_lent(name)
        if is_editor():
            self._show_change(name)
        self.call("emit_changed")

    def _property_lent(self, name: str) -> None:
        if is_editor():
            self._adopt_parts(name)
        if self._revision >= 0:
            edits.suspect(self)


def to_record(value: object) -> object:
    """The record of one of our resources; any other value as it is."""
    return value.record() if isinstance(value, Mirror) else value
