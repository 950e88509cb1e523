"""What the debugger draws: the opinions around one character, and the path of a rumour."""

from collections.abc import Iterable
from typing import Any

from relationship_meter.rules.api.relationship import Relationship
from relationship_meter.rules.base.units import to_float
from relationship_meter.rules.mechanics import rumours

_MOST_OPINIONS = 24
_MOST_HOLDERS = 100


def key_of(relationship: Relationship) -> str:
    """By name where there is one, so that the choice outlasts a load."""
    return repr((relationship.character_id or id(relationship._link), relationship.target_id))


def opinions_around(
    chosen: Relationship, name: str, everyone: list[Relationship]
) -> dict[str, Any]:
    """What others feel `about` the chosen character, and its opinions `of` them."""
    own_id = chosen.character_id
    about = [each for each in everyone if each.character_id and each.target_id == own_id]
    of = [each for each in everyone if each.character_id == own_id] if own_id else [chosen]
    return {
        "name": name,
        "about": [_opinion(each, each.character_id) for each in _strongest(about)],
        "of": [_opinion(each, each.target_id) for each in _strongest(of)],
        "left_out": sum(max(len(side) - _MOST_OPINIONS, 0) for side in (about, of)),
    }


def _strongest(opinions: Iterable[Relationship]) -> list[Relationship]:
    def strength(opinion: Relationship) -> float:
        """How far it is from where its profile starts, as a share of the range."""
        tables = opinion._read().tables
        low, high = opinion.get_score_bounds()
        start = to_float(tables.score([axis.start for axis in tables.axes]))
        return abs(opinion.value - start) / (high - low)

    return sorted(opinions, key=strength, reverse=True)[:_MOST_OPINIONS]


def _opinion(opinion: Relationship, name: str) -> dict[str, Any]:
    above_base = opinion._read().tier - opinion._read().tables.base_tier
    side = (above_base > 0) - (above_base < 0)
    reading = {"value": opinion.value, "tier": opinion.tier, "side": side}
    return {"key": key_of(opinion), "name": name, **reading}


def rumour_path(title: str, chosen_key: str, everyone: list[Relationship]) -> dict[str, Any]:
    """Every rumour's title, and who holds the one named, or else the first."""
    by_title: dict[str, dict[str, dict[str, Any]]] = {}
    for each in everyone:
        for heard in rumours.believed(each._read()) if each.character_id else ():
            holders = by_title.setdefault(f"{heard.key}, about {each.target_id}", {})
            holder = holders.setdefault(each.character_id, {"id": each.character_id, "amount": 0})
            holder["amount"] += to_float(heard.amount_on(each._read().day))
            days_left = heard.days_left(each._read().day)
            holder |= {"key": key_of(each), "teller": heard.teller, "days_left": days_left}
    titles = sorted(by_title)
    shown = title if title in by_title else next(iter(titles), "")
    holders = by_title.get(shown, {})
    chief = _chief_holders(holders, chosen_key)
    return {"titles": titles, "title": shown, "total": len(holders), "holders": chief}


def _chief_holders(holders: dict[str, dict[str, Any]], chosen_key: str) -> list[dict[str, Any]]:
    """Those whom the rumour moves most, and those who passed it to the chosen character."""
    ranked = sorted(holders, key=lambda name: abs(holders[name]["amount"]), reverse=True)
    kept = set(ranked[:_MOST_HOLDERS])
    name = next((name for name in holders if holders[name]["key"] == chosen_key), "")
    for _ in range(_MOST_HOLDERS):
        if name in holders:
            kept.add(name)
            name = holders[name]["teller"]
    return [holders[name] for name in ranked if name in kept]
