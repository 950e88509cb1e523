"""Draws the calls of a play, for `record.py`."""

from .cast import CAST, FIRST_CAST, TARGETS

_ITEMS = ("honey", "flower", "rose", "mud", "fish", "stone")
_REASONS = ("help", "chores", "a quarrel", "")
_RUMOURS = ("thief", "hero", "liar")


def _call(who, method, *arguments, **keywords):
    words = [*map(repr, arguments), *(f"{key}={value!r}" for key, value in keywords.items())]
    return f"{who} {method}({', '.join(words)})"


class Chance:
    def __init__(self, dice, game):
        self.dice, self.game, self.pick = dice, game, dice.choice
        self.last_deed = "ann visit()"

    def next_call(self):
        self.group = list(CAST[self.pick(["classic", "companion", *CAST])])
        self.name = self.pick(self.group)
        self.target = self.pick([each for each in ("player",) * 5 + TARGETS if each != self.name])
        self.who = self.name if self.target == "player" else f"{self.name}>{self.target}"
        self.pair = self.game.pairs[self.who]
        kinds = {self.deed: 42, self.story: 10, self.modifier: 8, self.promise: 7, self.memory: 4}
        kinds |= {self.rumour: 7, self.reading: 10, self.days: 8, self.world: 4, self.again: 5}
        return self.dice.choices(list(kinds), list(kinds.values()))[0]()

    def ask(self, method, *arguments, **keywords):
        return _call(self.who, method, *arguments, **keywords)

    def some(self, **options):
        return {key: value for key, value in options.items() if self.dice.random() < 0.2}

    def amount(self):
        low, high = self.pair.get_score_bounds()
        return round(self.dice.uniform(-0.1, 0.16) * (high - low), self.pick([0, 0, 2])) or 1

    def axis(self):
        return self.pick(self.pair.profile.axes).name

    def others(self):
        others = [each for each in self.group if each not in (self.name, self.target)]
        return self.dice.sample(others, min(len(others), 2))

    def deed(self):
        options = self.some(
            once=self.pick("abc"), scale=self.pick([0.5, 1.5, 2]), unlimited=True, contact=False
        )
        if self.dice.random() < 0.3:
            options |= {"seen_by": self.others(), **self.some(rumour=self.pick(_RUMOURS))}
        changes = {self.axis(): self.amount(), self.axis(): self.amount()}
        deeds = [
            ("apply_deed", "preview_deed", self.amount(), self.pick(_REASONS)),
            ("apply_deed", "preview_deed", self.amount()),
            ("give_gift", "preview_gift", self.pick(_ITEMS), self.pick([[], [], ["flower"]])),
            ("give_gift", "preview_gift", self.pick(_ITEMS)),
            ("apply_changes", "preview_changes", changes, "made up"),
        ]
        names = [deed.name for deed in self.pair.profile.deeds if not deed.needs_memory]
        if self.pair.get_rift_stage() in ("hurt", "ready"):
            names += ["sincere_apology", "discuss_rift"] * 12
        deeds += [("perform", "preview_perform", self.pick(names)) for _ in names[:6]]
        method, preview, *arguments = self.pick(deeds)
        chosen = preview if self.dice.random() < 0.1 else method
        self.last_deed = self.ask(chosen, *arguments, **options)
        return self.last_deed

    def again(self):
        return self.last_deed

    def story(self):
        profile, axis = self.pair.profile, self.pick(self.pair.profile.axes)
        score = round(self.dice.uniform(axis.minimum, axis.maximum))
        calls = [
            ("visit",),
            ("set_value", round(self.dice.uniform(*self.pair.get_score_bounds()))),
            ("set_axis", axis.name, score),
            ("set_ceiling", self.pick(["", self.pick(profile.tiers).name])),
            *[("set_mode", self.pick(["", *(mode.name for mode in profile.modes)]))]
            * (2 if profile.modes else 0),
            *[("take_milestone",)] * (3 if profile.milestones else 0),
            *[("apply_evaluation", {axis.name: score, "impression": "Kind."})]
            * (0 if profile.deeds else 2),
        ]
        return self.ask(*self.pick(calls))

    def modifier(self):
        held = [each["key"] for each in self.pair.get_modifiers()]
        if held and self.dice.random() < 0.5:
            return self.ask("remove_modifier", self.pick(held))
        options = self.some(stacks=2, axis=self.axis(), reason="a spell", gain_scale=1.5)
        if self.dice.random() < 0.8:
            options |= {"days": self.pick([1, 3, 8]), "fades": self.pick([True, False])}
        return self.ask("add_modifier", self.pick(["charm", "grudge"]), self.amount(), **options)

    def promise(self):
        key = self.pick(["fence", "letter"])
        if self.pair.has_promise(key):
            return self.ask("keep_promise", key)
        options = self.some(kept=abs(self.amount()), broken=-abs(self.amount()))
        return self.ask("make_promise", key, self.pick([0, 2, 6, 30]), **options)

    def memory(self):
        text = self.pick(["the dance", "the storm", "the ferry"])
        calls = [("remember", text, self.pick(["", "joy"]), self.pick([True, False]))]
        for memory in self.pair.get_memories()[:1]:
            calls += [("forget", memory["id"]), ("edit_memory", memory["id"], "the fair")]
            calls += [("recall", memory["text"])] * 2
        return self.ask(*self.pick(calls))

    def rumour(self):
        key, other = self.pick(_RUMOURS), self.pick([*self.others(), self.group[0]])
        holders = [each["character_id"] for each in self.game.world.rumours()]
        other = self.pick([each for each in holders if each in self.group] or [other])
        options = self.some(days=5, retell=0.25, reason="they say") | {"target_id": self.target}
        return self.pick(
            [
                *[_call("world", "start_rumour", key, self.amount(), [self.name], **options)] * 2,
                *[_call("world", "gossip", self.name, other)] * (4 if other != self.name else 0),
                _call("world", "knows", self.name, key),
                self.pick([_call("world", "disprove", key), "world list_rumours()"]),
            ]
        )

    def reading(self):
        return self.pick(
            [
                *[self.ask("read_everything")] * 5,
                *[self.ask("get_trend", self.axis())] * 2,
                self.ask("get_history"),
                self.ask("has_done", self.pick("abc")),
                _call("world", "list_opinions_of", self.name),
                _call("world", "list_opinions_about", self.pick(TARGETS[1:])),
            ]
        )

    def days(self):
        who = self.who if self.dice.random() < 0.08 else "world"
        return _call(who, "advance_days", self.pick([1, 1, 1, 1, 1, 2, 3, 9]))

    def world(self):
        tags = self.pick([["mercy"], ["greed"], ["mercy", "greed"]])
        options = self.some(scale=2, unlimited=True, target_id=self.target)
        rules = {"enter_at": self.pick([20, 45]), "decay_per_day": self.pick([0.5, 3])}
        return self.pick(
            [
                *[_call("world", "react", ["tam", "cole", "hal"], tags, **options)] * 4,
                "world begin_conversation()",
                "world end_conversation()",
                _call("world", "enable_fade", not self.game.world.fade_enabled),
                "world enable_fade(True)",
                _call("world", "change_rules", "bram", rules),
            ]
        )


def play_the_first_release(dice, world):
    """Some weeks of what 0.1.0 could do, for its save."""
    names = [name for characters in FIRST_CAST.values() for name in characters]
    for name in names:
        world.get(name).remember("the harvest", "joy", True)
    for _ in range(90):
        pair = world.get(dice.choice(names), dice.choice(["player"] * 7 + ["p2"]))
        low, high = pair.get_score_bounds()
        deeds = [deed.name for deed in pair.profile.deeds if not deed.needs_memory]
        if deeds and dice.random() < 0.6:
            pair.perform(dice.choice(deeds))
        elif dice.random() < 0.4:
            pair.give_gift(dice.choice(_ITEMS))
        else:
            pair.apply_deed(round(dice.uniform(-0.05, 0.25) * (high - low), 1), "help")
        if dice.random() < 0.15:
            world.advance_days(dice.choice([1, 1, 4]))
    world.get("moss").perform("betray")
    world.get("bram").set_ceiling("friendly")
