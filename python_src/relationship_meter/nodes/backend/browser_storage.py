"""Stores a page's user:// in the browser, and tells when a save is really there."""

from collections.abc import Callable

from gdbind import connect_once, log_warning, singleton
from relationship_meter.nodes.backend.browser_script import INSTALL

_NO_SCRIPT = (
    "Relationships: this page does not let the addon run JavaScript, so a second tab can overwrite "
    "this one's saves, and save_finished comes before a save is stored. Allow 'unsafe-eval' in its "
    "Content-Security-Policy, and use a web template built without the Closure compiler."
)


class _BrowserStorage:
    def __init__(self) -> None:
        self._is_installed = False
        # What to call for each save that is still being stored, oldest first.
        self._waiting: list[Callable[[str], None]] = []

    def start(self) -> None:
        """Call it as the game starts: a tab that never saves could still wipe another's save."""
        system = singleton("OS")
        if self._is_installed or not system.call("is_userfs_persistent"):
            return
        folder = _quoted(system.call("get_user_data_dir"))
        self._is_installed = bool(_run(f"({INSTALL})({folder})"))
        if not self._is_installed:
            log_warning(_NO_SCRIPT)

    def store(self, file: str, when_done: Callable[[str], None]) -> None:
        """Calls `when_done` in a later frame with "", or with the browser's reason for failing."""
        if not self._is_installed:
            singleton("JavaScriptBridge").call("force_fs_sync")
            when_done("")
            return
        _run(f"IDBFS.relationshipMeter.store({_quoted(file)})")
        self._waiting.append(when_done)
        if len(self._waiting) == 1:
            self._ask_next_frame()

    # Asking each frame, and not a callback, keeps the game's code from running after it has quit.
    def _ask_next_frame(self) -> None:
        tree = singleton("Engine").call("get_main_loop")
        connect_once(tree, "process_frame", self._ask, tree)

    def _ask(self) -> None:
        outcome = _run("IDBFS.relationshipMeter.nextOutcome()")
        when_done = None if outcome is None else self._waiting.pop(0)
        if self._waiting:
            self._ask_next_frame()
        if when_done is not None:
            when_done(str(outcome))


def _run(code: str) -> object:
    return singleton("JavaScriptBridge").call("eval", code)


def _quoted(text: str) -> str:
    import json

    return json.dumps(text)


browser_storage = _BrowserStorage()
