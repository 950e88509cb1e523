"""Gives background saves a slice of each frame. A frame with no save to do calls nothing."""

from gdbind import connect_once
from relationship_meter.nodes.game import game


class _Slices:
    _awaits_frame = False

    def keep_going(self) -> None:
        autoload = game.autoload
        if not (autoload and autoload.call("is_inside_tree")):  # No frame may ever come.
            _finish_all()
        elif not self._awaits_frame:
            self._awaits_frame = True
            # This signal also fires while the tree is paused.
            connect_once(autoload.call("get_tree"), "process_frame", self._on_frame, autoload)

    def finish(self) -> None:
        if self._awaits_frame:
            _finish_all()

    def _on_frame(self) -> None:
        from relationship_meter.rules.saves import background

        try:
            background.advance_oldest(game.registry)
        finally:
            self._awaits_frame = False
            if background.has_any(game.registry):
                self.keep_going()


def _finish_all() -> None:
    from relationship_meter.rules.saves import background

    background.finish_all(game.registry)


slices = _Slices()
