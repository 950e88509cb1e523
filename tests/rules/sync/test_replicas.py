"""A client reads and hears as the server does, and changes nothing."""

import inspect
import random

import pytest

from relationship_meter import Personality, RelationshipError, World, presets
from relationship_meter.rules.api.relationship import Relationship
from relationship_meter.rules.runtime import signals
from relationship_meter.rules.sync import events, feed
from rules.scenes import Meter, record
from rules.sync.plays import CAST, TARGETS, hard_times, meddle, play, random_table
from rules.sync.table import Table, hear_all, view


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 100))]
)
def test_after_every_frame_each_client_reads_as_the_server(seed):
    rng = random.Random(seed)
    table, saves, meters = random_table(rng), [], []
    for frame in range(30):
        if frame in (0, 10, 20):
            client = table.join(rng.choice(TARGETS), shared=rng.sample(TARGETS, rng.randrange(3)))
            for world in (table.world, client.world) if seed % 2 else ():
                world.add_hook("hard times", hard_times)
        for _ in range(rng.randrange(6)):
            play(rng, table.world, saves)
        table.frame()
        meddle(rng, table.clients[0].world, meters)
        for client in table.clients:
            for target in client.targets:
                assert view(client.world, target) == view(table.world, target)


def test_every_signal_arrives_once_and_in_order():
    kinds = set()
    for seed in range(6):
        rng = random.Random(seed)
        table = random_table(rng)
        table.world.add_character("wren", profile=presets.companion(), mode="confidant")
        *lower, top = presets.classic().tiers
        ranked = presets.classic().replace(tiers=[*lower, top.replace(needs_promotion=True)])
        table.world.add_character("bram", profile=ranked, starting_value=25, faction="guild")
        table.world.target_id = "ann"
        client = table.join("ann", shared=["pip"])
        pairs = [(name, target) for name in CAST for target in client.targets]
        worlds = table.world, client.world
        logs = [[hear_all(w), *(hear_all(w.get(*pair)) for pair in pairs)] for w in worlds]
        for _ in range(60):
            for _ in range(rng.randrange(8)):
                play(rng, table.world, [], upheavals=False)
            table.frame()
        # The server's world hears of every target.
        paired = signals.PAIR_SIGNALS.values()
        for world_log, *_ in logs:
            kinds |= {each[0] for each in world_log}
            world_log[:] = [e for e in world_log if e[0] != "rumour_heard"]
        logs[0][0][:] = [e for e in logs[0][0] if e[0] not in paired or e[2] in client.targets]
        assert logs[1] == logs[0]
        kinds |= {each[0] for log in logs[1] for each in log}
    rare = {"became_jealous", "state_loaded"}
    assert kinds >= events.ARGUMENTS.keys() - rare


def test_every_signal_of_the_rules_can_travel():
    derived = {"pair_tier_changed", "pair_milestone_reached", "save_finished"}
    assert events.ARGUMENTS.keys() == {*signals.METER_SIGNALS, *signals.WORLD_SIGNALS} - derived


@pytest.fixture
def table():
    table = Table()
    table.world.add_character("bram", daily_gain_limit=100)
    table.world.add_character("wren", profile=presets.companion())
    return table


def test_a_rumour_is_heard_only_by_the_player_whom_it_is_about(table):
    ann, bob = (hear_all(table.join(name).world) for name in ("ann", "bob"))
    table.world.start_rumour("thief", -10, ["bram"], target_id="ann")
    table.world.gossip("bram", "wren")
    table.frame()
    assert ("rumour_heard", "wren", "thief", "bram") in ann
    assert bob == []


def test_joining_fires_state_loaded_and_no_story(table):
    table.world.get("bram", "ann").apply_deed(50)
    world = World()
    heard = hear_all(world)
    table.join("ann", world)
    assert (heard, world.target_id) == ([("state_loaded",)], "ann")
    assert world.get("bram").tier == "friendly"


@pytest.mark.parametrize("upheaval", ["reset", "remove", "load_one"])
def test_a_story_signal_meets_its_own_state_even_if_the_frame_then_threw_it_away(table, upheaval):
    client, seen = table.join("ann"), []
    client.world.on("tier_changed", lambda name, *_: seen.append(client.world.get(name).value))
    loads = record(client.world.get("bram"), "state_loaded")
    bram = table.world.get("bram", "ann")
    fresh = bram.save_state()
    bram.apply_deed(50)
    {
        "reset": table.world.reset,
        "remove": lambda: table.world.remove_character("bram"),
        "load_one": lambda: bram.load_state(fresh),
    }[upheaval]()
    assert len(table.frame()) == 1
    assert (seen, len(loads)) == ([50], 1)
    assert view(client.world, "ann") == view(table.world, "ann")


