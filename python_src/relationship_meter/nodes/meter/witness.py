"""Who is near enough to see a deed. The rules decide what they make of it."""

from gdbind import Node, Object, Value, defer, is_editor, log_warning, notification
from relationship_meter.nodes.game import game
from relationship_meter.nodes.meter.view import View, views_of
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.runtime import meters
from relationship_meter.rules.runtime.character import Link

_PLACED_CLASSES = ("Node2D", "Node3D", "Control")

# The meters in the tree that have a witness_radius, their own or a declared one.
_watchers: dict["Witness", float] = {}


class Witness(View):
    _body: Object | None = None
    """The nearest ancestor that has a position, once it has been looked for."""

    _is_told_blind = False

    def _find_body(self) -> Object | None:
        if self._body is None:
            ancestor = self.call("get_parent")
            while ancestor and not any(ancestor.call("is_class", c) for c in _PLACED_CLASSES):
                # Above the edited scene's viewport are the editor's own controls.
                is_top = is_editor() and ancestor.call("is_class", "Viewport")
                ancestor = None if is_top else ancestor.call("get_parent")
            self._body = ancestor
        return self._body

    def _position(self) -> Value | None:
        body = (self._body or self._find_body()) if self._in_tree else None
        return body.call("get_global_position") if body else None

    def _sight_problem(self) -> str:
        if self.witness_radius <= 0 or not self._in_tree or self._find_body():
            return ""
        return (
            "witness_radius is set, but the meter has no position to see from. Put it under a "
            "Node2D, Node3D or Control, or set witness_radius to 0."
        )

    def _warn_if_blind(self) -> None:
        if not self._is_told_blind and (problem := self._sight_problem()):
            self._is_told_blind = True
            log_warning(f"{self._label()}: {problem}")

    def _sees(self, places: list[Value], radius: float) -> bool:
        here = self._position()
        if here is not None:
            for place in places:
                is_comparable = place.variant_type == here.variant_type
                if is_comparable and here.call("distance_to", place) <= radius:
                    return True
        return False

    def _update_watch(self) -> None:
        radius = self.witness_radius
        if self._id and self.sets_rules:
            radius = meters.sight_of(game.registry, self._id, self.target_id, radius)
        if self._in_tree and radius > 0 and not is_editor():
            if self not in _watchers:
                defer(self._warn_if_blind, self)
            _watchers[self] = radius
            game.registry.find_witnesses = _find_witnesses
        elif _watchers.pop(self, None) and not _watchers:
            game.registry.find_witnesses = None

    def look_again(self) -> None:
        self._update_watch()
        super().look_again()

    @notification(Node.EXIT_TREE)
    def _exit_tree(self) -> None:
        self._in_tree = False
        if self._body:
            self._body = None
        if self in _watchers:
            self._update_watch()


def _find_witnesses(link: Link) -> list[Link]:
    """A meter places its character for every target."""
    pairs = link.character.pairs.values() if link.character_id else [link]
    views = [view for each in pairs if each.listeners for view in views_of(each)]
    positions = (view._position() for view in views if isinstance(view, Witness))
    places = [position for position in positions if position is not None]
    witnesses: list[Link] = []
    for watcher, radius in _watchers.copy().items() if places else ():
        if watcher._sees(places, radius):
            try:
                witnesses.append(watcher._use()._link)
            except RelationshipError:
                continue  # A broken meter reports itself, and must not stop another's deed.
    return witnesses
