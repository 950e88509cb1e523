"""What a world calls while it is shared over a network. `sync` has the two ends."""

from __future__ import annotations

from typing import Any, Protocol


class Clients(Protocol):
    """A server's clients, who must learn of each change."""

    def follows(self, target_id: str) -> bool:
        """Whether anyone gets the relationships towards this target."""

    def note(self, link: Any) -> None:
        """Its revision was counted."""

    def tell(self, character_id: str, target_id: str, signal: str, arguments: Any) -> None:
        """A relationship's signal was queued. A private one has no `character_id`."""

    def tell_days(self, days: int) -> None: ...

    def seal(self) -> None:
        """State is about to be thrown away, so what has happened to it must be written now."""

    def start_over(self) -> None:
        """A reset or load is complete."""


class Server(Protocol):
    """A client's server, which owns the world."""

    def refuse(self) -> None:
        """Raises, unless the connection has just ended."""

    def is_connected(self) -> bool: ...

    def has_sent_world(self) -> bool: ...

    def owns(self, link: Any) -> bool:
        """Whether its state and rules are the server's."""

    def withholds(self, character_id: str, target_id: str) -> bool:
        """Whether the pair is one that this client does not get."""

    def check_reading(self, character_id: str, target_id: str) -> None:
        """Raises if it `withholds` the pair."""

    def note_declaration(self, character_id: str, settings: Any) -> None: ...

    def cast(self) -> dict[str, bool]:
        """Each of the server's characters, and whether it has state towards this client."""
