"""Replays the recorded plays through the public API.

A step is a call, with its result, the signals that it fired and how everyone then stood.
"""

import json
from functools import partial
from pathlib import Path

from relationship_meter import Personality, Receipt, World, presets

PLAYS = Path(__file__).with_name("plays")
PRESETS = ("classic", "companion", "five_axes", "hearts")
SIGNALS = (
    *("tier_changed", "value_changed", "gift_received", "gate_changed", "milestone_reached"),
    *("axis_changed", "mood_changed", "rift_changed", "target_returned", "became_jealous"),
    *("mood_moved", "memories_changed"),
)
WORLD_SIGNALS = (*SIGNALS[:5], "days_passed")


class Game:
    def __init__(self, preset, cast):
        self.world = World()
        self.people = {}
        self.heard = {}
        for name, fields in cast.items():
            self.people[name] = self.world.add_character(
                name,
                fields | {"personality": Personality(**fields.get("personality", {}))},
                profile=None if preset == "classic" else getattr(presets, preset)(),
            )
            self._listen(name, self.people[name], SIGNALS)
        self._listen("world", self.world, WORLD_SIGNALS)

    def _listen(self, name, source, signals):
        for signal in signals:
            source.on(signal, partial(self._hear, name, signal))

    def _hear(self, name, *signal):
        self.heard.setdefault(name, []).append(signal)

    def step(self, who, method, *arguments):
        self.heard = {}
        result = getattr(self.people.get(who, self.world), method)(*arguments)
        step = {
            "call": [who, method, *arguments],
            "result": result.to_dict() if isinstance(result, Receipt) else result,
            "heard": [[name, *self.heard[name]] for name in sorted(self.heard)],
            "cast": [[each.value, each.tier] for each in self.people.values()],
        }
        return json.loads(json.dumps(step))


def released_part(now, was):
    """`now` without the dictionary keys that later versions have added."""
    if isinstance(now, dict) and isinstance(was, dict):
        return {key: released_part(now[key], was[key]) for key in was if key in now}
    if isinstance(now, list) and isinstance(was, list) and len(now) == len(was):
        return [released_part(*pair) for pair in zip(now, was, strict=True)]
    return now


def replay(preset, from_save):
    """Fails at the first step that differs. Returns how many were repeated."""
    head, *steps = map(json.loads, (PLAYS / f"{preset}.jsonl").read_text("utf-8").splitlines())
    game = Game(preset, head["cast"])
    first = head["saved_after"] if from_save else 0
    if from_save:
        game.world.load_file(PLAYS / f"{preset}_format_1.json")
    for line, was in enumerate(steps[first:], first + 2):
        now = released_part(game.step(*was["call"]), was)
        assert now == was, f"{preset}.jsonl:{line}\nreleased: {was}\nnow:      {now}"
    return len(steps) - first


def replay_all():
    return sum(replay(preset, from_save) for preset in PRESETS for from_save in (False, True))
