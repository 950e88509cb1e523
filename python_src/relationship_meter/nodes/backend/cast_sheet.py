"""The autoload's `load_cast`, and what the editor asks about a cast sheet."""

from typing import Any

from gdbind import Error, method
from relationship_meter.nodes.backend import project_files
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.game import game
from relationship_meter.nodes.save_outcome import OK, outcome
from relationship_meter.rules.base.errors import RelationshipError


class CastSheet(BackendBase):
    @method(fallback=outcome.failed)
    def load_cast(self, path: str) -> Error:
        outcome.begin()
        game.world.load_cast(path)
        return OK

    @method
    def describe_cast(self, path: str, days_per_year: int) -> dict[str, Any]:
        """The sheet's cells, characters, findings and files, for the editor. It declares nobody."""
        from relationship_meter.rules.cast import files, outline

        used: dict[str, None] = {}

        def read(file: str) -> bytes:
            used[file] = None
            return project_files.read(file)

        try:
            found = outline.outline(files.open_sheet(path, read, days_per_year))
        except RelationshipError as error:
            found = outline.unopened(str(error))
        return {**found, "files": list(used)}
