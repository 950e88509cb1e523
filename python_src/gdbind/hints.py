"""How the Inspector edits a property."""

Hint = tuple[int, str]

NO_HINT: Hint = (0, "")
MULTILINE: Hint = (18, "")

_RANGE = 1
_ENUM = 2
_ENUM_SUGGESTION = 3


def between(lowest: float, highest: float, step: float = 0.01, suffix: str = "") -> Hint:
    """A slider with two hard ends."""
    return _RANGE, f"{lowest},{highest},{step}" + (f",suffix:{suffix}" if suffix else "")


def at_least(lowest: float, usual_highest: float, step: float = 0.01, suffix: str = "") -> Hint:
    """A slider whose upper end can be passed by typing."""
    return _RANGE, between(lowest, usual_highest, step, suffix)[1] + ",or_greater"


def one_of(*choices: str, or_other: bool = False) -> Hint:
    """A drop-down of strings."""
    return _ENUM_SUGGESTION if or_other else _ENUM, ",".join(choices)
