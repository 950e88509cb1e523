"""Short ways to set a scene and read what happened in it."""

from relationship_meter import Personality, Relationship, World, presets
from relationship_meter.rules.definitions.overrides import Overrides
from relationship_meter.rules.mechanics.once import Done
from relationship_meter.rules.runtime import meters

NO_PART_OF_PLAY = ("tables", "outbox", "rest_day", "rest_faded_days", "_receipts", "_receipt_count")


def classic(start=0, **settings):
    return World().add_character("bram", starting_value=start, **settings)


def playing(profile, mode="", world=None, name="wren", **personality):
    return (world or World()).add_character(
        name, profile=profile, mode=mode, personality=Personality(**personality)
    )


def companion(mode="", **rest):
    return playing(presets.companion(), mode, **rest)


def world_of(relationship):
    world = World()
    world._registry = relationship._registry
    return world


def stored(world):
    return [Relationship(world._registry, link) for link in world._registry.all_stored()]


class Meter:
    """Joins a relationship as an engine's meter does, with these properties set."""

    def __init__(self, world, name, target="player", **properties):
        self.heard, self._registry = [], world._registry
        overrides = Overrides.of_fields(properties)
        self._link, self._listener = meters.attach(self._registry, name, target, overrides, self)
        self.relationship = Relationship(self._registry, self._link)

    def __call__(self, signal, arguments):
        self.heard.append((signal, *arguments))

    def set(self, **properties):
        meters.update(self._registry, self._link, self._listener, Overrides.of_fields(properties))

    def displaces_another(self):
        return meters.displaces_another(self._link, self._listener)

    def free(self):
        meters.detach(self._registry, self._link, self._listener)
        return self.relationship


def axes(relationship):
    return tuple(relationship.get_axis(axis.name) for axis in relationship.profile.axes)


def causes(receipt):
    return [(line["cause"], line["amount"]) for line in receipt.lines]


def record(source, *signals):
    """A list that gains (signal, *arguments) each time one of the signals fires."""
    heard = []
    for signal in signals:
        source.on(signal, lambda *arguments, signal=signal: heard.append((signal, *arguments)))
    return heard


def snapshot(relationship, leave_out=()):
    """Every slot of the state as comparable data, with floats rounded."""
    skipped = {*NO_PART_OF_PLAY, *leave_out}
    state = relationship._read()
    parts = {"history": state.history()} | {slot: getattr(state, slot) for slot in slots_of(state)}
    return {name: _plain(part) for name, part in parts.items() if name not in skipped}


def slots_of(value):
    """A class compiled by mypyc lists its slots under another name."""
    inherited = [slot for each in type(value).__mro__ for slot in vars(each).get("__slots__", ())]
    return getattr(value, "__mypyc_attrs__", None) or inherited


def _plain(value):
    if isinstance(value, Done):
        return sorted(value.keys())
    if isinstance(value, float):
        return round(value, 9)
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if slots_of(value):
        return {slot: _plain(getattr(value, slot)) for slot in slots_of(value)}
    return value
