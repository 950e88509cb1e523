"""Repeats the recorded plays through the public API.

A line of a play is a call, ` => `, and its outcome: the result, and then each signal in order.
A `+` after a signal says that the world repeated it. A long outcome is cut, and ends in a checksum
of the whole. This prints the whole outcome of one line, under whichever version is on the path:

PYTHONPATH=python_src:tests .venv/bin/python -m released.play from_new.txt 120
"""

import ast
import sys
import zlib
from functools import partial
from pathlib import Path

from relationship_meter import Receipt, RelationshipError, World

from .cast import CAST, TARGETS, declare_cast, set_up_the_world

DATA = Path(__file__).with_name("data")
SAVED_HERE = "# format_2.json was saved here."
_LONGEST_OUTCOME = 110
# Mood names are left out: mood_moved and get_mood stand for them.
_SIGNALS_OF_BOTH = (
    *("tier_changed", "value_changed", "gift_received", "gate_changed", "milestone_reached"),
    *("mode_changed", "modifier_ended", "promise_ended", "witnessed", "modifiers_changed"),
    *("promises_changed", "ceiling_changed"),
)
_PAIR_SIGNALS = (
    *(*_SIGNALS_OF_BOTH, "receipt_issued", "axis_changed", "rift_changed", "target_returned"),
    *("became_jealous", "mood_moved", "memories_changed"),
)
_SIGNALS_WITH_TARGET = ("pair_tier_changed", "pair_milestone_reached", "receipt_issued")
# These calls go through the whole cast, in an order that the manual does not promise.
_UNORDERED_CALLS = ("advance_days", "disprove", "gossip")
# The released keys of each dictionary, by a key that only it has. A later key is passed over.
_MODIFIER_KEYS = "key reason axis amount days_left fades gain_scale is_rumour teller_id"
_RELEASED_KEYS = {
    "tier_index": "tier tier_index tiers next_tier next_at lost_at progress gain_left gifts_left "
    "contacted_today ceiling base_tier lines in_gap",
    "held": "tier at held",
    "is_rumour": _MODIFIER_KEYS,
    "cause": "axis cause amount",
    "kept": "key days_left kept broken",
    "days_left": "reason amount days_left",
    "emotion": "id text emotion day shared",
    "buff": "buff initiative",
}


class Game:
    """The cast in one world, with a listener on every pair."""

    def __init__(self, world=None):
        self.world = world or World()
        if world is None:
            declare_cast(self.world, CAST)
        set_up_the_world(self.world)
        self.heard = []
        self.pairs = {
            _pair_name(name, target): self.world.get(name, target)
            for characters in CAST.values()
            for name in characters
            for target in TARGETS
            if name != target
        }
        for name, pair in self.pairs.items():
            for signal in _PAIR_SIGNALS:
                pair.on(signal, partial(self._hear, name, signal))
        for signal in _SIGNALS_OF_BOTH:
            self.world.on(signal, partial(self._hear_about_player, signal))
        for signal in _SIGNALS_WITH_TARGET:
            self.world.on(signal, partial(self._hear_repeat, signal.removeprefix("pair_")))
        for signal in ("days_passed", "rumour_heard"):
            self.world.on(signal, partial(self._hear, "world", signal))

    def _hear(self, who, signal, *arguments):
        # The release went on telling of a mood that had shrunk to nothing.
        if signal != "mood_moved" or any(round(each, 6) for each in self.pairs[who].get_mood()):
            self.heard.append([who, signal, arguments, ""])

    def _hear_about_player(self, signal, name, *arguments):
        self._hear_repeat(signal, name, "player", *arguments)

    def _hear_repeat(self, signal, name, target, *arguments):
        event = [_pair_name(name, target), signal, arguments]
        if self.heard and self.heard[-1][:3] == event:
            self.heard[-1][3] += "+"
        else:
            self.heard.append([*event, "(only the world's)"])

    def call(self, text):
        """The result of a call such as `ann>p2 apply_deed(5, once='a')`. Signals are in `heard`."""
        who, method, arguments, keywords = parse(text)
        self.heard = []
        subject = self.pairs.get(who, self.world)
        try:
            if method in _READINGS:
                result = _READINGS[method](subject, *arguments)
            else:
                result = getattr(subject, method)(*arguments, **keywords)
        except RelationshipError:
            result = "RelationshipError"
        if method in _UNORDERED_CALLS:
            self.heard.sort(key=lambda event: (event[0] == "world", event[0]))
        return result

    def describe(self, result):
        """The outcome of the last call."""
        parts, last = [_text(result)], None
        for who, signal, arguments, repeats in self.heard:
            words = [f"{who}:"] if who != last else []
            parts.append(" ".join([*words, signal + repeats, *map(_text, arguments)]))
            last = who
        return "; ".join(parts)


