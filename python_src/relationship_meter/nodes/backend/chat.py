"""RelationshipChat's way to the Python ChatTurn. Each chat has an instance of its own."""

from typing import TYPE_CHECKING, Any

from gdbind import Object, method
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.meter.view import View
from relationship_meter.rules.base.errors import RelationshipError

if TYPE_CHECKING:
    from relationship_meter.rules.language.chat import ChatTurn

_Data = dict[str, Any]


class Chat(BackendBase):
    _turn: "ChatTurn"
    _learned: _Data | None = None
    _given_words = ""

    @method
    def chat_options_problem(self, options: _Data) -> str:
        from relationship_meter.rules.language.chat.requests import check_options

        try:
            check_options(options)
        except RelationshipError as error:
            return str(error)
        return ""

    @method
    def chat_begin(self, meter: object, messages: list[Any], settings: _Data) -> _Data:
        """Starts a turn in place of any other, and returns what `chat_end_answer` does."""
        from relationship_meter.rules.language.chat import ChatTurn

        view = meter.python_half() if isinstance(meter, Object) else None
        if not isinstance(view, View):
            raise RelationshipError("Only a meter can chat.")
        self._learned, self._given_words = self._learned or {}, ""
        self._turn = ChatTurn(view._use(), messages, learned=self._learned, **settings)
        return self._outcome()

    @method
    def chat_begin_answer(self, status: int, retry_after: str) -> None:
        self._turn.begin_answer(status, retry_after)

    @method
    def chat_feed(self, hex_digits: str) -> bool:
        """Takes the bytes in hexadecimal, since a piece may end within a UTF-8 character."""
        return self._turn.feed(bytes.fromhex(hex_digits))

    @method
    def chat_has_new_words(self) -> bool:
        """Asked first, so that a long reply is copied into Godot only when it has changed."""
        return self._turn.words != self._given_words

    @method
    def chat_take_words(self) -> str:
        self._given_words = self._turn.words
        return self._given_words

    @method
    def chat_end_answer(self) -> _Data:
        """The next `request` as JSON, a `message` and what was `shown`, or a `kind` of `error`."""
        self._turn.end_answer()
        return self._outcome()

    def _outcome(self) -> _Data:
        import json

        turn = self._turn
        if request := turn.request:
            return {
                "request": json.dumps(request),
                "streams": bool(request.get("stream")),
            }
        if turn.error:
            return {"kind": turn.error_kind, "error": turn.error}
        return {"message": turn.reply, "shown": turn.shown}
