"""What a world calls while it is shared over a network. `sync` has the two ends."""

from __future__ import annotations

from typing import Any, Protocol


class Clients(Protocol):
    """A server's clients, who must learn of each change."""

    def follows(self, target_id: str) -> bool:
        """Whether anyone gets the relationships towards this target."""

    def note_pair(self, character_id: str, target_id: str) -> None:
        """Its state or its rules may have changed."""

    def note_character(self, character_id: str) -> None:
        """It may have come, gone or changed."""

    def tell(self, character_id: str, target_id: str, signal: str, arguments: Any) -> None:
        """A relationship's signal was queued."""

    def tell_all(self, signal: str, arguments: Any) -> None:
        """A signal of the whole world was queued."""

    def flush(self) -> None:
        """State is about to be thrown away, so what has happened to it must be written now."""

    def start_over(self) -> None:
        """A reset or load is complete."""


class Server(Protocol):
    """A client's server, which owns the world."""

    def refuse(self) -> None:
        """Raises, unless the connection has just ended."""

    def is_connected(self) -> bool: ...

    def has_sent_world(self) -> bool: ...

    def withholds(self, character_id: str, target_id: str) -> bool:
        """Whether the pair is one that this client does not get."""

    def check_reading(self, character_id: str, target_id: str) -> None:
        """Raises if it `withholds` the pair."""

    def note_declaration(self, character_id: str, settings: Any) -> None: ...

    def has_state(self, character_id: str, target_id: str) -> bool:
        """Whether the server has stored this pair, and sends it."""
