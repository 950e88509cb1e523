"""The markers that models and chat templates write, and what each one means.

A tag is speech unless it is known here, so `<player_name>` and `[PLAN B]` reach the player.
"""

from __future__ import annotations

import re
from enum import Enum, auto
from functools import lru_cache
from typing import Final

# Every repeat is bounded, which keeps both the search and what is held back short.
MARKER: Final = re.compile(
    r"<[/|｜]{0,2}[A-Za-z][^<>\n]{0,120}>|\[/?[A-Za-z][A-Za-z_ ]{0,30}\]|◁/?[a-z]{1,20}▷"
)
UNFINISHED: Final = re.compile(
    r"(?:<[/|｜]{0,2}(?:[A-Za-z][^<>\n]{0,120})?"
    r"|\[/?(?:[A-Za-z][A-Za-z_ ]{0,30})?|◁/?[a-z]{0,20})\Z"
)
BROKEN_OFF: Final = re.compile(
    r"<[|｜]\S+|◁.+|</?(?:thin?k?|tool_ca?l*)|\[/?(?:THIN?K?|TOOL_CA?L*S?)"
)
"""What is dropped if a text ends in it: the start of a known marker."""


class Role(Enum):
    SPEECH = auto()
    NOISE = auto()
    """It is dropped, and takes no words with it."""
    WRAPPER = auto()
    """Noise around a whole reply, as `<answer>` is, and speech within a sentence."""
    THOUGHT = auto()
    CALL = auto()
    THOUGHT_IF_CLOSED = auto()
    """Alone, it may be a stage direction, as `[thinking]` is."""
    THOUGHT_IF_APART = auto()
    """An ordinary word, as in `<plan>`: a thought only if it starts a line and is closed."""
    END_OF_TURN = auto()
    CHANNEL = auto()
    MESSAGE = auto()
    FINAL = auto()
    """All before it was a thought."""


# The role, the name that an opening and its closing marker share, and whether this one closes.
Meaning = tuple[Role, str, bool]

# A model may put its own name in front, as in <seed:think> or <longcat_tool_call>.
_THOUGHT: Final = re.compile(
    r"(?:\w+:|longcat_)?(?:(?:inner|internal|my|private|hidden)_)?"
    r"(?:think|thinking|thoughts?|reasoning|scratchpad|(?<=_)monologue|chain_of_thought)"
    r"(?:_process)?"
)
_CALL: Final = re.compile(
    r"(?:\w+:|longcat_)?(?:(?:tool|function)_?(?:calls?|use|code|request|response|results?)"
    r"|update_evaluation)"
)
_MAYBE_THOUGHT: Final = frozenset(
    ["analysis", "evaluation", "internal", "monologue", "plan", "planning", "reason", "reflection"]
)
_WRAPPERS: Final = frozenset(
    ["answer", "assistant", "final", "final_answer", "output", "reply", "response", "s", "solution"]
)
_EXACT: Final[dict[str, Meaning]] = {
    "<|channel|>": (Role.CHANNEL, "", False),
    "<|message|>": (Role.MESSAGE, "", False),
    "[BEGIN FINAL RESPONSE]": (Role.FINAL, "", False),
    "<|START_ACTION|>": (Role.CALL, "action", False),
    "<|END_ACTION|>": (Role.CALL, "action", True),
    "[END_TOOL_REQUEST]": (Role.CALL, "tool_request", True),
    "<unused94>": (Role.THOUGHT, "think", False),
    "<unused95>": (Role.THOUGHT, "think", True),
    "[THINK]": (Role.THOUGHT, "think", False),
    **dict.fromkeys(["<bos>", "<pad>", "<unk>", "[/INST]"], (Role.NOISE, "", False)),
    **dict.fromkeys(
        ["<|end|>", "<|start|>", "<eos>", "<start_of_turn>", "<end_of_turn>", "[INST]"],
        (Role.END_OF_TURN, "", False),
    ),
    "[END FINAL RESPONSE]": (Role.END_OF_TURN, "", False),
}

# No character says <|anything|>, so such a token is known by any one of the words in it.
_TOKEN_WORDS: Final = {
    Role.CALL: re.compile("tools?|functions?|invoke|python|evaluation|dsml"),
    Role.THOUGHT: re.compile("think|thoughts?|reason|analysis|monologue|plan|inner|channel"),
    Role.END_OF_TURN: re.compile("turn|im|eo[tms]|endoftext|sentence|header|user|system|return"),
}


@lru_cache(256)
def meaning(marker: str) -> Meaning:
    if marker in _EXACT:
        return _EXACT[marker]
    inside = marker[1:-1].strip().replace("｜", "|")
    closes = inside.startswith("/")
    inside = inside.removeprefix("/")
    if inside.startswith("|") or re.fullmatch(r"\w+\|", inside):
        return _token_meaning(inside, closes)
    name = re.split("[ =/]", inside)[0].lower()
    if " " in inside.rstrip("/ ") and "=" not in inside:
        return Role.SPEECH, "", False  # A stage direction, such as <thinking it over>.
    role = _tag_role(name, inside.lower(), is_square=marker[0] == "[", closes=closes)
    if inside.endswith("/"):
        return Role.NOISE if role in (Role.THOUGHT, Role.CALL) else Role.SPEECH, "", False
    return role, name, closes


def _tag_role(name: str, inside: str, is_square: bool, closes: bool) -> Role:
    if _CALL.fullmatch(name) or inside.startswith(("function=", "invoke name=")):
        return Role.CALL
    if _THOUGHT.fullmatch(name):
        return Role.THOUGHT_IF_CLOSED if is_square and not closes else Role.THOUGHT
    if name == "details" and "reasoning" in inside:
        return Role.THOUGHT
    if name in _MAYBE_THOUGHT:
        return Role.THOUGHT_IF_APART
    return Role.WRAPPER if name in _WRAPPERS and not is_square else Role.SPEECH


def _token_meaning(inside: str, has_slash: bool) -> Meaning:
    token = re.split("[ =]", inside)[0].lower()
    parts = re.findall("[a-z0-9]+", token)
    words = [
        part.removesuffix("ing") for part in parts if part not in ("begin", "start", "end", "of")
    ]
    closes = has_slash or "/" in token[:2] or "end" in parts or not token.startswith("|")
    for role, known in _TOKEN_WORDS.items():
        is_beginning = role is Role.END_OF_TURN and "begin" in parts
        if any(map(known.fullmatch, words)) and not is_beginning:
            return role, "_".join(words), closes
    return Role.NOISE, "", False
