"""How a meter behaves in the Inspector and the scene dock."""

from gdbind import Hint, connect_once, defer, one_of, virtual
from relationship_meter.nodes.meter.mode import MeterMode
from relationship_meter.nodes.meter.view import NOBODY_TO_SHOW
from relationship_meter.nodes.meter.witness import Witness
from relationship_meter.nodes.resources.edits import edits
from relationship_meter.rules.base.errors import RelationshipError

_ALWAYS_SHOWN = ("character_id", "target_id", "sets_rules")
_SHOWN_WITH = {
    "starting_values": "profile",
    "faction_share": "faction",
    "factions": "faction",
    "faction_sway": "faction",
    "witness_takes_sides": "witness_radius",
}
_NO_ID = (
    "With no character_id, the relationship ends with this node, is not saved, and dialogue "
    "cannot read it. Set a name, or {parent} for the parent's name."
)


class MeterEditing(Witness, MeterMode):
    _layout: object = None

    @virtual
    def _get_configuration_warnings(self) -> tuple[str, ...]:
        if self.sets_rules:
            found = [*self._id_warnings(), *self._rule_warnings()]
        else:
            found = ["" if self.character_id else NOBODY_TO_SHOW, self._read_only_problem()]
        return tuple(filter(None, (*found, self._sight_problem())))

    def _id_warnings(self) -> list[str]:
        if not self.character_id:
            return [_NO_ID]
        twins = [each for each in _scene.namesakes(self) if each is not self and each._is_saved()]
        if not twins:
            return []
        path = self.call("get_path_to", twins[0]).call("get_concatenated_names")
        return [
            f"The meter {path} also has the id {self._resolve_id()!r}, so the two are one "
            "character. Change one's character_id, or turn off its sets_rules."
        ]

    def _is_saved(self) -> bool:
        """False for a meter that a tool script made for itself, as a gauge does for its preview."""
        root = self.call("get_tree").call("get_edited_scene_root")
        return bool(self.call("get_owner")) or (bool(root) and root.python_half() is self)

    def _rule_warnings(self) -> list[str]:
        from relationship_meter.rules.advice import advise

        edits.review()
        try:
            settings, mended = self._read_settings()
        except RelationshipError as error:
            return [str(error)]
        return [mended] if mended else advise(settings, self._resolve_id())

    def _is_shown(self, name: str) -> bool:
        """A field that is set is always there, since it may have a warning and need reverting."""
        if name in _ALWAYS_SHOWN or self._is_set(name):
            return True
        if not self.sets_rules:
            return False
        if name == "mode":
            return bool(self._mode_names())
        if name in _SHOWN_WITH:
            return self._is_set(_SHOWN_WITH[name])
        return (
            self.profile is None
            or name == "starting_value"
            or self.exports[name].group != "Classic Rules"
        )

    def _hint_for(self, name: str) -> Hint | None:
        return one_of(*self._mode_names(), or_other=True) if name == "mode" else None

    def _show_soon(self) -> None:
        if self._in_tree:
            _scene.note(self)

    def _show_changes(self) -> None:
        layout = [self._is_shown(name) for name in self.exports]
        if layout != self._layout:
            self._layout = layout
            self.call("notify_property_list_changed")
        self.call("update_configuration_warnings")
        self.emit("rules_changed", ())


class _EditedScene:
    """The meters open in the editor. One's id decides another's warning: all refresh at once."""

    def __init__(self) -> None:
        self._meters: dict[MeterEditing, None] = {}
        self._by_name: dict[object, list[MeterEditing]] | None = None
        self._is_scheduled = False

    def note(self, meter: MeterEditing) -> None:
        if meter not in self._meters:
            self._meters[meter] = None
            connect_once(meter, "tree_exiting", lambda: self._forget(meter), meter)
        self.refresh_soon()

    def namesakes(self, meter: MeterEditing) -> list[MeterEditing]:
        if self._by_name is None:
            self._by_name = {}
            for each in self._meters:
                if each.sets_rules:
                    self._by_name.setdefault(_full_name(each), []).append(each)
        return self._by_name.get(_full_name(meter), []) if meter in self._meters else []

    def refresh_soon(self) -> None:
        self._by_name = None
        if self._meters and not self._is_scheduled:
            self._is_scheduled = True
            defer(self._refresh)

    def _forget(self, meter: MeterEditing) -> None:
        del self._meters[meter]
        self.refresh_soon()

    def _refresh(self) -> None:
        self._is_scheduled = False
        for meter in list(self._meters):
            if meter.is_alive():
                meter._show_changes()


def _full_name(meter: MeterEditing) -> tuple[str, str]:
    return meter._resolve_id(), meter.target_id


_scene = _EditedScene()
edits.listeners.append(_scene.refresh_soon)
