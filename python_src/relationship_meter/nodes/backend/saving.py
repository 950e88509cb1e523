"""The autoload's methods that save and load the world."""

from typing import Any

from gdbind import Error, log_error, method, singleton
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.backend.save_slices import slices
from relationship_meter.nodes.clock.driver import clocks
from relationship_meter.nodes.game import game
from relationship_meter.nodes.save_outcome import OK, outcome
from relationship_meter.rules.runtime.signals import SAVE_FINISHED, Listener
from relationship_meter.rules.saves.errors import SaveError

_SCHEMES = ("user://", "res://")


class Saving(BackendBase):
    @method
    def last_error(self) -> str:
        return outcome.last_error

    @method
    def start_browser_storage(self) -> None:
        from relationship_meter.nodes.backend.browser_storage import browser_storage

        browser_storage.start()

    @method(fallback=outcome.no_state)
    def save_state(self) -> dict[str, Any]:
        clocks.catch_up()
        outcome.begin()
        return game.world.save_state()

    @method(fallback=outcome.failed)
    def load_state(self, state: object) -> Error:
        outcome.begin()
        game.world.load_state(state)
        return OK

    @method(fallback=outcome.failed)
    def save_file(self, path: str) -> Error:
        from relationship_meter.rules.saves import files

        _prepare_to_save(path)
        try:
            _check_writable(path)
            files.save_file(game.registry, _on_disk(path), path)
            _after_writing(path)
        except SaveError as error:
            announce_saved(path, outcome.failed(self, error))
            raise
        return OK

    @method(fallback=outcome.failed)
    def save_file_in_background(self, path: str) -> Error:
        from relationship_meter.rules.saves import files

        _prepare_to_save(path)
        try:
            _check_writable(path)
            files.save_file_in_background(
                game.registry, _on_disk(path), path, lambda error: _after_background(path, error)
            )
        except SaveError as error:
            announce_saved(path, outcome.failed(self, error))
            raise
        slices.keep_going()
        return OK

    @method
    def finish_saves(self) -> None:
        slices.finish()

    @method(fallback=outcome.failed)
    def load_file(self, path: str) -> Error:
        from relationship_meter.rules.saves import files

        files.check_path(path, _SCHEMES)
        game.flush_joined()
        outcome.begin()
        if _is_packed(path):
            files.load_content(game.registry, _packed_content(path), path)
        else:
            files.load_file(game.registry, _on_disk(path), path)
        return OK


def announce_saved(path: str, error: int) -> None:
    if game.autoload is not None and game.registry.previewed is None:
        game.registry.queue.post([Listener(game.autoload, [])], SAVE_FINISHED, (path, error))
        game.registry.queue.deliver()


def _prepare_to_save(path: str) -> None:
    from relationship_meter.rules.saves import files

    files.check_path(path, _SCHEMES)
    clocks.catch_up()
    game.flush_all()
    outcome.begin()


def _check_writable(path: str) -> None:
    if _is_packed(path):
        reason = "an exported game cannot write there. Use user://"
        raise SaveError(f"Could not save {path}: {reason}.", "denied")


def _after_background(path: str, error: SaveError | None) -> None:
    """The caller has long returned, so a failure is logged here."""
    try:
        if error is not None:
            raise error
        _after_writing(path)
    except SaveError as failure:
        log_error(f"Relationships: {failure}")
        announce_saved(path, outcome.failed(None, failure))


def _after_writing(path: str) -> None:
    """The file is written. Announce it once it is really stored."""
    if not singleton("OS").call("has_feature", "web"):
        announce_saved(path, OK)
        return
    from relationship_meter.nodes.backend.browser_storage import browser_storage

    _check_that_a_browser_keeps(path)
    browser_storage.store(_on_disk(path), lambda problem: _after_storing(path, problem))


def _after_storing(path: str, problem: str) -> None:
    if not problem:
        announce_saved(path, OK)
        return
    reason = f"the browser did not store it ({problem}). Free some space, and save again"
    error = _will_be_lost(path, reason)
    log_error(f"Relationships: {error}")
    announce_saved(path, outcome.failed(None, error))


def _on_disk(path: str) -> str:
    return str(singleton("ProjectSettings").call("globalize_path", path))


def _check_that_a_browser_keeps(path: str) -> None:
    if not _on_disk(path).startswith(_on_disk("user://")):
        raise _will_be_lost(path, "a browser keeps only what is under user://. Save there")
    if not singleton("OS").call("is_userfs_persistent"):
        reason = "this browser keeps no files for this site. Allow it to store data, and reload"
        raise _will_be_lost(path, reason)


def _will_be_lost(path: str, reason: str) -> SaveError:
    return SaveError(f"{path} will be lost when the page closes: {reason}.", "cannot_write")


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
