import math
from fractions import Fraction

import pytest

from relationship_meter import Receipt, RelationshipError, World
from rules.scenes import companion, record, snapshot

CYCLE = []
CYCLE.append(CYCLE)
NOT_NUMBERS = [None, True, "5", math.nan, -math.inf, 10**5000, Fraction(10**400), CYCLE, object()]
NOT_TEXT = [None, 5, b"bun", "\ud800", "a\0b", "x" * 1_000_000, CYCLE]
NOT_NAMES = [*NOT_TEXT, "", "  "]
UNKNOWN = [*NOT_TEXT, "nonsense"]
NOT_DAYS = [*NOT_NUMBERS, -1, 0.5, 1e300]
NOT_TAGS = [None, "sweet", 5, ["x"] * 100_000, *([each] for each in NOT_TEXT)]

CALLS = {
    "amount": (lambda w, r, x: r.apply_deed(x), NOT_NUMBERS),
    "reason": (lambda w, r, x: r.apply_deed(1, x), NOT_TEXT),
    "seen_by": (lambda w, r, x: r.apply_deed(-1, seen_by=[x]), [*UNKNOWN, companion()]),
    "item": (lambda w, r, x: r.give_gift(x), NOT_NAMES),
    "tags": (lambda w, r, x: r.give_gift("bun", x), NOT_TAGS),
    "deed": (lambda w, r, x: r.perform(x), UNKNOWN),
    "details": (lambda w, r, x: r.perform("lie", x), [5, "dark", CYCLE, {5: True}]),
    "detail": (lambda w, r, x: r.perform("make_laugh", {"dark": x}), ["yes", 2, CYCLE]),
    "memory": (lambda w, r, x: r.perform("recall", {"memory": x}), [*NOT_NUMBERS[1:], 1.5]),
    "changes": (lambda w, r, x: r.apply_changes(x), [None, 5, CYCLE]),
    "change": (lambda w, r, x: r.apply_changes({"trust": 5, "affection": x}), NOT_NUMBERS),
    "changed axis": (lambda w, r, x: r.apply_changes({"trust": 5, x: 0}), [None, 5, "x"]),
    "preview amount": (lambda w, r, x: r.preview_deed(x), NOT_NUMBERS),
    "preview item": (lambda w, r, x: r.preview_gift(x), NOT_NAMES),
    "preview deed": (lambda w, r, x: r.preview_perform(x), UNKNOWN),
    "days": (lambda w, r, x: r.advance_days(x), NOT_DAYS),
    "value": (lambda w, r, x: r.set_value(x), NOT_NUMBERS),
    "set axis": (lambda w, r, x: r.set_axis(x, 5), UNKNOWN),
    "axis value": (lambda w, r, x: r.set_axis("trust", x), NOT_NUMBERS),
    "ceiling": (lambda w, r, x: r.set_ceiling(x), UNKNOWN),
    "tier": (lambda w, r, x: r.at_least(x), UNKNOWN),
    "axis": (lambda w, r, x: r.get_axis(x), UNKNOWN),
    "trend": (lambda w, r, x: r.get_trend(x), UNKNOWN),
    "gate": (lambda w, r, x: r.is_open(x), UNKNOWN),
    "milestone": (lambda w, r, x: r.has_reached(x), UNKNOWN),
    "danger": (lambda w, r, x: r.follows_order(x), [*NOT_NUMBERS, -0.1, 1.1]),
    "text": (lambda w, r, x: r.remember(x), NOT_NAMES),
    "emotion": (lambda w, r, x: r.remember("a", x), NOT_TEXT),
    "shared": (lambda w, r, x: r.remember("a", "", x), [None, "no"]),
    "edit": (lambda w, r, x: r.edit_memory(1, x), NOT_NAMES),
    "forget": (lambda w, r, x: r.forget(x), NOT_NUMBERS),
    "signal": (lambda w, r, x: r.on(x, print), UNKNOWN),
    "callback": (lambda w, r, x: r.on("tier_changed", x), [None, "print"]),
    "world days": (lambda w, r, x: w.advance_days(x), NOT_DAYS),
    "new id": (lambda w, r, x: w.add_character(x), NOT_NAMES),
    "settings": (lambda w, r, x: w.add_character("new", x), [5, {"entre_at": 5}, {"profile": 5}]),
    "target": (lambda w, r, x: w.add_character("new", target_id=x), NOT_NAMES),
    "id": (lambda w, r, x: w.get(x), UNKNOWN),
    "removed id": (lambda w, r, x: w.remove_character(x), UNKNOWN),
    "item tags": (lambda w, r, x: w.set_item_tags("bun", x), NOT_TAGS),
    "week": (lambda w, r, x: setattr(w, "days_per_week", x), [0, -7, 1.5, None]),
    "fade": (lambda w, r, x: setattr(w, "fade_enabled", x), [None, "off"]),
    "world target": (lambda w, r, x: setattr(w, "target_id", x), NOT_NAMES),
}


@pytest.mark.parametrize("name", CALLS)
def test_bad_input_is_refused_briefly_and_changes_nothing(name):
    world = World()
    wren = companion(world=world)
    wren.remember("the picnic")
    before, heard = snapshot(wren), record(wren, "value_changed", "memories_changed")
    call, bad_values = CALLS[name]
    for value in bad_values:
        with pytest.raises(RelationshipError) as caught:
            call(world, wren, value)
        assert len(str(caught.value).encode()) < 400
    assert (snapshot(wren), heard, world.day, world.characters()) == (before, [], 0, ["wren"])


def test_a_message_names_the_value_and_the_fix():
    with pytest.raises(ValueError, match=r"^Unknown deed 'make_lauhg'\. Did you mean 'make_laugh'"):
        companion().perform("make_lauhg")
    with pytest.raises(ValueError, match=r"^Unknown axis 'x'\. Use one of 'trust', 'affection'"):
        companion().get_axis("x")
    with pytest.raises(ValueError, match=r"^days is 1\.5\. Use a whole number, 0 or more\.$"):
        companion().advance_days(1.5)


def test_any_real_number_will_do():
    assert companion().apply_deed(Fraction(1, 4)) == 0.25


def test_a_refused_receipt():
    refused = Receipt.refused("No.", 3, "warm").to_dict()
    assert refused.keys() == companion().perform("lie").to_dict().keys()
    assert (refused["ok"], refused["error"], refused["changes"]) == (False, "No.", {})


def test_a_vertical_tab_is_a_line_break_in_prose_and_refused_in_a_name():
    world = World()
    bram = world.add_character("bram")
    bram.remember("one\vtwo")
    assert bram.get_memories()[0]["text"] == "one\ntwo"
    with pytest.raises(RelationshipError, match="vertical tab"):
        world.add_character("a\vb")
