"""Spots the steps that the release got wrong, so that `record.py` leaves them out of the play."""

from relationship_meter import Receipt

from .cast import STANCES
from .play import parse


def meets_a_fault(call, result, before, after, ever_modified):
    """`before` is the game without the call, and `after` the game that has just made it."""
    who, method, arguments, keywords = parse(call)
    issued = [
        (name, each[0]) for name, signal, each, _ in after.heard if signal == "receipt_issued"
    ]
    receipts = [receipt for _, receipt in issued] + [result] * isinstance(result, Receipt)
    return (
        any(map(_stops_at_a_ceiling, receipts))
        or any(_is_doubtful(before.pairs[name], pair) for name, pair in after.pairs.items())
        # A modifier that was replaced left the tier that it had brought.
        or (method == "add_modifier" and after.pairs[who].get_standing()["in_gap"])
        # A multiplier carried an evaluation past its step.
        or (
            method == "apply_evaluation"
            and any(n.startswith("step:") for n in result.notes)
            and len(result.lines) > 1
        )
        # An opinion of oneself.
        or "ann" in after.world.opinions_of("ann")
        # Two shares of one deed were limited one at a time.
        or len(dict(issued)) < len(issued)
        # A pair that one call moved twice told of each move.
        or _signals_twice(after)
        # Witnesses let an axis of weight 0 make up for a loss on another.
        or ("seen_by" in keywords and _mixes_weights(after.pairs.get(who), result))
        # Signals came twice when a shared promise broke in the midst of several days.
        or (method == "advance_days" and arguments[0] > 1 and _shares_a_promise(after))
        # A modifier did not count as a move, and a full history may drop other receipts.
        or (method == "get_trend" and who in ever_modified)
        or (method == "get_history" and len(result) >= 20)
    )


def _stops_at_a_ceiling(receipt):
    """Such a gain stopped a millionth short. One that is cut to nothing is right."""
    return any(
        each["cause"] == "ceiling" and receipt.changes[each["axis"]] for each in receipt.lines
    )


def _signals_twice(game):
    once = ("value_changed", "modifiers_changed", "mood_moved")
    told = [(name, signal) for name, signal, _, _ in game.heard if signal in once]
    after_last = any(
        [name, "value_changed"] in [each[:2] for each in game.heard[place:]]
        for place, (name, signal, _, _) in enumerate(game.heard)
        if signal == "promises_changed"
    )
    return after_last or len(set(told)) < len(told)


def _mixes_weights(pair, result):
    if not isinstance(result, Receipt):
        return False
    weights = {axis.name: bool(axis.weight) for axis in pair.profile.axes}
    return len({weights[name] for name in result.changes}) > 1


def _shares_a_promise(game):
    ended = [game.pairs[name] for name, signal, _, _ in game.heard if signal == "promise_ended"]
    return any(
        pair.settings.faction or pair.settings.factions or pair.character_id in ("guild", "watch")
        for pair in ended
    )


def _is_doubtful(was, pair):
    standing, modifiers = pair.get_standing(), pair.get_modifiers()
    tops = [standing["ceiling_at"]] if standing["ceiling"] else []
    if pair.character_id in [other for _, other, _, ceiling in STANCES if ceiling]:
        tops.append(pair.settings.enter_at - 1e-6)
    if any(top - 1 < value <= top for top in tops for value in (pair.value, pair.get_earned())):
        return True
    if not modifiers:
        return False
    axes = ["", *(axis.name for axis in pair.profile.axes)]
    cuts = {line["reason"] for axis in axes for line in pair.explain(axis)}
    has_lost_one = {each["key"] for each in was.get_modifiers()} - {m["key"] for m in modifiers}
    return (
        "ceiling" in cuts
        # Each day then fired modifiers_changed.
        or ("range" in cuts and any(each["days_left"] < 0 for each in modifiers))
        # The tier that the lost modifier had brought was held.
        or (bool(has_lost_one) and standing["in_gap"])
    )
