"""The error that a failed save or load raises."""

from __future__ import annotations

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
