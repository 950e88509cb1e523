"""The autoload's methods that save and load the world."""

from typing import Any

from gdbind import Error, method, singleton
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.clock.driver import clocks
from relationship_meter.nodes.game import game
from relationship_meter.nodes.save_outcome import OK, outcome
from relationship_meter.rules.saves.errors import SaveError

_SCHEMES = ("user://", "res://")


class Saving(BackendBase):
    @method
    def last_error(self) -> str:
        return outcome.last_error

    @method(fallback=outcome.no_state)
    def save_state(self) -> dict[str, Any]:
        from relationship_meter.rules.saves import documents

        clocks.catch_up()
        game.flush_all()
        outcome.begin()
        return documents.save_world(game.world)

    @method(fallback=outcome.failed)
    def load_state(self, state: object) -> Error:
        from relationship_meter.rules.saves import loading

        game.flush_joined()
        outcome.begin()
        loading.load_world(game.world, state)
        return OK

    @method(fallback=outcome.failed)
    def save_file(self, path: str) -> Error:
        from relationship_meter.rules.saves import files

        if _is_packed(files.check_path(path, _SCHEMES)):
            message = f"Could not save {path}: an exported game cannot write there. Use user://."
            raise SaveError(message, "denied")
        clocks.catch_up()
        game.flush_all()
        outcome.begin()
        files.save_file(game.world, _on_disk(path), path)
        _keep(path)
        return OK

    @method(fallback=outcome.failed)
    def load_file(self, path: str) -> Error:
        from relationship_meter.rules.saves import files

        files.check_path(path, _SCHEMES)
        game.flush_joined()
        outcome.begin()
        if _is_packed(path):
            files.load_content(game.world, _packed_content(path), path)
        else:
            files.load_file(game.world, _on_disk(path), path)
        return OK


def _on_disk(path: str) -> str:
    return str(singleton("ProjectSettings").call("globalize_path", path))


def _keep(path: str) -> None:
    """A page's files are in memory, and Godot stores only those that it knows have changed."""
    system = singleton("OS")
    if not system.call("has_feature", "web"):
        return
    if not _on_disk(path).startswith(_on_disk("user://")):
        reason = "a browser keeps only what is under user://. Save there"
    elif not system.call("is_userfs_persistent"):
        reason = "this browser keeps no files for this site. Allow it to store data, and reload"
    else:
        singleton("JavaScriptBridge").call("force_fs_sync")
        return
    raise SaveError(f"{path} will be lost when the page closes: {reason}.", "cannot_write")


def _is_packed(path: str) -> bool:
    """An exported game, or any that runs from a pack, has no folder for res://."""
    is_exported = singleton("OS").call("has_feature", "template")
    return path.startswith("res://") and (is_exported or not _on_disk("res://"))


def _packed_content(path: str) -> bytes:
    def file_access(function: str) -> Any:
        return singleton("ClassDB").call("class_call_static", "FileAccess", function, path)

    if not file_access("file_exists"):
        raise SaveError(
            f"Could not load {path}: the game has no such file. Add it to the export's filters.",
            "missing",
        )
    return bytes.fromhex(file_access("get_file_as_bytes").call("hex_encode"))
