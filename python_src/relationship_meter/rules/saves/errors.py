"""The error that a failed save or load raises."""

from __future__ import annotations

import errno
from typing import Literal

from ..base.errors import RelationshipError

Cause = Literal[
    "bad_path", "missing", "denied", "cannot_read", "cannot_write", "invalid", "newer", "too_large"
]


class SaveError(RelationshipError):
    """A save or load failed, and neither the game nor the old save has changed.

    Attributes:
        cause: "bad_path", "missing", "denied", "cannot_read", "cannot_write", "invalid", "newer"
            or "too_large".
    """

    def __init__(self, message: str, cause: Cause = "invalid") -> None:
        super().__init__(message)
        self.cause: Cause = cause


def failed_save(error: OSError | SaveError, label: str) -> SaveError:
    problem, cause = _explain(error, "cannot_write")
    fix = _fix_for_writing(error) if isinstance(error, OSError) else "Remove some characters."
    message = f"Could not save {label}: {problem} {fix} Any earlier save is unchanged."
    failure = SaveError(message, cause)
    failure.__cause__ = error
    return failure


def failed_load(error: OSError | SaveError, label: str, advice: str) -> SaveError:
    is_missing = isinstance(error, (FileNotFoundError, NotADirectoryError))
    problem, cause = _explain(error, "missing" if is_missing else "cannot_read")
    message = f"Could not load {label}: {problem} Nothing in play has changed. {advice}"
    return SaveError(message.rstrip(), cause)


def _explain(error: OSError | SaveError, otherwise: Cause) -> tuple[str, Cause]:
    if isinstance(error, SaveError):
        return str(error), error.cause
    is_denied = error.errno in (errno.EACCES, errno.EPERM, errno.EROFS)
    return f"{error.strerror or error}.", "denied" if is_denied else otherwise


def _fix_for_writing(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "Free some space, and save again."
    return "Use a file in a folder that can be written."
