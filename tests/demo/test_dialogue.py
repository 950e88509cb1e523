"""The village's dialogue files hold no dead line, no unknown name and no dead end."""

import pytest

from demo import dialogue_audit as audit


@pytest.fixture
def trees():
    return audit.load_trees()


def test_every_line_can_be_reached(trees):
    assert audit.unreachable(trees) == []


def test_every_name_is_known(trees):
    assert audit.unknown_names(trees) == []


def test_every_goal_is_met_by_some_line(trees):
    assert audit.GOALS
    assert audit.recorded(trees) >= audit.GOALS


def test_every_question_has_an_answer_that_is_always_offered(trees):
    questions = [step["choices"] for _, step in audit.entries(trees) if "choices" in step]
    assert questions
    for choices in questions:
        assert any("if" not in choice and "each" not in choice for choice in choices), choices


@pytest.mark.parametrize("character", ["bram", "clover", "odile", "pip"])
def test_scenes_name_real_items_and_greet_every_tier(character):
    assert {item for items in audit.tastes_of(character).values() for item in items} <= audit.ITEMS
    for tier in audit.names_of(character, "tiers"):
        assert f'"{tier}": ' in audit.scene_of(character)


@pytest.mark.parametrize(
    "steps",
    [
        [{"go": "menu"}, {"say": "After a jump."}],
        [{"if": "diary.has('never_noted')", "say": "Waits for nothing."}],
        [{"if": "bag.has_gifts() and not bag.has_gifts()", "say": "Contradicts itself."}],
        [
            {"if": "Relationships.opening_tier('bram') != 'friendly'", "go": "menu"},
            {"do": "bag.add('tea')"},
            {"if": "Relationships.opening_tier('bram') == 'neutral'", "say": "Shadowed."},
        ],
    ],
)
def test_the_audit_finds_a_dead_line(trees, steps):
    trees["bram"]["leave"] = steps
    assert audit.unreachable(trees) == [("bram", "leave", len(steps) - 1)]


@pytest.mark.parametrize(
    "step",
    [
        {"if": "Relationships.opening_tier('bram') == 'typo'"},
        {"if": "Relationships.at_least('pip', 'typo')"},
        {"do": "Relationships.perform('pip', 'typo')"},
        {"do": "Relationships.give_gift('bram', 'typo')"},
        {"do": "Relationships.visit('typo')"},
        {"do": "game.go_to('street', 'typo')"},
        {"do": "Relationships.disprove('typo')"},
        {"do": "Relationships.keep_promise('pip', 'typo')"},
        {"say": "{bag.count('typo')}"},
        {"go": "typo"},
    ],
)
def test_the_audit_finds_an_unknown_name(trees, step):
    trees["bram"]["leave"] = [step]
    assert audit.unknown_names(trees) == ["('bram', 'leave', 0): unknown 'typo'"]
