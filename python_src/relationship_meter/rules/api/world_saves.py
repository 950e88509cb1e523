"""The world's methods that keep it and take it back: saves, snapshots and previews."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..base import inputs
from ..base.argument_types import Function, Path
from ..model.receipt import Receipt
from ..runtime import restoring, witnesses
from .world_society import WorldSociety

if TYPE_CHECKING:
    from ..saves.background import BackgroundSave
    from .snapshots import Snapshot


class WorldSaves(WorldSociety):
    __slots__ = ()

    def reset(self) -> None:
        """Starts a new game: all play ends, and the set-up stays. `state_loaded` fires.

        Declared characters and live meters start over, and all other characters are forgotten.

        Autoload: reset.
        """
        witnesses.expect_all(self._registry, False)
        restoring.reset(self._registry)

    def save_state(self) -> dict[str, Any]:
        """The whole world, as a dictionary that survives JSON, a ConfigFile or a resource.

        Autoload: save_state.
        """
        from ..saves import documents

        witnesses.expect_all(self._registry, True)
        return documents.save_world(self._registry)

    def load_state(self, state: object) -> None:
        """Replaces the world with one that `save_state` gave. On an error, nothing changes.

        Autoload: load_state, which returns an Error.
        """
        from ..saves import loading

        witnesses.expect_all(self._registry, False)
        loading.load_world(self._registry, state)

    def save_file(self, path: Path) -> None:
        """Writes the world to a JSON file, atomically, and keeps the previous file as PATH.bak.

        `save_finished` fires once it is really stored.

        Autoload: save_file, which returns an Error.
        """
        from ..saves import files

        witnesses.expect_all(self._registry, True)
        files.save_file(self._registry, path)

    def save_file_in_background(self, path: Path) -> BackgroundSave:
        """As `save_file`, but a few milliseconds at a time, while play goes on.

        The file holds the world as it is at the call. `save_finished` tells how it went. Quitting
        finishes it first, and so does another save to that path, or a load of it.

        Godot does the work by itself, also while the game is paused. In plain Python, call
        `advance()` on the result each frame.

        Autoload: save_file_in_background, which returns an Error.
        """
        from ..saves import files

        witnesses.expect_all(self._registry, True)
        return files.save_file_in_background(self._registry, path)

    def load_file(self, path: Path) -> None:
        """Replaces the world with a file's. On an error, nothing changes.

        Autoload: load_file, which returns an Error.
        """
        from ..saves import files

        witnesses.expect_all(self._registry, False)
        files.load_file(self._registry, path)

    def snapshot(self) -> Snapshot:
        """Remembers the world as it is now, for `restore`. It takes next to no time.

        Hold as many as you like, as for stepping back through dialogue. A snapshot lives in memory
        until you let go of it, and cannot be saved.

        Autoload: snapshot.
        """
        from .snapshots import Snapshot

        witnesses.expect_all(self._registry, True)
        return Snapshot(self._registry)

    def restore(self, snapshot: object) -> None:
        """Puts the world back to a `snapshot`, as loading a save of that moment would.

        Only `state_loaded` fires. Snapshots can be restored in any order, and more than once.

        Autoload: restore.
        """
        from .snapshots import restore_snapshot

        witnesses.expect_all(self._registry, False)
        restore_snapshot(self._registry, snapshot)

    def preview(self, callable: Function) -> list[Receipt]:
        """Runs `callable`, takes back all that it did to the world, and returns its receipts.

        Those of factions and witnesses are among them. No signal fires. What the callable does to
        the rest of your game is not taken back.

        Autoload: preview.
        """
        action = inputs.callback(callable)
        witnesses.expect_all(self._registry, True)
        return restoring.preview(self._registry, action)
