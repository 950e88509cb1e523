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
        | {"original_text": "the picnic"}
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


def chat_about(wren, count):
    for number in range(count):
        wren.apply_evaluation({"remember": {"text": f"chat {number}", "emotion": "joy"}})


def texts(wren):
    return [memory["text"] for memory in wren.get_memories()]


def test_a_model_pushes_out_no_memory_that_the_game_wrote_or_edited():
    world, loaded = World(), World()
    wren = companion(world=world, name="wren")
    wren.remember("written")
    wren.edit_memory(wren.remember("draft"), "edited")
    wren.apply_evaluation({"remember": "misheard"})
    wren.edit_memory(3, "corrected")
    loaded.load_state(world.save_state())
    for each in (wren, loaded.get("wren")):
        chat_about(each, 64)
        each.remember("later")
        kept = ["written", "edited", "corrected", *[f"chat {n}" for n in range(4, 64)], "later"]
        assert texts(each) == kept


def test_a_model_has_a_quarter_of_a_store_that_the_game_has_filled():
    wren = companion()
    for number in range(64):
        wren.remember(f"story {number}", shared=True)
    chat_about(wren, 40)
    wren.remember("later")
    story, chat = [f"story {n}" for n in range(17, 64)], [f"chat {n}" for n in range(24, 40)]
    assert texts(wren) == [*story, *chat, "later"]


def test_the_game_recalls_an_edited_memory_by_its_own_words():
    world, loaded = World(), World()
    wren = companion(world=world, name="wren")
    boot = wren.remember("The acorn is in the boot.")
    for text in ("Boot!", "It is in the boot."):
        wren.edit_memory(boot, text)
    wren.apply_evaluation({"remember": "Their real name is Sam."})
    wren.edit_memory(boot + 1, "They have a name.")
    loaded.load_state(world.save_state())
    wren = loaded.get("wren")
    assert wren.recall("The acorn is in the boot.").changes == {"trust": 6, "affection": 6}
    assert "Sam" not in str(loaded.save_state()), "a model's words go when they are edited"
