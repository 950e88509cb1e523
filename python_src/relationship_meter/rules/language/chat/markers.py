"""Taking a model's thoughts and its chat template's markers out of text, as the text arrives.

A marker is known by its shape and the words in it, so a new model's usually needs no new entry.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Final

# Every repeat is bounded, which keeps both the search and what is held back short.
_MARKER: Final = re.compile(
    r"<[/|｜]{0,2}[A-Za-z][^<>\n]{0,120}>|\[/?(?:[a-z]{1,20}|[A-Z][A-Z_ ]{1,30})\]|◁/?[a-z]{1,20}▷"
)
_UNFINISHED: Final = re.compile(
    r"(?:<[/|｜]{0,2}(?:[A-Za-z][^<>\n]{0,120})?"
    r"|\[/?(?:[a-z]{1,20}|[A-Z][A-Z_ ]{0,30})?|◁/?[a-z]{0,20})\Z"
)
_BROKEN_OFF: Final = re.compile(r"<[/|｜].*|[<\[◁]/?(?:th|reas|tool|func)\w*|◁.*", re.IGNORECASE)
_NAME: Final = re.compile(r"[a-z0-9]+")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_THOUGHT: Final = _words(
    "think thinking thought thoughts reason reasoning reflection analysis scratchpad monologue "
    "plan planning internal inner channel details"
)
_MACHINE: Final = _words("tool tools function functions invoke python evaluation dsml")
_NEXT_TURN: Final = _words("turn im eot eom eos endoftext sentence header user system inst return")
_WRAPPER: Final = _words("answer response reply solution final output assistant s bos pad unk")
_EDGES: Final = _words("begin start end of")
_SPECIAL: Final = {
    "<|channel|>": ("channel", ""),
    "<|message|>": ("message", ""),
    "[BEGIN FINAL RESPONSE]": ("final", ""),
    "[END FINAL RESPONSE]": ("open", ""),
    "<|end|>": ("open", ""),
    "<|start|>": ("open", ""),
    "</s>": ("open", ""),
    "<|START_ACTION|>": ("open", "action"),
    "<|END_ACTION|>": ("close", "action"),
    "<unused94>": ("open", "think"),
    "<unused95>": ("close_thought", "think"),
}


@lru_cache(256)
def _meaning(marker: str) -> tuple[str, str]:
    """What a marker does, and the name of its block. No marker closes the nameless block."""
    if marker in _SPECIAL:
        return _SPECIAL[marker]
    inside = marker[1:-1].strip().replace("｜", "|")
    is_token = "|" in inside
    if " " in inside and not (is_token or "=" in inside):
        return "keep", ""  # A stage direction, such as <thinks it over>.
    tag = re.split("[ =]", inside)[0]
    parts = _NAME.findall(tag.lower())
    name = " ".join([part.removesuffix("ing") for part in parts if part not in _EDGES])
    closes = "/" in tag[:2] or "end" in parts or (tag[-1] == "|" and tag[0] != "|")
    if marker[0] == "[" and marker[1].islower():
        # Only an end tells a thought from a stage direction, such as [thinking].
        return "doubt" if _THOUGHT.intersection(parts) else "keep", ""
    if inside.endswith("/"):
        return "drop", ""
    if _MACHINE.intersection(parts):
        return "close" if closes else "open", name
    if not _THOUGHT.intersection(parts):
        if _NEXT_TURN.intersection(parts) and (closes or "begin" not in parts):
            return "open", ""
        if is_token or _WRAPPER.intersection(parts):
            return "drop", ""
        # No character says <some_name>, and what it wraps may be a secret.
        if marker[0] != "<" or not re.fullmatch(r"/?[a-z]+(?:[_:][a-z]+)+", tag):
            return "keep", ""
    return "close_thought" if closes else "open", name


class Unmarker:
    """Gives back what is outside every hidden block. A text may be fed in any pieces."""

    def __init__(self) -> None:
        # How often all that was given back so far has proved to be thinking.
        self.restarts: int = 0
        self.has_thought: bool = False
        self.has_hidden_call: bool = False
        # Some templates open the thought in the prompt, so that only its end is ever sent.
        self.closed_unopened: bool = False
        self._unclosed: int = 0
        self._block: str | None = None
        self._channel: str | None = None
        self._held: str = ""

    @property
    def is_in_doubt(self) -> bool:
        """Whether an end that is still to come may show this to be in a block."""
        return self._unclosed > 0

    def feed(self, more: str, is_last: bool = False) -> str:
        text, self._held = self._held + more, ""
        unfinished = _UNFINISHED.search(text)
        if unfinished and (not is_last or _BROKEN_OFF.fullmatch(unfinished[0])):
            text, self._held = text[: unfinished.start()], unfinished[0]
        shown: list[str] = []
        position = 0
        for found in _MARKER.finditer(text):
            action, name = _meaning(found[0])
            if action == "doubt":
                self._unclosed += self._block is None
            elif action != "keep":
                self._pass(text[position : found.start()], shown)
                position = found.end()
                if self._obey(action, name):
                    self.restarts += 1
                    shown.clear()
        self._pass(text[position:], shown)
        return "".join(shown)

    def _pass(self, text: str, shown: list[str]) -> None:
        if self._block is None:
            shown.append(text)
        elif self._channel is not None:
            self._channel = (self._channel + text)[: len("final")]

    def _obey(self, action: str, name: str) -> bool:
        """Returns whether all before this marker was thinking."""
        if action == "channel":
            self._block, self._channel = "", ""
        elif action == "final" or (action == "message" and self._channel == "final"):
            self.closed_unopened |= action == "final"
            self._block, self._channel, self._unclosed, self.has_thought = None, None, 0, True
            return True
        elif action == "open" and self._block in (None, name):
            self._block = name
            self._unclosed += bool(name)
            self.has_hidden_call |= not _MACHINE.isdisjoint(name.split())
        elif action.startswith("close") and self._block == name:
            self._block = None
            self._unclosed -= 1
            self.has_thought |= action == "close_thought"
        elif action == "close_thought" and not self._is_in_thought:
            self.closed_unopened |= not self.has_thought
            self._unclosed = max(self._unclosed - 1, 0) if self._block is None else 0
            self._block, self.has_thought = None, True
            return True
        return False

    @property
    def _is_in_thought(self) -> bool:
        return self._channel is not None or bool(
            self._block and _MACHINE.isdisjoint(self._block.split())
        )
