"""What travels, what never does, and what a bad message does."""

import json
import random
import zlib

import pytest

from relationship_meter import Personality, RelationshipError, World, presets
from rules.scenes import causes, record
from rules.strategies import call, random_deed
from rules.sync.plays import CAST, hard_times, random_table
from rules.sync.table import Table, hear_all, view


def test_neither_a_secret_nor_another_players_state_travels():
    table = Table()
    client = table.join("ann")
    family = Personality(secrets=["OLD FEUD"], loved=["heirloom"])
    nature = Personality(secrets=["TOOK THE BELL"], inherits=Personality(inherits=family))
    table.world.add_character("wren", profile=presets.companion(), personality=nature)
    table.world.add_character("bram", target_id="BOB", starting_value=77.125)
    for target in ("BOB", "player", "bram", "ann"):
        mark = "mine" if target == "ann" else "THEIRS"
        wren = table.world.get("wren", target)
        wren.set_value(100)  # The secrets' gate is open.
        wren.remember(mark)
        wren.apply_deed(-1, mark, ["bram"] * (target != "bram"), once=mark)
        wren.make_promise(mark, 1)
        table.world.start_rumour(mark, -5, ["wren"], target_id=target)
        table.world.gossip("wren", "bram")
        table.world.advance_days(3)
        table.frame()
    table.world.load_state(table.world.save_state())
    table.frame()
    traffic = "".join(client.traffic)
    assert "mine" in traffic
    assert "heirloom" in traffic
    for private in ("OLD FEUD", "TOOK THE BELL", "THEIRS", "BOB", "77.125", '"player"'):
        assert private in json.dumps(table.world.save_state()) or private == '"player"'
        assert private not in traffic


@pytest.mark.parametrize("options", [{}, {"rumour": "bully"}])
def test_no_receipt_says_what_a_witness_thinks_of_the_victim(options):
    table = Table()
    table.world.add_character("victim")
    table.world.add_character("guard", witness_takes_sides=True)
    table.world.get("guard", "victim").set_value(37)
    early = table.join("ann")
    heard = record(early.world.get("guard"), "witnessed")
    table.world.get("victim", "ann").apply_deed(-40, "theft", ["guard"], **options)
    table.frame()
    assert causes(heard[0][2]) == [("base", -16.44)]
    for client in (early, table.join("ann")):
        assert client.world.get("guard").value == table.world.get("guard", "ann").value == -16.44
        for private in ('"sides"', " sides ", "4.44", "37"):
            assert private not in "".join(client.traffic)
    if not options:
        kept = table.world.get("guard", "ann").get_history()[0]
        assert causes(kept) == [("base", -12), ("sides", -4.44)]


def test_only_the_attitudes_to_a_peers_own_targets_travel():
    table = Table()
    elves = Personality(attitudes={"MINER": -31.5, "ranger": 4})
    table.world.add_character("elf", personality=Personality(attitudes={"Bard": 7}, inherits=elves))
    table.world.add_character("dwarf", character_tags=["miner"])
    table.world.add_character("ann", character_tags=["bard"])
    client = table.join("ann")
    assert client.world.get("elf").value == 7
    table.world.update_character("ann", character_tags=["bard", "ranger"])
    table.frame()
    assert client.world.get("elf").value == 11
    assert table.world.get("elf", "dwarf").value == -31.5
    assert "31.5" not in "".join(client.traffic)
    client.leave()
    client.world.advance_days(1)
    assert (client.world.get("elf").value, client.world.get("elf", "dwarf").value) == (11, 0)


@pytest.mark.parametrize("seed", range(4))
def test_play_towards_other_targets_leaves_the_traffic_as_it_was(seed):
    """Whatever form a leak took, the two tables' messages would differ."""
    traffic = []
    for has_others in (False, True):
        rng, others = random.Random(seed), random.Random(99)
        table = random_table(rng)
        table.world.add_hook("hard times", hard_times)
        client = table.join("ann", shared=["party"])
        for _ in range(40):
            name, *seen_by = rng.sample(CAST, 3)
            table.world.get(name, rng.choice(client.targets)).apply_deed(-4, "", seen_by)
            table.world.advance_days(rng.randrange(2))
            for target in ("bob", "wren") if has_others else ():
                one = table.world.get(others.choice(CAST), target)
                call(one, *random_deed(others, one.profile))
                one.apply_deed(-9, "theirs", CAST, rumour="theirs")
                table.world.gossip(*others.sample(CAST, 2))
            table.frame()
        traffic.append(list(map(json.loads, client.traffic)))
    assert traffic[0] == traffic[1]


def crowd():
    table = Table()
    for number in range(50):
        table.world.add_character(f"villager {number}").apply_deed(number / 5, f"errand {number}")
    return table, table.join("player")


