"""What every save and load reports: an Error, and `last_error`."""

from typing import Any

from gdbind import Bound, RefusedError, is_main_thread
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.saves.errors import Cause, SaveError

OK = 0
_FAILED = 1
_ERR_UNCONFIGURED = 3
_ERR_INVALID_DATA = 30
_ERR_BUSY = 44
_CODES: dict[Cause, int] = {
    "missing": 7,  # ERR_FILE_NOT_FOUND
    "bad_path": 9,  # ERR_FILE_BAD_PATH
    "denied": 10,  # ERR_FILE_NO_PERMISSION
    "cannot_write": 13,  # ERR_FILE_CANT_WRITE
    "cannot_read": 14,  # ERR_FILE_CANT_READ
    "newer": 15,  # ERR_FILE_UNRECOGNIZED
    "invalid": _ERR_INVALID_DATA,
    "too_large": _ERR_INVALID_DATA,
}


class _Outcome:
    """How the last save or load went."""

    last_error = ""

    def begin(self) -> None:
        self.last_error = ""

    def failed(self, _instance: Bound | None, error: BaseException) -> int:
        self.last_error = str(error) or type(error).__name__
        if isinstance(error, SaveError):
            return _CODES[error.cause]
        if isinstance(error, RefusedError):  # The binding refused the thread or the value.
            return _ERR_INVALID_DATA if is_main_thread() else _ERR_BUSY
        return _ERR_UNCONFIGURED if isinstance(error, RelationshipError) else _FAILED

    def no_state(self, instance: Bound, error: BaseException) -> dict[str, Any]:
        self.failed(instance, error)
        return {}


outcome = _Outcome()
