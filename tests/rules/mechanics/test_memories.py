import pytest

from relationship_meter import RelationshipError, World, presets
from rules.scenes import classic, companion, playing, record


def test_a_memory_is_kept_edited_and_deleted_for_good():
    wren = companion()
    heard = record(wren, "memories_changed")
    wren.advance_days(2)
    picnic = wren.remember("the picnic", "joy")
    assert wren.edit_memory(picnic, "the wet picnic")
    assert wren.get_memories() == [
        {"id": picnic, "text": "the wet picnic", "emotion": "joy", "day": 2, "shared": False}
    ]
    assert wren.forget(picnic)
    assert (wren.forget(picnic), wren.edit_memory(picnic, "again")) == (False, False)
    assert len(heard) == 3
    assert wren.remember("the storm") != picnic
    assert wren.perform("recall", {"memory": picnic}).changes == {}


def test_recalling_a_memory_that_the_character_holds():
    world = World()
    wren, moss = companion(world=world), companion(world=world, name="moss")
    picnic = wren.remember("The picnic")
    assert moss.perform("recall", {"memory": picnic}).notes == ("no_such_memory",)
    assert wren.perform("recall", {"memory": float(picnic)}).changes == {"trust": 6, "affection": 6}
    assert wren.recall("the picnic ").changes == {"trust": 3, "affection": 3}
    assert wren.recall("the storm").changes == {}


def test_recall_needs_a_deed_for_it():
    with pytest.raises(RelationshipError, match="needs_memory"):
        classic().recall("the picnic")


def test_deleting_a_shared_memory_costs_intimacy_and_is_not_contact():
    wren = companion()
    wren.set_axis("intimacy", 10)
    heard = record(wren, "axis_changed")
    wren.forget(wren.remember("my own"))
    wren.forget(wren.remember("ours", shared=True))
    assert (heard, wren.has_met) == ([("axis_changed", "intimacy", 10, 8)], False)


def test_the_least_important_memory_goes_first():
    wren = playing(presets.companion().replace(memory_limit=4))
    wren.remember("shared", shared=True)
    wren.remember("felt", "joy")
    wren.remember("recalled")
    wren.recall("recalled")
    for text in ("old", "newer", "newest"):
        wren.remember(text)
    assert [m["text"] for m in wren.get_memories()] == ["shared", "felt", "recalled", "newest"]