def test_after_a_restore_a_client_gets_only_the_difference():
    table, client = crowd()
    before = table.world.snapshot()
    table.world.get("villager 7").apply_deed(-50)
    table.world.spawn_character("baby")
    table.frame()
    heard = hear_all(client.world)
    table.world.restore(before)
    (message,) = table.frame()
    assert (message.count("villager"), heard) == (1, [("state_loaded",)])
    assert view(client.world, "player") == view(table.world, "player")


def test_a_preview_sends_nothing_even_if_a_frame_ends_inside_it():
    table, _ = crowd()
    world, sent = table.world, []

    def everything():
        world.get("villager 7").apply_deed(-50)
        world.spawn_character("baby")
        world.remove_character("villager 8")
        world.set_item_tags("bun", ["sweet"])
        world.advance_days(3)
        world.reset()
        sent.extend(table.frame())

    assert world.preview(everything)
    assert sent + table.frame() == []


def test_a_clients_preview_follows_sway():
    table = Table()
    table.world.add_character("guild")
    table.world.add_character("bram", faction="guild", faction_sway=0.5)
    client, seen = table.join("ann"), []
    guild, bram = client.world.get("guild"), client.world.get("bram")
    client.world.preview(lambda: [guild.apply_deed(10), seen.append(bram.value)])
    assert (seen, bram.value) == ([5], 0)


@pytest.mark.parametrize("preset", presets.NAMES)
def test_a_deed_is_under_500_bytes_however_long_the_past(preset):
    rng, table = random.Random(1), Table()
    table.world.add_character("bram", profile=presets.named(preset))
    bram = table.world.get("bram", "ann")
    for number in range(150):
        bram.remember(f"We met at stall {number}.")
        bram.give_gift(f"item {number}", once=f"event {number}")
        table.world.advance_days(1)
    table.join("ann")
    for number in range(60):
        call(bram, *random_deed(rng, bram.profile))
        (message,) = table.frame()
        assert len(zlib.compress(message.encode())) < 490  # Godot's own header is under 10.
        if number % 5 == 0:
            table.world.advance_days(1)
            table.frame()


def eventful():
    """A client, and a message for it with something of every kind."""
    table = Table()
    table.world.add_character("bram")
    table.world.add_character("gone")
    table.world.get("bram", "ann").apply_deed(3)
    client = table.join("ann")
    table.world.get("bram", "ann").apply_deed(-40, "insult", ["gone"])
    table.world.remove_character("gone")
    table.world.add_character("pip", personality=Personality(loved=["bun"]))
    table.world.set_stance("pip", "bram", 0.5)
    table.world.advance_days(1)
    table.world.reset()
    table.world.get("pip", "ann").give_gift("bun")
    return table, client, table.feed.take(client.peer)


def edits(data):
    """The data with one part wrong or missing, for each part."""
    yield from (None, -99, 1e400, "?", [[]], {"?": 1})
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            for part in edits(data[key]):
                edited = data.copy()
                edited[key] = part
                yield edited
            edited = data.copy()
            del edited[key]
            yield edited


def test_a_malformed_message_changes_nothing():
    table, client, message = eventful()
    texts = [message[:length] for length in range(0, len(message), 37)]
    texts += ["[" * 100_000, "\ud800", message.replace('"n":', '"n":1,"n":'), "9" * 5000]
    texts += map(json.dumps, edits(json.loads(message)))
    before, heard, refused = client.world.save_state(), hear_all(client.world), 0
    for text in texts:
        try:
            client.replica.receive(text)
        except RelationshipError:
            refused += 1
            assert (client.world.save_state(), heard) == (before, [])
        else:  # It was another valid message, which must leave a world that can be read.
            view(client.world, client.world.target_id)
            table, client, _ = eventful()
            heard = hear_all(client.world)
    assert refused > len(texts) / 2
    client.replica.receive(message)
    assert view(client.world, "ann") == view(table.world, "ann")


def test_after_a_lost_or_repeated_message_only_the_whole_world_is_taken():
    table = Table()
    bram = table.world.add_character("bram")
    client = table.join("player")
    bram.apply_deed(1)
    (first,) = table.frame()
    bram.apply_deed(1)
    table.feed.take(client.peer)
    bram.apply_deed(1)
    for message in (first, table.feed.take(client.peer)):
        with pytest.raises(RelationshipError, match="never came"):
            client.replica.receive(message)
    assert client.world.get("bram").value == 1
    bram.apply_deed(1)
    table.feed.seat(client.peer, "player")
    table.frame()
    assert client.world.get("bram").value == 4


def test_another_release_is_named():
    table = Table()
    table.feed.seat(9, "ann")
    message = table.feed.take(9).replace('"join":2', '"join":3,"novelty":1')
    with pytest.raises(RelationshipError, match="Run the same release"):
        table.join("ann", World()).replica.receive(message)
