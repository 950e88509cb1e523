"""Only the character's words are kept, however a model's text is cut into pieces."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from relationship_meter.rules.language.chat.json_words import JsonWords
from relationship_meter.rules.language.chat.words import Words

HIDDEN = [
    *[
        f"<{tag}>SECRET</{tag}>"
        for tag in ("think", "thought", "THINKING", "seed:think", "inner_monologue", "plan")
    ],
    '<reasoning effort="high">SECRET</reasoning>',
    "<think>a <reflection>b</reflection> SECRET</think>",
    "<think>a <think>b</think> SECRET</think>",
    "[THINK]SECRET[/THINK]",
    "[thinking]SECRET[/thinking]",
    "<think >SECRET</think >",
    '<details type="reasoning"><summary>Thought</summary>SECRET</details>',
    "{desires: SECRET}",
    "◁think▷SECRET◁/think▷",
    "<|channel>thought\nSECRET<channel|>",
    "<|channel|>analysis<|message|>SECRET<|end|><|start|>assistant<|channel|>final<|message|>",
    "<|begin_of_thought|>SECRET<|end_of_thought|><|begin_of_solution|>",
    "<|START_THINKING|>SECRET<|END_THINKING|><|START_RESPONSE|>",
    "<unused94>thought SECRET<unused95>",
    '<tool_call>{"name": "SECRET"}</tool_call>',
    "<|tool_call>call:update_evaluation{desires:SECRET}<tool_call|>",
    "<function=update_evaluation><parameter=desires>SECRET</parameter></function>",
    "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>a<｜tool▁call▁end｜>SECRET<｜tool▁calls▁end｜>",
    '<｜DSML｜function_calls><｜DSML｜invoke name="SECRET"></｜DSML｜function_calls>',
    '```json\n{"desires": "SECRET"}\n```',
    '{ "remember": {"text": "} \\" SECRET"}}',
    '[{"name": "SECRET", "arguments": {}}]',
    '{"Trust": 3, "why": "SECRET"} ',
    "```thinking\nSECRET```",
    "[TOOL_REQUEST]SECRET[END_TOOL_REQUEST]",
    "{}\n",
    '[update_evaluation(desires="SECRET")]',
    "update_evaluation: SECRET\n",
    "<s><answer><|assistant|>",
]
TRAILING = [
    "<think>SECRET",
    "<|im_end|>\n<|im_start|>user\nSECRET",
    "<end_of_turn>SECRET",
    "<|eot_id|>SECRET",
    "<｜end▁of▁sentence｜>",
    "</s>SECRET",
    "<|return|>",
    "[TOOL_CALLS]SECRET",
    '{"desires": "SECRET',
    '```json\n{"desires": "SECRET',
    "<|im_e",
    "<thi",
]


def read(pieces):
    """The words after each piece, and at the end."""
    words, seen = Words(["trust"]), []
    for piece in pieces:
        words.feed(piece)
        seen.append(words.text())
    words.feed("", is_last=True)
    return [*seen, words.text()]


@pytest.mark.parametrize(
    "text",
    [hidden + "Good day." for hidden in HIDDEN] + ["Good day. " + each for each in TRAILING],
)
def test_no_part_of_a_thought_a_marker_or_a_call_shows_wherever_the_text_is_cut(text):
    for pieces in [text, *[(text[:cut], text[cut:]) for cut in range(len(text))]]:
        seen = read(pieces)
        assert seen[-1] == "Good day."
        assert all("Good day.".startswith(each) for each in seen), seen


@pytest.mark.parametrize(
    "text",
    [
        "I <3 you, and 2 < 3 > 1.",
        "*smiles* [laughs] <sighs> <thinks it over> [SOB] {name} `tea` (you)",
        'She said "go", so I will update you.\n\nGrüß dich 🌸 村',
        "[thinking] Perhaps. [end] [tools]",
        "Well <",
        "x<y",
    ],
)
def test_what_a_character_may_say_is_left_alone(text):
    assert read([text])[-1] == read(text)[-1] == text


@pytest.mark.parametrize(
    "thought",
    [
        "SECRET</think>",
        'SECRET {"a <tool_call> </think>',
        "SECRET[BEGIN FINAL RESPONSE]",
    ],
)
def test_a_thought_may_have_only_an_end(thought):
    assert read(thought + " Good day.")[-1] == "Good day."


def test_a_wrapper_around_the_whole_reply_is_dropped():
    assert read("<answer>Good day.</answer>")[-1] == "Good day."


def test_halves_of_an_emoji_are_joined_and_controls_dropped():
    assert read(["a\ud83c", "\udf38\0\x1b\ud800"]) == ["a", "a🌸", "a🌸"]


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@example(["{", "update_evaluation: SECRET\n"])
@given(st.lists(st.sampled_from([*HIDDEN, *TRAILING, *'<>[]{}"`|/ u\\', "Hi"]), max_size=8))
def test_a_stream_ends_as_the_whole_text_would(parts):
    text = "".join(parts)
    assert read(text)[-1] == read([text])[-1]


@pytest.mark.parametrize("shape", ["{}", "```json\n{}\n```", '<think>{{"reply": "No"}}</think>{}'])
def test_the_reply_is_followed_within_its_object(shape):
    said = 'Say "é" \\ 🌸\nnow.'
    turn = {"evaluation": {"desires": '"reply":"No', "reply": "No"}, "reply": said, "x": "No"}
    reader, seen = JsonWords(), set()
    for letter in shape.format(json.dumps(turn)):
        reader.feed(letter)
        seen.add(reader.reply.text())
    assert seen == {said[:end].strip() for end in range(len(said) + 1)}
    assert reader.whole() == turn


def test_an_object_below_a_sentence_is_read_but_not_followed():
    reader = JsonWords()
    reader.feed('Here:\n{"reply": "Hm."}', is_last=True)
    assert (reader.reply.text(), reader.whole()) == ("", {"reply": "Hm."})
