"""Taking a model's thoughts, tagged calls and template markers out of text, as it arrives."""

from __future__ import annotations

from .markers import BROKEN_OFF, MARKER, UNFINISHED, Role, meaning

_FINAL = "final"


class MarkerFilter:
    """Returns the text that is outside every hidden block. It may be fed in any pieces."""

    def __init__(self) -> None:
        # How often all that was returned so far has proved to be a thought.
        self.restarts: int = 0
        self.has_thought: bool = False
        self.has_call: bool = False
        # Some templates open the thought in the prompt, so that only its end is ever sent.
        self.has_unopened_thought: bool = False
        # The role and name of the hidden block that the text is in, and how often it was opened.
        self._block: tuple[Role, str] | None = None
        self._depth: int = 0
        self._channel: str = ""
        self._output: list[str] = []
        # By name, where in `_output` a thought would begin if its closing marker still came.
        self._possible_thoughts: dict[str, int] = {}
        # By name, whether the opening of a wrapper was shown.
        self._wrappers: dict[str, bool] = {}
        self._is_line_blank: bool = True
        self._unfinished: str = ""

    def feed(self, more: str, is_last: bool = False) -> str:
        text, self._unfinished = self._unfinished + more, ""
        unfinished = UNFINISHED.search(text)
        if unfinished and (not is_last or BROKEN_OFF.fullmatch(unfinished[0])):
            text, self._unfinished = text[: unfinished.start()], unfinished[0]
        position = 0
        for found in MARKER.finditer(text):
            self._add(text[position : found.start()])
            self._read_marker(found[0])
            position = found.end()
        self._add(text[position:])
        if self._possible_thoughts and not is_last:
            return ""
        output, self._output = self._output, []
        return "".join(output)

    def _add(self, text: str) -> None:
        if self._block is None and text:
            self._output.append(text)
            _, line_break, line = text.rpartition("\n")
            self._is_line_blank = (self._is_line_blank or bool(line_break)) and not line.strip()
        elif self._block == (Role.CHANNEL, ""):
            self._channel = (self._channel + text)[: len(_FINAL)]

    def _read_marker(self, marker: str) -> None:
        role, name, closes = meaning(marker)
        if role is Role.CHANNEL:
            self._block, self._channel = (role, ""), ""
        elif role is Role.FINAL or (role is Role.MESSAGE and self._channel == _FINAL):
            self.has_unopened_thought |= role is Role.FINAL
            self._restart()
        elif self._block is not None:
            self._read_in_block(self._block, role, name, closes)
        elif closes and name in self._possible_thoughts:
            self._drop_possible_thought(name)
        elif role is Role.THOUGHT and closes:
            self._end_unopened_thought()
        elif role is Role.END_OF_TURN or (marker == "</s>" and name not in self._wrappers):
            self._block = (Role.END_OF_TURN, "")
        elif role in (Role.THOUGHT, Role.CALL) and not closes:
            self._block, self._depth = (role, name), 1
            self.has_call |= role is Role.CALL
        elif role is Role.WRAPPER:
            if not closes:
                self._wrappers[name] = not self._is_line_blank
            self._add(marker if self._wrappers.get(name, True) else "")
        elif role in (Role.SPEECH, Role.THOUGHT_IF_CLOSED, Role.THOUGHT_IF_APART):
            is_apart = role is Role.THOUGHT_IF_APART and self._is_line_blank
            if not closes and (role is Role.THOUGHT_IF_CLOSED or is_apart):
                self._possible_thoughts.setdefault(name, len(self._output))
            self._add(marker)

    def _read_in_block(self, block: tuple[Role, str], role: Role, name: str, closes: bool) -> None:
        if name and name == block[1]:
            self._depth += -1 if closes else 1
            if closes:
                self._block = None
                self.has_thought |= block[0] is Role.THOUGHT
                # The second opening may have been nested, or only mentioned.
                if self._depth:
                    self._possible_thoughts.setdefault(name, len(self._output))
        elif role is Role.THOUGHT and closes and block[0] in (Role.CALL, Role.END_OF_TURN):
            self._end_unopened_thought()  # The thought only mentioned the other marker.

    def _drop_possible_thought(self, name: str) -> None:
        start = self._possible_thoughts[name]
        del self._output[start:]
        self._possible_thoughts = {
            other: place for other, place in self._possible_thoughts.items() if place < start
        }
        self._is_line_blank = True

    def _end_unopened_thought(self) -> None:
        self.has_unopened_thought |= not self.has_thought
        self._restart()

    def _restart(self) -> None:
        self.restarts += 1
        self._block, self._channel = None, ""
        self._output, self._possible_thoughts, self._wrappers = [], {}, {}
        self.has_thought = self._is_line_blank = True
