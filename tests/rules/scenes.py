"""Short ways to set a scene and read what happened in it."""

from relationship_meter import Personality, World, presets
from relationship_meter.rules.model.ledger import Ledger


def classic(start=0, **settings):
    return World().add_character("bram", starting_value=start, **settings)


def playing(profile, mode="", world=None, name="wren", **personality):
    return (world or World()).add_character(
        name, profile=profile, mode=mode, personality=Personality(**personality)
    )


def companion(mode="", **rest):
    return playing(presets.companion(), mode, **rest)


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
    skipped = {"tables", *leave_out}
    state = relationship.state
    return {slot: _plain(getattr(state, slot)) for slot in slots_of(state) if slot not in skipped}


def slots_of(value):
    """A class compiled by mypyc lists its slots under another name."""
    return getattr(value, "__mypyc_attrs__", None) or getattr(value, "__slots__", ())


def _plain(value):
    if isinstance(value, Ledger):
        return value.starts.copy(), _plain(value.reasons())
    if isinstance(value, float):
        return round(value, 9)
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if slots_of(value):
        return {slot: _plain(getattr(value, slot)) for slot in slots_of(value)}
    return value
