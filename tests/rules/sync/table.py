"""A server and its clients in one process, with messages passed by hand."""

from relationship_meter import World
from relationship_meter.rules.runtime.signals import Listener
from relationship_meter.rules.sync.feed import Feed
from relationship_meter.rules.sync.replica import Replica
from rules.scenes import snapshot


class Table:
    def __init__(self, world=None):
        self.world = world or World()
        self.feed = Feed(self.world._registry)
        self.clients = []

    def join(self, target, world=None, shared=()):
        client = Client(len(self.clients) + 2, {target, *shared}, world or World())
        self.clients.append(client)
        self.feed.seat(client.peer, target, shared)
        self.frame()
        return client

    def frame(self):
        """The messages that it sent."""
        sent = [(client, self.feed.take(client.peer)) for client in self.clients]
        for client, message in sent:
            if message:
                client.traffic.append(message)
                client.replica.receive(message)
        return [message for _, message in sent if message]


class Client:
    def __init__(self, peer, targets, world):
        self.peer, self.targets, self.world = peer, sorted(targets), world
        self.is_connected = True
        self.replica = Replica(world._registry, lambda: self.is_connected)
        self.traffic = []

    def leave(self):
        self.is_connected = False
        self.replica.close()


def view(world, target):
    """All that a player can read."""
    each = {}
    for name in world.characters():
        one = world.get(name, target)
        each[name] = [
            snapshot(one, ["settings", "ledger", "spare"]),
            *(one.profile, one.get_mode(), one.get_mood(), one.explain(), one.get_standing()),
            *(one.preview_gift("honey"), one.preview_gift("cod"), one.preview_deed(4)),
            *(one.get_promotion(), one.get_known_tastes(), world.is_retired(name)),
            [world.get_stance(name, other) for other in world.characters() if other != name],
            # As text, in which 1, 1.0 and true differ.
            repr([(one.get_data(key), world.get_world_data(key)) for key in "xyz"]),
        ]
    return world.day, world.fade_enabled, world.opinions_about(target), each


def hear_all(source):
    heard = []

    def sink(signal, arguments):
        heard.append((signal, *arguments))

    if isinstance(source, World):
        Listener(sink, source._registry.listeners)
    else:
        source._registry.listen(source._current(), sink)
    return heard
