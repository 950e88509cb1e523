"""Whatever the server accepts, a client can read."""

from contextlib import suppress

import pytest

from relationship_meter import (
    Axis,
    Deed,
    Gate,
    Milestone,
    Mode,
    Personality,
    Profile,
    RelationshipError,
    Tier,
    presets,
)
from rules.sync.table import Table, view

TEXTS = ["", " ", "\xa0", "a b", "\n\t\x7f", "a\vb", '"\\', "ß" * 256, "x" * 4096, "😀", "base"]
NUMBERS = [0, -1, 1e-9, 0.1 + 0.2, 1 / 3, 1e9, -1e9, 1e15, 2**53 - 1, 1e300, -1e300]


def profile_of(axis="a", tier="high", gate="g", milestone="m", mode="o", deed="d"):
    return Profile(
        axes=[Axis(name=axis)],
        tiers=[Tier(name="low"), Tier(name=tier, enter_at=5)],
        base_tier="low",
        gates=[Gate(name=gate, at=3)],
        milestones=[Milestone(name=milestone, at=3)],
        modes=[Mode(name=mode)],
        deeds=[Deed(name=deed, changes={axis: 9})],
    )


def with_profile(world, **names):
    one = world.add_character("wren", profile=profile_of(**names))
    one.perform(one.profile.deeds[0].name)
    one.add_modifier("charm", 2)
    one.set_mode(one.profile.modes[0].name)
    one.set_ceiling(one.profile.tiers[1].name)


def stance_towards_someone_removed(world, ceiling):
    world.remove_character("guild")
    world.set_stance("bram", "guild", 0.5, ceiling)


def text_calls(world, text):
    bram = world.get("bram")
    nature = {"loved": [text], "values": {text: 1}, "attitudes": {text: 5}}
    return [
        lambda: world.set_item_tags(text, ["food"]),
        lambda: world.set_item_tags("pie", ["food", text]),
        lambda: world.set_world_data(text, {text: [text]}),
        lambda: world.add_character(text).apply_deed(-20, "", ["guild"]),
        lambda: world.add_character("player", character_tags=[text]),
        lambda: world.add_character("pip", personality=Personality(**nature)),
        lambda: world.update_character("pip", faction=text, faction_sway=1),
        lambda: world.get("pip").apply_deed(8),
        lambda: world.react(["pip"], [text]),
        lambda: world.add_hook(text, lambda change: change.amount + 1),
        lambda: world.start_rumour(text, -5, ["bram"]),
        lambda: world.start_rumour("thief", -5, ["bram"], reason=text),
        lambda: world.gossip("bram", "guild"),
        lambda: bram.apply_deed(1, text),
        lambda: bram.apply_deed(1, once=text),
        lambda: bram.apply_deed(-9, text, ["guild"], rumour=text),
        lambda: bram.give_gift(text),
        lambda: bram.give_gift("bun", [text]),
        lambda: bram.perform("keep_promise", {"memory": text}),
        lambda: bram.remember(text),
        lambda: bram.remember("a day out", text),
        lambda: bram.set_data(text, text),
        lambda: bram.add_modifier(text, 1),
        lambda: bram.add_modifier("charm", 1, reason=text),
        lambda: bram.make_promise(text, 1),
        lambda: bram.make_promise("oath", 1, text=text),
        lambda: bram.apply_evaluation({"memory": text, "reason": text}),
        lambda: world.advance_days(3),
        *[
            lambda part=part: with_profile(world, **{part: text})
            for part in ("axis", "tier", "gate", "milestone", "mode", "deed")
        ],
        lambda: stance_towards_someone_removed(world, text),
    ]


def number_calls(world, number):
    bram = world.get("bram")
    calendar = ("days_per_week", "days_per_year", "first_day", "week_starts_on")
    fields = ("starting_value", "daily_gain_limit", "decay_per_day", "faction_sway", "tier_gap")
    return [
        *[lambda name=name: setattr(world, name, number) for name in calendar],
        *[lambda name=name: world.update_character("guild", **{name: number}) for name in fields],
        lambda: world.add_character("player", character_tags=["bard"]),
        lambda: world.add_character("pip", personality=Personality(attitudes={"bard": number})),
        lambda: world.add_character("bo", personality=Personality(birthday=number)),
        lambda: world.set_stance("bram", "guild", number),
        lambda: world.set_world_data("x", number),
        lambda: world.start_rumour("thief", number, ["bram"]),
        lambda: world.start_rumour("liar", -5, ["bram"], days=number),
        lambda: world.start_rumour("cheat", -5, ["bram"], retell=number),
        lambda: world.gossip("bram", "guild"),
        lambda: bram.apply_deed(number, "", ["guild"], unlimited=True),
        lambda: bram.apply_deed(number, scale=number),
        lambda: bram.give_gift("bun", quality=number),
        lambda: bram.set_value(number),
        lambda: bram.add_modifier("charm", number),
        lambda: bram.add_modifier("spell", 1, days=number, fades=True),
        lambda: bram.add_modifier("boost", 1, gain_scale=number),
        lambda: bram.add_modifier("pile", 1, stacks=number),
        lambda: bram.make_promise("oath", number),
        lambda: bram.make_promise("vow", 1, broken=number, kept=number),
        lambda: world.add_hook("odd", lambda _: number),
        lambda: bram.apply_deed(1),
        lambda: bram.advance_days(number),
        lambda: world.advance_days(number),
    ]


@pytest.mark.parametrize(
    ("calls", "value"),
    [*((text_calls, each) for each in TEXTS), *((number_calls, each) for each in NUMBERS)],
    ids=lambda part: getattr(part, "__name__", ascii(part)[:16]),
)
def test_a_client_follows_and_a_new_one_joins(calls, value):
    table = Table()
    table.world._registry.on_problem = lambda *_: None
    table.world.add_character("bram", profile=presets.companion(), faction="guild")
    table.world.add_character("guild")
    table.join("player")
    accepted = 0
    for call in calls(table.world, value):
        with suppress(RelationshipError):
            call()
            accepted += 1
        table.frame()
    assert accepted >= 5
    table.world.remove_hook("odd")
    with suppress(RelationshipError):
        table.world.remove_hook(value)
    table.join("player")
    for client in table.clients:
        assert view(client.world, "player") == view(table.world, "player")