def parse(text):
    who, _, source = text.partition(" ")
    call = ast.parse(source, mode="eval").body
    keywords = {each.arg: ast.literal_eval(each.value) for each in call.keywords}
    return who, call.func.id, list(map(ast.literal_eval, call.args)), keywords


def _pair_name(name, target):
    return name if target == "player" else f"{name}>{target}"


def _read_everything(pair):
    profile = pair.profile
    axes = [axis.name for axis in profile.axes]
    return [
        *(pair.value, pair.tier, pair.get_earned(), pair.explain(), pair.get_mode(), pair.points),
        *(pair.has_met, pair.ceiling, pair.opening_tier, pair.get_rift_stage(), pair.get_mood()),
        *(pair.get_modifiers(), pair.get_promises(), pair.get_memories(), pair.get_standing()),
        *(pair.get_mood_timeline(), pair.get_party_bonus(), pair.follows_order(0.3)),
        *(pair.last_receipt, pair.get_impressions(), pair.get_score_bounds()),
        [[pair.get_axis(axis), pair.get_earned(axis), pair.explain(axis)] for axis in axes],
        [pair.is_open(gate.name) for gate in profile.gates],
        [pair.has_reached(milestone.name) for milestone in profile.milestones],
    ]


def _list_rumours(world):
    return sorted(
        f"{each['character_id']} {each['target_id']} {_text(each)}" for each in world.rumours()
    )


def _list_opinions_of(world, name):
    """Whether an untouched player is listed is not held to."""
    return sorted(item for item in world.opinions_of(name).items() if item[0] != "player")


def _change_rules(world, name, changes):
    world.add_character(name, world.get(name).settings.replace(**changes))


def _reset(world):
    """A conversation used to outlast it."""
    world.end_conversation()
    world.reset()


# Steps that are more than one call, or whose order is not held to.
_READINGS = {
    "read_everything": _read_everything,
    "list_rumours": _list_rumours,
    "list_opinions_of": _list_opinions_of,
    "list_opinions_about": lambda world, target: sorted(world.opinions_about(target).items()),
    "change_rules": _change_rules,
    "reset": _reset,
    "enable_fade": lambda world, enabled: setattr(world, "fade_enabled", enabled),
}
_SET_UP_CALLS = ("change_rules", "enable_fade")


def _text(value):
    if isinstance(value, Receipt):
        words = [value.reason, value.reaction, value.lines, value.changes, value.notes]
        return _text([*words, value.old_tier, value.new_tier, value.day, value.ok])
    if isinstance(value, dict):
        keys = next((keys for mark, keys in _RELEASED_KEYS.items() if mark in value), "").split()
        return _text([value[key] for key in keys] if keys else sorted(value.items()))
    if isinstance(value, (list, tuple)):
        return f"({','.join(map(_text, value))})"
    if isinstance(value, float):
        return f"{round(value, 6) or 0.0:.6f}".rstrip("0").rstrip(".")
    return str(value)


def shorten(outcome):
    if len(outcome) <= _LONGEST_OUTCOME:
        return outcome
    return f"{outcome[: _LONGEST_OUTCOME - 12]}...{zlib.crc32(outcome.encode()):08x}"


def steps_of(play):
    """Each step's line number, call and recorded outcome. A comment is a call with no outcome."""
    lines = (DATA / play).read_text("utf-8").splitlines()
    return [(number, *line.partition(" => ")[::2]) for number, line in enumerate(lines, 1)]


def repeat_set_up(game, calls):
    for call in calls:
        if parse(call)[1] in _SET_UP_CALLS:
            game.call(call)


def start(play):
    game = Game()
    if play == "from_format_1.txt":
        game.world.load_file(DATA / "format_1.json")
    return game


def repeat(game, play, steps, after_each=None):
    """Fails at the first step that differs. Returns how many were repeated."""
    steps = [step for step in steps if step[1] != SAVED_HERE]
    for number, call, was in steps:
        now = game.describe(game.call(call))
        assert shorten(now) == was, f"{play}:{number}: {call}\nreleased: {was}\nnow:      {now}"
        if after_each:
            after_each(number)
    return len(steps)


def repeat_whole(play):
    return repeat(start(play), play, steps_of(play))


if __name__ == "__main__":
    name, line = sys.argv[1], int(sys.argv[2])
    *earlier, (_, last_call, _) = steps_of(name)[:line]
    shown = start(name)
    repeat(shown, name, earlier)
    print(last_call, "=>", shown.describe(shown.call(last_call)).replace("; ", "\n"))
