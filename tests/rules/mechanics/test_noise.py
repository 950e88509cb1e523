"""No bounded store lets noise push out what matters."""

from relationship_meter import presets
from rules.saves.games import loaded
from rules.scenes import companion, playing, world_of


def test_idle_clicks_do_not_push_a_rescue_out_of_the_history():
    ann = playing(presets.hearts())
    ann.apply_deed(300, "rescue")
    for _ in range(2):
        for _ in range(30):
            ann.perform("talk")
        ann = loaded(world_of(ann).save_state()).get("wren")
    assert [each.reason for each in ann.get_history()] == ["rescue"] + ["talk"] * 19
    assert ann.get_history()[1].changes == {"friendship": 20}


def test_small_talk_does_not_push_out_a_memory():
    wren = companion()
    wren.remember("They pulled me from the river.")
    for _ in range(200):
        wren.remember("We said hello.", "joy")
    assert wren.get_memories()[0]["text"] == "They pulled me from the river."


def test_junk_gifts_do_not_make_a_repeated_gift_new_again():
    wren = companion()
    for item in ["rose", "rose", *map(str, range(200))]:
        wren.give_gift(item)
    assert {"axis": "affection", "cause": "repeat", "amount": -1.125} in wren.preview_gift(
        "rose"
    ).lines