def test_a_quiet_frame_and_another_players_deed_send_nothing(table):
    table.join("ann")
    table.world.get("bram", "ann").visit()
    table.frame()
    assert table.frame() == []
    table.world.get("bram").apply_deed(5)
    table.world.get("bram", "bob").apply_deed(5)
    table.world.get("bram", "ann").preview_deed(5)
    assert table.frame() == []


def test_a_peer_far_behind_gets_the_world_again(table, monkeypatch):
    monkeypatch.setattr(feed, "MAX_WAITING_STEPS", 5)
    client = table.join("ann")
    heard = hear_all(client.world)
    for _ in range(20):
        table.world.get("bram", "ann").apply_deed(1)
        table.feed.flush()
    table.frame()
    assert (heard, client.world.get("bram").value) == ([("state_loaded",)], 20)


def test_another_target_leaves_nothing_of_the_first(table):
    table.world.get("bram", "ann").apply_deed(50, "rescue")
    client = table.join("ann")
    table.feed.seat(client.peer, "bob")
    table.frame()
    assert view(client.world, "bob") == view(table.world, "bob")
    assert "rescue" not in str(client.world.save_state())


def test_a_clients_conversation_holds_its_opening_tier(table):
    client = table.join("ann")
    client.world.begin_conversation()
    table.world.get("bram", "ann").apply_deed(50)
    table.frame()
    bram = client.world.get("bram")
    assert (bram.opening_tier, bram.tier) == ("neutral", "friendly")


# Changes on a client

OF_A_RELATIONSHIP = {
    "apply_deed": (1,),
    "give_gift": ("bun",),
    "perform": ("keep_promise",),
    "apply_changes": ({"trust": 1},),
    "visit": (),
    "advance_days": (1,),
    "set_value": (1,),
    "set_axis": ("trust", 1),
    "set_ceiling": ("",),
    "set_mode": ("",),
    "take_milestone": (),
    "add_modifier": ("new", 1),
    "remove_modifier": ("charm",),
    "make_promise": ("new", 1),
    "keep_promise": ("oath",),
    "break_promise": ("oath",),
    "cancel_promise": ("oath",),
    "promote": (),
    "set_data": ("key", 1),
    "start_over": (),
    "remember": ("more",),
    "recall": ("a day out",),
    "edit_memory": (1, "other"),
    "forget": (1,),
    "apply_evaluation": ({"deeds": ["keep_promise"]},),
    "load_state": (World().add_character("x").save_state(),),
}
OF_THE_WORLD = {
    "advance_days": (1,),
    "update_character": ("bram", {"enter_at": 50}),
    "remove_character": ("bram",),
    "spawn_character": ("baby",),
    "set_retired": ("bram", True),
    "update_stance": ("bram", "wren", 0.5),
    "set_world_data": ("key", 1),
    "forget_idle_pairs": (0,),
    "react": (["wren"], ["mercy"]),
    "set_stance": ("bram", "wren", 0.5),
    "start_rumour": ("thief", -5, ["bram"]),
    "gossip": ("bram", "wren"),
    "disprove": ("thief",),
    "set_item_tags": ("cod", ["fish"]),
    "reset": (),
    "load_state": (World().save_state(),),
    "__setattr__": ("fade_enabled", False),
}
READERS = ("get", "has_", "is_", "preview_", "save_", "opinions_", "opening_at", "at_least")
HARMLESS = {"compare_tiers", "follows_order", "explain", "on", "characters", "knows", "rumours"}
HARMLESS |= {"begin_conversation", "end_conversation", "snapshot", "preview"}
HARMLESS |= {"add_hook", "remove_hook", "set_renames"}
TESTED_BELOW = {"add_character", "load_cast", "load_file", "load_script", "restore"}


