"""ChatTurn, fed by hand. tests/addon/chat has whole conversations over a socket."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from addon.chat import replays
from addon.chat.chat_server import completion, event, events
from relationship_meter import ChatTurn, RelationshipError, presets
from rules.scenes import playing, snapshot

HELLO = [{"role": "user", "content": "Hello"}]
DONE = b"data: [DONE]\n\n"


def new_turn(**settings):
    return ChatTurn(playing(presets.five_axes()), HELLO, **{"model": "m"} | settings)


def give(turn, data, status=200):
    """Feeds one answer a byte at a time, and returns all the words that were shown."""
    seen = set()
    turn.begin_answer(status)
    for position in range(len(data)):
        turn.feed(data[position : position + 1])
        seen.add(turn.words)
    turn.end_answer()
    return seen - {""}


def call(arguments="{}", **more):
    return {"function": {"name": "update_evaluation", "arguments": arguments}, **more}


@pytest.mark.parametrize("format", ["auto", "tool", "json"])
@pytest.mark.parametrize("like", [replays.gemini, replays.gemma, replays.opened_in_prompt])
def test_no_thought_shows_at_any_byte_of_a_stream(like, format):
    learned = {}
    for _ in range(2):
        turn, seen = new_turn(stream=True, format=format, learned=learned), set()
        while turn.request:
            seen |= give(turn, events(like(turn.request)))
        assert turn.reply["content"] == replays.WORDS
        assert len(seen) > 4 and all(map(replays.WORDS.startswith, seen))


def test_words_before_a_call_stream_once_the_model_is_known_to_make_one():
    learned = {}
    answer = events({"message": {"content": "Good day.", "tool_calls": [call()]}})
    assert give(new_turn(stream=True, learned=learned), answer) == set()
    assert give(new_turn(stream=True, learned=learned), answer) == {"Goo", "Good d", "Good day."}


@pytest.mark.parametrize("format", ["auto", "tool", "json"])
@pytest.mark.parametrize("thought", [replays.THOUGHT, '{"reply": "I sank the ferry."} No.'])
def test_a_thought_with_only_an_end_never_shows_though_the_call_had_none(format, thought):
    words = json.dumps({"reply": "Good day."}) if format == "json" else "Good day."
    answer = events({"message": {"content": f"{thought}</think>{words}"}})
    learned = {}
    for _ in range(2):
        turn = new_turn(stream=True, format=format, learned=learned)
        if format != "json":
            give(turn, events({"message": {"tool_calls": [call()]}}))
        seen = give(turn, answer)
        assert len(seen) > 1 and all(map("Good day.".startswith, seen))


def test_words_are_held_again_once_the_options_may_have_turned_thinking_on():
    learned = {}
    plain = events({"message": {"content": "Good day."}})
    give(new_turn(stream=True, format="tool", learned=learned), plain)
    turn = new_turn(stream=True, format="tool", learned=learned, options={"think": True})
    assert give(turn, events({"message": {"content": "I sank it.</think>Hi."}})) <= {"Hi", "Hi."}


def test_a_first_reply_streams_if_the_server_keeps_the_reasoning_apart():
    message = {"reasoning_content": "Hm.", "content": '{"reply": "Good day."}'}
    assert len(give(new_turn(stream=True, format="json"), events({"message": message}))) > 2


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_one_event_may_take_several_lines(line_end):
    choice = {"delta": {"content": "Hm."}, "finish_reason": "stop"}
    lines = json.dumps({"choices": [choice]}, indent=1).encode().splitlines()
    data = b": wait\n".join(b"data: %s\n" % line for line in lines) + b"\n"
    for ending in (DONE, b""):
        turn = new_turn(format="tool")
        give(turn, (data + ending).replace(b"\n", line_end))
        assert turn.reply.get("content") == "Hm.", turn.error


GOOGLE_BAD_KEY = {"code": 400, "message": "No.", "details": [{"reason": "API_KEY_INVALID"}]}


@pytest.mark.parametrize(
    ("status", "body", "kind"),
    [
        (400, {"error": GOOGLE_BAD_KEY}, "unauthorized"),
        (400, [{"error": GOOGLE_BAD_KEY}], "unauthorized"),
        (400, {"error": {"metadata": {"raw": json.dumps(GOOGLE_BAD_KEY)}}}, "unauthorized"),
        (400, {"error": "Incorrect API key provided."}, "unauthorized"),
        (200, {"error": {"code": 429, "message": "Too many tool calls"}}, "rate_limited"),
        (200, {"error": {"code": "429"}}, "rate_limited"),
        (200, [{"error": {"status": "RESOURCE_EXHAUSTED"}}], "rate_limited"),
        (200, {"error": {"type": "rate_limit_error"}}, "rate_limited"),
        (200, {"choices": [{"error": {"code": 429}, "finish_reason": "error"}]}, "rate_limited"),
        (200, {"error": {"code": 401}}, "unauthorized"),
        (200, {"error": {"code": 408}}, "timeout"),
        (200, {"object": "error", "code": 402}, "rejected"),
        (200, {"error": {"code": 7}}, "server_error"),
    ],
)
def test_a_failure_has_the_kind_that_its_body_gives_after_one_request(status, body, kind):
    whole = json.dumps(body).encode()
    for data in [whole, event({"content": "We"}) + b"data: %s\n\n" % whole][: 1 + (status == 200)]:
        turn = new_turn()
        give(turn, data, status)
        assert (turn.request, turn.error_kind) == (None, kind)


def test_an_error_event_needs_no_error_key():
    turn = new_turn()
    give(turn, b'event: error\ndata: {"code": 429, "message": "Wait."}\n\n')
    assert (turn.error_kind, turn.error) == ("rate_limited", "The server answered 200. Wait.")


def test_no_key_or_header_is_repeated_in_an_error():
    headers = {"X-Token": "Bearer tok-12345678", "X-Level": "1"}
    turn = new_turn(api_key="sk-abcdefgh", headers=headers)
    give(turn, b'{"error": "Bad sk-abcdefgh, tok-12345678 at level 1."}', 401)
    assert turn.error == "The server answered 401. Bad [key], [header] at level [header]."


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_a_stream_may_have_any_line_end_a_mark_and_no_done(line_end):
    turn = new_turn(format="tool")
    data = b"\xef\xbb\xbf\nevent: x\n" + event({"content": "Hm."}, "stop") + b'data:{"choices":[]}'
    give(turn, data.replace(b"\n", line_end))
    assert turn.reply["content"] == "Hm."


def test_calls_that_share_an_index_are_kept_apart():
    turn = new_turn()
    calls = [call('{"trust": 3}', id="a", index=0), call('{"trust": 4}', id="b", index=0)]
    give(turn, b"".join(event({"tool_calls": [each]}) for each in calls) + DONE)
    assert turn.request["messages"][-2]["tool_calls"] == [
        call('{"trust": 3}', id="a", type="function")
    ]


@pytest.mark.parametrize(("format", "most"), [("auto", 6), ("tool", 7), ("json", 3)])
def test_the_tries_are_bounded_and_every_cause_is_told(format, most):
    learned, count = {}, 0
    talk = [*HELLO, {"role": "assistant", "content": "Hm."}, *HELLO]
    turn = ChatTurn(playing(presets.five_axes()), talk, model="m", format=format, learned=learned)
    while turn.request:
        count += 1
        if "tools" in turn.request and turn.request["messages"][-1]["role"] == "user":
            give(turn, completion({"message": {"tool_calls": [call()]}}))
        else:
            give(turn, b'{"error": "No %d."}' % count, 400)
    assert (count, turn.error_kind, learned) == (most, "rejected", {})
    assert turn.error.startswith(f"The server answered 400. No {most}. Before that: ")
    assert "No 2." in turn.error


@pytest.mark.parametrize(
    ("status", "cause", "asks_again"),
    [
        (404, "No endpoints support tool use", True),
        (500, "tools param requires --jinja flag", True),
        (404, "No such model", False),
        (500, "Out of memory", False),
        (429, "Too many tool calls", False),
        (401, "No tools for this key", False),
    ],
)
def test_it_asks_again_only_if_the_way_may_be_at_fault(status, cause, asks_again):
    turn = new_turn()
    give(turn, json.dumps({"error": cause}).encode(), status)
    assert bool(turn.request) is asks_again is not bool(turn.error)


def test_unconstrained_json_is_shown_its_earlier_replies_as_json():
    said = {"role": "assistant", "content": "Hm.", "evaluation": '{"trust": 3}'}
    mira, talk = playing(presets.five_axes()), [*HELLO, said, *HELLO]
    turn = ChatTurn(mira, talk, model="m", learned={"way": "plain"})
    sent = turn.request["messages"][2]
    assert json.loads(sent["content"]) == {"evaluation": {"trust": 3}, "reply": "Hm."}


@pytest.mark.parametrize(
    ("reason", "kind"), [("content_filter", "empty"), ("error", "server_error")]
)
def test_a_reply_that_the_server_stopped_is_no_reply(reason, kind):
    turn = new_turn(format="tool")
    give(turn, completion({"message": {"content": "Well, I"}, "finish_reason": reason}))
    assert (turn.error_kind, turn.reply, turn.words) == (kind, {}, "")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"format": "xml"}, "Unknown format"),
        ({"model": " "}, "not blank"),
        ({"options": {"messages": []}}, "Remove it"),
        ({"options": {"seed": float("nan")}}, "finite numbers"),
    ],
)
def test_wrong_settings_are_named(settings, words):
    with pytest.raises(RelationshipError, match=words):
        new_turn(**settings)


ANY = st.recursive(
    st.sampled_from([None, 0, 1, "", "text", "update_evaluation", "{}", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["type", "text", "index", "id", "function", "name", "arguments"]), inner
        )
    ),
    max_leaves=8,
)
FIELDS = ["content", "tool_calls", "reasoning_details", "reasoning_content", "refusal"]


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.dictionaries(st.sampled_from(FIELDS), ANY), st.sampled_from(["message", "delta"]))
def test_an_answer_of_any_shape_ends_the_turn_and_changes_nothing(message, key):
    mira = playing(presets.five_axes())
    before, turn = snapshot(mira), ChatTurn(mira, HELLO, model="m", stream=True)
    data = json.dumps({"choices": [{key: message}]}).encode()
    while turn.request:
        give(turn, data if key == "message" else b"data: %s\n" % data * 2 + DONE)
    assert bool(turn.reply) is not bool(turn.error)
    assert snapshot(mira) == before
