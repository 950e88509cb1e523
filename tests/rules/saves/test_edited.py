"""Files that a person, an editor or a failing disk has changed."""

import json
import random
import re

import pytest

from relationship_meter import SaveError, World
from relationship_meter.rules.saves import documents, text
from rules.saves.games import FIXTURE, exact_world, fixture_data, loaded, play
from rules.scenes import classic, record, world_of

TEXT = FIXTURE.read_text(encoding="utf-8")
NEWEST = FIXTURE.with_name("format_2.json").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path):
    def load_into(world, content):
        path = tmp_path / "save.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        world.load_file(path)
        return world

    return load_into


def refusal(load, content):
    world = world_of(classic(12))
    before, heard = exact_world(world), record(world, "state_loaded")
    with pytest.raises(SaveError) as caught:
        load(world, content)
    assert (exact_world(world), heard) == (before, [])
    return caught.value


SAME = {
    **{name: TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")},
    "big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "crlf": TEXT.replace("\n", "\r\n"),
    "sorted, with tabs": json.dumps(fixture_data(), sort_keys=True, indent="\t"),
    "one line": json.dumps(fixture_data(), separators=(",", ":")),
    "3.0 for 3": json.dumps(json.loads(TEXT, parse_int=float)),
    "exponent": TEXT.replace('"day": 12', '"day": 1.2e1'),
}


@pytest.mark.parametrize("name", SAME)
def test_another_spelling_loads_the_same(load, name):
    assert exact_world(load(World(), SAME[name])) == exact_world(loaded(fixture_data()))


BRAM = "relationships[1]('bram')"
WREN = "relationships[2]('wren')"
REFUSED = [
    ('"affinity": 34', '"affinity": "34"', f"{BRAM}.values['affinity'] is '34'"),
    ('"affinity": 34', '"affinity": true', f"{BRAM}.values['affinity'] is True"),
    ('"affinity": 34', '"affinity": NaN', f"{BRAM}.values['affinity'] is nan"),
    ('"affinity": 34', '"affinity": 1e999', f"{BRAM}.values['affinity'] is inf"),
    ('"affinity": 34', '"affinity": 34, "affinity": 9', f"{BRAM}.values has a duplicate key"),
    ('"affinity": 34', '"affinity": ' + "9" * 5000, "thousands of digits"),
    ('"day": 12', '"day": 12, "day": 12', "The save has a duplicate key, 'day'"),
    ('"day": 12', '"day": 1.5', "day is 1.5"),
    ('"day": 12', '"day": -1', "day is -1"),
    ('"day": 12', '"day": 9007199254740993', "day is 9007199254740993"),
    ('"day": 12,', "", "day is missing"),
    ('"day": 12,', '"day": 12', "line 6, column 3"),
    ('"ceiling"', '"cieling"', f"{BRAM}: Unknown key 'cieling'. Did you mean 'ceiling'"),
    ('"id": "bram"', '"id": "guild"', "relationships[1]('guild') has the id and target of an"),
    ('"rules": 1', '"rules": 7', f"{BRAM}.rules is 7"),
    ('"has_met": true', '"has_met": 1', "relationships[0]('guild').has_met is 1"),
    ('"proving"', '"none"', f"{WREN}.rift.stage is 'none'"),
    ('"id": 3', '"id": 1', f"{WREN}.memories[1] repeats 1"),
    ("like rain", r"\ud800", f"{WREN}.memories[1].text"),
    ("[0.25, 0.1, 0]", "[2, 0.1, 0]", f"{WREN}.mood.timeline[0][0] is 2"),
    *[
        ("[0.25, 0.1, 0]", f'["{text}", 0.1, 0]', f"{WREN}.mood.timeline[0][0] is '{text}'")
        for text in ("+0.1234567", ".12345678", "0.1234567e-0001")
    ],
    ("trust base 6", "trust base six", f"{WREN}.history[1][3][0] is 'trust base six'"),
    ('"start": 50', '"start": 50, "start": 1', "profiles[0].axes[0] has a duplicate key"),
    ('"start": 50', '"start": 500', "profiles[0]: Profile.axes[0].start is 500"),
    ('{"profile": 1}', '{"profile": "res://a.tres"}', "rules[3].profile is 'res://a.tres'"),
    ('"progress": 0.375', '"progress": 1', "clock.progress is 1"),
]


@pytest.mark.parametrize(("old", "new", "words"), REFUSED, ids=[each[2] for each in REFUSED])
def test_a_bad_edit_is_refused_by_place(load, old, new, words):
    assert words in str(refusal(load, TEXT.replace(old, new, 1)))


@pytest.mark.parametrize(
    ("content", "cause", "words"),
    [
        (b"", "invalid", "empty"),
        (b"\0" * 4096, "invalid", "not valid JSON"),
        (TEXT[:9000], "invalid", "cut short"),
        (TEXT.encode("cp1252", "replace"), "invalid", "not valid UTF-8"),
        ("[]", "invalid", "Use a dictionary"),
        ('{"gold": 3}', "invalid", "not a save"),
        ('{"relationship_meter": 0, "format": 4, "new": 1}', "newer", "format is 4"),
        ('{"a":[' * 1_000_000, "too_large", "nested more than 32"),
    ],
    ids=lambda each: each if isinstance(each, str) and len(each) < 25 else "",
)
def test_what_is_no_save_is_refused(load, content, cause, words):
    error = refusal(load, content)
    assert (error.cause, words in str(error)) == (cause, True), error


def test_brackets_and_quotes_in_text_are_not_nesting(tmp_path):
    bram = classic()
    for memory in ("[{" * 40, '\\"' + "[" * 40, "[" * 40 + "\\", '""' + "[" * 40, "\x01\v\u2028x"):
        bram.remember(memory)
    world_of(bram).save_file(tmp_path / "save.json")
    world = World()
    world.load_file(tmp_path / "save.json")
    assert world.get("bram").get_memories() == bram.get_memories()


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path, monkeypatch):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(text.MAX_BYTES + 1)
    with monkeypatch.context() as patch, pytest.raises(SaveError, match="1,073,741,824"):
        patch.delattr("builtins.open")
        World().load_file(tmp_path / "huge.json")


