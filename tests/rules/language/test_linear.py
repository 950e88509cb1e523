"""No text of a model's takes more than linear time to read.

Nothing here measures time. The texts are near the size limit, where a quadratic reader needs many
minutes and a linear one seconds, so a child process only has to come to an end.
"""

import itertools
import multiprocessing

import pytest

from addon.chat.chat_server import completion, event
from relationship_meter import ChatTurn, presets
from relationship_meter.rules.language.chat.answer import LARGEST_BODY
from relationship_meter.rules.language.decoding import MAX_LENGTH
from rules.scenes import playing

# An opening, and what then repeats: one for each pattern and each state of the readers.
SHAPES = [
    ("```", "a"),
    ("", "<" + "a" * 119),
    ("", "[" + " " * 63),
    ("{", " "),
    ("", "[" + "A" * 30),
    ("", "[thinking]" + " " * 30),
    ("<think>", "a"),
    ("", "a" * 40 + "</think>"),
    ("<|channel|>", "a"),
    ("", "update_evaluatio "),
    ("", '{"a": 1}' + " " * 30),
    ('{"reply": "', "\\u00e9" * 5),
    ('{"', "a"),
    ("", "{" + "a" * 39 + " "),
    ("{a:", "deeds_" + "a" * 30),
    ('So {"a": 1}', " "),
    ("", "<plan>\n" * 4 + "[thinking]a[/thinking]"),
    ("", '\\\\\\"}' + "a" * 30),
]


def text_of(shape, length):
    opening, unit = shape
    return opening + unit * ((length - len(opening)) // len(unit))


def read_evaluations():
    mira = playing(presets.companion())
    for shape in SHAPES:
        text = text_of(shape, MAX_LENGTH)
        for _ in range(30):  # These are short enough for one quadratic reading to end.
            assert not mira.apply_evaluation(text).ok
        fields = dict.fromkeys(["deeds", "desires", "recalled", text], text * 16)
        assert mira.apply_evaluation(fields).ok


def read_answers():
    for format, shape in itertools.product(("tool", "json"), SHAPES):
        read(format, [completion({"message": {"content": text_of(shape, LARGEST_BODY // 2)}})])
    # One line that never ends, a few bytes at a time.
    read("tool", [b"data: ", *[b"a" * 64] * 200_000])
    # One event that never ends, a line at a time.
    read("tool", [b"data: [\n", *[b"data: 1,\n"] * 200_000])


def read_streams():
    for format, shape in itertools.product(("tool", "json"), SHAPES):
        text = text_of(shape, LARGEST_BODY)
        read(format, [event({"content": text[at : at + 16]}) for at in range(0, len(text), 16)])


def read(format, pieces):
    talk, learned = [{"role": "user", "content": "Hello"}], {"way": "forced"}
    mira = playing(presets.five_axes())
    turn = ChatTurn(mira, talk, model="m", format=format, stream=True, learned=learned)
    turn.begin_answer(200)
    assert all(map(turn.feed, pieces)), turn.error
    turn.end_answer()


@pytest.mark.parametrize(
    "reading", [read_evaluations, read_answers, pytest.param(read_streams, marks=pytest.mark.slow)]
)
def test_the_longest_texts_are_read_to_the_end(reading):
    child = multiprocessing.get_context("spawn").Process(target=reading)
    child.start()
    child.join(300)
    child.kill()
    assert child.exitcode == 0
