"""What earlier turns have shown about one server and model."""

from __future__ import annotations

from typing import Any

from .answer import Answer
from .words import Words


class Habits:
    """Reads and writes the `learned` dictionary, which the caller keeps between turns."""

    def __init__(self, learned: dict[str, Any], options: dict[str, Any]) -> None:
        self._learned: dict[str, Any] = learned
        self._options: dict[str, Any] = options

    @property
    def way(self) -> object:
        """The way of asking that last gave a reply, or None."""
        return self._learned.get("way")

    @property
    def calls_again(self) -> bool:
        """Whether the model calls the tool once more when it is asked for its words."""
        return bool(self._learned.get("calls_again"))

    def note_unopened_thought(self) -> None:
        self._learned["has_unopened_thoughts"] = True

    def note_reply(self, way: str, calls_again: bool | None) -> None:
        """`calls_again` is None if the words came with the call, or there was no call."""
        self._learned["way"], self._learned["options"] = way, self._options
        if calls_again is not None:
            self._learned["calls_again"] = calls_again

    def is_known_speech(self, answer: Answer, way: str, has_called: bool) -> bool:
        """Whether the words so far may be shown, while more of the answer is to come."""
        # A new model that speaks before it calls the tool may never call, and be asked again.
        if isinstance(answer.reader, Words) and not (has_called or self.way):
            return False
        if answer.reader.markers.has_thought:
            return True
        # A thought that only has an end marker reads as speech until that marker comes.
        if self._learned.get("has_unopened_thoughts"):
            return False
        # Another way of asking, or other options, may turn a model's thinking on.
        has_spoken = self.way == way and self._learned.get("options") == self._options
        return has_spoken or answer.message.has_reasoning