def test_too_many_relationships_are_refused_unread():
    with pytest.raises(SaveError, match="1,000,001 relationships") as caught:
        loaded(fixture_data() | {"relationships": [None] * (documents.MAX_RELATIONSHIPS + 1)})
    assert caught.value.cause == "too_large"


def test_a_world_too_large_to_load_is_not_saved(monkeypatch):
    world = loaded(fixture_data())
    monkeypatch.setattr(documents, "MAX_RELATIONSHIPS", 8)
    with pytest.raises(SaveError, match="9 relationships"):
        world.save_state()


def test_an_edited_value_moves_the_tier(load):
    bram = load(World(), TEXT.replace('"affinity": 34', '"affinity": -9000')).get("bram")
    assert (bram.value, bram.tier) == (-100, "unfriendly")


TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[-0-9.]+|true|false|\[[^][{}]*\]|\{[^][{}]*\}')
ODD = [
    *("null", "true", "0", "1", "-1", "0.5", "1e15", "1e308", "-1e308", "NaN", "[]", "{}", "[[]]"),
    *('""', '" "', '"\\u0000"', '"hurt"', '"trust"', '"1e999"', '"99999999999999999"', "9" * 400),
]


def mutated(rng):
    # Most of the fixture is profiles, so half of the time aim at the relationships.
    start = rng.choice([0, NEWEST.index('"personalities"')])
    if rng.random() < 0.25:
        content = bytearray(NEWEST.encode())
        at, size = rng.randrange(start, len(content)), rng.choice([1, 1, 7, 512, 99999])
        content[at : at + size] = rng.choice([b"", rng.randbytes(min(size, 512)), b"\0" * 512])
        return bytes(content)
    token = TOKEN.search(NEWEST, rng.randrange(start, len(NEWEST) - 100))
    other = TOKEN.search(NEWEST, rng.randrange(len(NEWEST) - 100))[0]
    new = rng.choice([rng.choice(ODD), other, str(rng.randint(0, 9)), f"{token[0]}, {token[0]}"])
    return NEWEST[: token.start()] + new + NEWEST[token.end() :]


def test_a_mutated_file_loads_whole_or_changes_nothing(load, slow):
    rounds, accepted = 20_000 if slow else 400, 0
    world = world_of(classic(12))
    before = exact_world(world)
    for seed in range(rounds):
        rng = random.Random(seed)
        content = mutated(rng)
        try:
            load(world, content)
        except SaveError:
            assert exact_world(world) == before, seed
            continue
        accepted += 1
        assert len(world._registry.all_stored()) >= 9, seed
        play(rng, world, 10)
        assert loaded(world.save_state()).save_state() == world.save_state(), seed
        world = world_of(classic(12))
    assert 0.03 < accepted / rounds < 0.6
