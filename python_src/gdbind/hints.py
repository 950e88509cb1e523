"""How the Inspector edits a property."""

Hint = tuple[int, str]

NO_HINT: Hint = (0, "")
MULTILINE: Hint = (18, "")

_RANGE = 1
_ENUM = 2
_ENUM_SUGGESTION = 3
_TYPE_STRING = 23
_FLOAT, _STRING = 3, 4


def between(lowest: float, highest: float, step: float = 0.01, suffix: str = "") -> Hint:
    """A slider with two hard ends."""
    return _RANGE, f"{lowest},{highest},{step}" + (f",suffix:{suffix}" if suffix else "")


def at_least(lowest: float, usual_highest: float, step: float = 0.01, suffix: str = "") -> Hint:
    """A slider whose upper end can be passed by typing."""
    return _RANGE, between(lowest, usual_highest, step, suffix)[1] + ",or_greater"


def one_of(*choices: str, or_other: bool = False) -> Hint:
    """A drop-down of strings."""
    return _ENUM_SUGGESTION if or_other else _ENUM, ",".join(choices)


def each_one_of(*choices: str) -> Hint:
    """For an array of strings: a drop-down for each, which also takes other text."""
    return _TYPE_STRING, f"{_STRING}/{_ENUM_SUGGESTION}:{','.join(choices)}"


def keyed_by_one_of(*choices: str) -> Hint:
    """The same for the keys of a dictionary of floats."""
    return _TYPE_STRING, f"{each_one_of(*choices)[1]};{_FLOAT}:"
