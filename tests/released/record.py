"""Records what a release offers and how it plays. Run it against the release, never to mend a test:

PYTHONPATH=RELEASE/python_src:tests .venv/bin/python -m released.record
"""

import json
import random
import re
from pathlib import Path

import relationship_meter
from relationship_meter.cli import layout

from . import surface
from .play import PLAYS, PRESETS, Game

STEPS = 240
_TASTES = {"loved": ["honey"], "liked": ["flower"], "disliked": ["mud"], "hated": ["fish"]}
_UNLISTED = {
    "Relationship": ["on", "save_state", "load_state"],
    "World": ["on"],
    "Listener": ["disconnect"],
    "presets": PRESETS,
}


def python_paths():
    """`__all__`, the members that the manual lists, and the fields of the plain data."""
    manual = (layout.PROJECT / "docs/python.md").read_text("utf-8")
    paths = []
    for name in relationship_meter.__all__:
        thing = getattr(relationship_meter, name)
        members = list(_UNLISTED.get(name, ()))
        if name in ("World", "Relationship"):
            table = manual.partition(f"| `{name}` |")[2].partition("\n\n")[0]
            members += re.findall(r"`(\w+)[`(]", table)
        elif hasattr(thing, "FIELDS"):
            members += [*thing.FIELDS, "replace", "to_dict", "from_dict"]
        elif name == "Receipt":
            members += [*thing("", 0, "").to_dict(), "to_dict"]
        elif name == "Forecast":
            members += [*thing.__annotations__, "table", "neglect_summary", "to_dict"]
        paths += [name, *(f"{name}.{member}" for member in members)]
    return paths


def cast_for(preset):
    cast = {
        "bram": {"personality": _TASTES | {"birthday": 9, "extraversion": 0.9}},
        "wren": {"personality": {"honesty_humility": 0.8, "agreeableness": 0.2}},
        "moss": {"faction": "guild", "personality": _TASTES | {"emotionality": 0.9}},
        "guild": {},
    }
    if preset == "companion":
        cast["wren"]["mode"], cast["moss"]["mode"] = "confidant", "party_member"
    if preset == "classic":
        cast["wren"] |= {"starting_value": -25, "enter_at": 40, "decay_per_day": 1.5}
    return cast


def random_call(dice, game):
    who = dice.choice(["bram", "bram", "wren", "moss"])
    person = game.people[who]
    low, high = person.get_score_bounds()
    amount = round(dice.uniform(-0.08, 0.14) * (high - low), 2)
    axis = dice.choice(person.profile.axes).name
    gift = [dice.choice(["honey", "flower", "mud", "fish", "stone"]), dice.choice([[], ["flower"]])]
    deeds = [deed.name for deed in person.profile.deeds if "memory" not in deed.name]
    calls = [
        *[["apply_deed", amount, "a deed"], ["give_gift", *gift]] * 3,
        *([["perform", dice.choice(deeds), {}]] * (8 if len(deeds) > 1 else 3) if deeds else []),
        ["apply_changes", {axis: amount}, "made up"],
        ["preview_deed", amount],
        ["preview_gift", *gift],
        dice.choice([["visit"], ["set_value", round(dice.uniform(low, high))]]),
        dice.choice([["get_standing"], ["get_axis", axis], ["get_trend", axis]]),
        dice.choice([["get_mood"], ["get_rift_stage"], ["get_party_bonus"]]),
    ]
    if dice.random() < 0.15:
        return ["world", "advance_days", dice.choice([1, 1, 1, 1, 2, 9])]
    call = dice.choice(calls)
    if call[0] in ("apply_deed", "give_gift", "perform", "apply_changes"):
        if lands_whole(game, who, call):
            call = [*call, ["wren"]] if who != "wren" and dice.random() < 0.4 else call
        elif who == "moss":
            return random_call(dice, game)
    return [who, *call]


def lands_whole(game, who, call):
    """Only such deeds reach a witness or a faction here: the release shared the others wrongly."""
    trial = relationship_meter.World()
    for name, person in game.people.items():
        trial.add_character(name, person.settings)
    trial.load_state(game.world.save_state())
    getattr(trial.get(who), call[0])(*call[1:])
    receipt = trial.get(who).last_receipt
    cut = receipt.notes or any(line["cause"] == "range" for line in receipt.lines)
    return any(receipt.changes.values()) and not cut


def record_play(preset):
    dice, cast = random.Random(preset), cast_for(preset)
    game = Game(preset, cast)
    steps = [game.step(name, "visit") for name in cast]
    steps.append(game.step("bram", "remember", "the harvest dance", "joy", True))
    while len(steps) < STEPS:
        if len(steps) == STEPS // 2:
            game.world.save_file(PLAYS / f"{preset}_format_1.json")
        steps.append(game.step(*random_call(dice, game)))
    steps += [game.step(name, "get_standing") for name in cast]
    lines = [{"cast": cast, "saved_after": STEPS // 2}, *steps]
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    (PLAYS / f"{preset}.jsonl").write_text(text, "utf-8")


def record_offers(name, offers):
    rows = ",\n".join(f"{json.dumps(key)}: {json.dumps(offer)}" for key, offer in offers.items())
    Path(__file__).with_name(f"{name}.json").write_text(f"{{\n{rows}\n}}\n", "utf-8")


if __name__ == "__main__":
    record_offers("godot", surface.godot_offers())
    record_offers("python", surface.python_offers(python_paths()))
    record_offers("commands", surface.command_offers())
    for each in PRESETS:
        record_play(each)