@pytest.mark.parametrize(
    ("cls", "calls"), [(Relationship, OF_A_RELATIONSHIP), (World, OF_THE_WORLD)]
)
def test_every_change_is_refused_on_a_client(table, cls, calls):
    wren = table.world.get("wren", "ann")
    wren.set_value(100)
    wren.add_modifier("charm", 1)
    wren.make_promise("oath", 3)
    wren.remember("a day out")
    client = table.join("ann")
    heard = hear_all(client.world)
    subject = client.world if cls is World else client.world.get("wren")
    for name, arguments in calls.items():
        with pytest.raises(RelationshipError, match="Ask the server"):
            getattr(subject, name)(*arguments)
            pytest.fail(f"{name} was accepted")
    assert (view(client.world, "ann"), heard) == (view(table.world, "ann"), [])

    for name, _ in inspect.getmembers(cls, inspect.isroutine):
        if not name.startswith(("_", *READERS)):
            assert name in {*calls, *HARMLESS, *TESTED_BELOW}, "Does it change?"


def test_a_snapshot_is_not_restored_on_a_client(table):
    world = table.join("ann").world
    with pytest.raises(RelationshipError, match="Ask the server"):
        world.restore(world.snapshot())


def test_a_file_is_not_loaded_on_a_client(table, tmp_path):
    World().save_file(tmp_path / "save.json")
    with pytest.raises(RelationshipError, match="Ask the server"):
        table.join("ann").world.load_file(tmp_path / "save.json")


def test_a_clients_script_may_set_up_but_not_play(table, tmp_path):
    hook = "def setup(world):\n    world.add_hook('half', lambda change: change.amount / 2)\n"
    (tmp_path / "rules.py").write_text(hook)
    (tmp_path / "bad_rules.py").write_text(hook + "    world.get('bram').apply_deed(5)\n")
    world = table.join("ann").world
    with pytest.raises(RelationshipError, match="Ask the server"):
        world.load_script(tmp_path / "bad_rules.py")
    assert view(world, "ann") == view(table.world, "ann")
    for each in (world, table.world):
        each.load_script(tmp_path / "rules.py")
    table.world.get("bram", "ann").apply_deed(10)
    table.frame()
    assert (world.get("bram").value, view(world, "ann")) == (5, view(table.world, "ann"))


def test_a_clients_own_rules_change_no_reading(table):
    world, problems = World(), []
    world._registry.on_problem = lambda _, message: problems.append(message)
    world.add_character("bram", starting_value=70).apply_deed(5)
    world.add_character("ghost")
    world.set_item_tags("cod", ["honey"])
    table.world.set_item_tags("bun", ["sweet"])
    table.join("ann", world)

    world.add_character("wren", profile=presets.companion())
    world.set_item_tags("bun", ["sweet"])
    world.fade_enabled = True
    assert problems == []  # Start-up code that only repeats the server's.

    world.add_character("wren", profile=presets.hearts())
    assert ["ask the server" in message for message in problems] == [True]
    meter = Meter(world, "bram", "ann", starting_value=-80, enter_at=90)
    world.days_per_week = 3
    for _ in range(2):
        assert view(world, "ann") == view(table.world, "ann")
        assert (world.days_per_week, world.has_character("ghost")) == (7, False)
        table.world.get("bram", "ann").apply_deed(40)
        table.world.advance_days(2)
        table.frame()
        meter.free()


def test_another_targets_relationship_is_not_read_as_untouched(table):
    world = table.join("ann").world
    for read in (lambda: world.get("bram", "bob"), lambda: world.opinions_about("bob")):
        with pytest.raises(RelationshipError, match="only the relationships towards 'ann'"):
            read()


def test_after_the_connection_a_client_plays_on_from_what_it_saw_with_its_own_secrets():
    nature = Personality(secrets=["I took the bell."])
    table, world = Table(), World()
    for each in (table.world, world):
        each.add_character("wren", profile=presets.companion(), personality=nature)
    table.world.add_character("bram", profile=presets.hearts())
    table.world.get("wren", "ann").set_value(100)
    table.world.get("bram", "ann").apply_deed(300)
    client = table.join("ann", world)
    assert "bell" not in world.get("wren").get_prompt()

    client.is_connected = False
    for each in (table.world, world):
        each.get("bram", "ann").apply_deed(-7)  # Before the node has noticed.
    client.replica.close()
    for each in (table.world, world):
        each.advance_days(3)
    assert view(world, "ann") == view(table.world, "ann")
    assert "bell" in world.get("wren").get_prompt()
