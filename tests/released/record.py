"""Records what a release offers and how it plays. Run it in the release, never to mend a test:

PYTHONPATH=FIRST_RELEASE/python_src:tests .venv/bin/python -m released.record format_1
PYTHONPATH=python_src:tests .venv/bin/python -m released.record plays names
"""

import json
import random
import sys

from relationship_meter import World

from .cast import FIRST_CAST, declare_cast
from .chance import Chance, play_the_first_release
from .faults import meets_a_fault
from .play import DATA, SAVED_HERE, Game, repeat_set_up, shorten, start


class Recorder:
    def __init__(self, play):
        self.play, self.calls, self.lines = play, [], []
        self.game, self.twin = start(play), start(play)
        self.ever_modified = set()
        self.chance = Chance(random.Random(play), self.game)

    def add(self, call):
        self.twin.call(call)
        self._write(call)

    def _write(self, call):
        self.calls.append(call)
        self.lines.append(f"{call} => {shorten(self.game.describe(self.game.call(call)))}")
        self.ever_modified |= {
            name for name, each in self.game.pairs.items() if each.get_modifiers()
        }

    def add_random(self, count):
        """Each call is first tried on the twin."""
        while count:
            call = self.chance.next_call()
            result = self.twin.call(call)
            if meets_a_fault(call, result, self.game, self.twin, self.ever_modified):
                self.twin = Game()
                repeat_set_up(self.twin, self.calls)
                self.twin.world.load_state(self.game.world.save_state())
            else:
                self._write(call)
                count -= 1

    def read_everyone(self):
        for name, pair in self.game.pairs.items():
            if pair.last_receipt or pair.get_modifiers():
                self.add(f"{name} read_everything()")

    def close(self):
        self.read_everyone()
        (DATA / self.play).write_text("\n".join(self.lines) + "\n", "utf-8")


def save(world, name):
    (DATA / name).unlink(missing_ok=True)  # Or it would be kept as a backup.
    world.save_file(DATA / name)


def record_format_1():
    world = World()
    declare_cast(world, FIRST_CAST)
    play_the_first_release(random.Random(1), world)
    save(world, "format_1.json")


def record_plays():
    new = Recorder("from_new.txt")
    for days, whose_birthday in ((8, "ann"), (12, "hal")):
        new.add(f"world advance_days({days})")
        new.add(f"{whose_birthday} give_gift('honey')")
    new.add_random(400)
    save(new.game.world, "format_2.json")
    new.lines.append(SAVED_HERE)
    new.read_everyone()
    new.add_random(600)
    new.read_everyone()
    new.add("world reset()")
    new.add_random(40)
    new.close()
    old = Recorder("from_format_1.txt")
    old.read_everyone()
    old.add_random(150)
    old.close()


def record_names():
    from .shown import shown_offers

    rows = [f"{json.dumps(name)}: {json.dumps(offer)}" for name, offer in shown_offers().items()]
    (DATA / "names.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


if __name__ == "__main__":
    DATA.mkdir(exist_ok=True)
    for part in sys.argv[1:]:
        {"format_1": record_format_1, "plays": record_plays, "names": record_names}[part]()
