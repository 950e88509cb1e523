"""Getting a character's reply from an OpenAI-compatible server. The caller does the networking."""

from .turn import ChatTurn

__all__ = ["ChatTurn"]
