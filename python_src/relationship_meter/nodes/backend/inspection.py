"""What the debugger asks of the world."""

import json
from typing import Any

from gdbind import method
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.backend.drawings import key_of, opinions_around, rumour_path
from relationship_meter.nodes.game import game
from relationship_meter.nodes.meter.view import views_of
from relationship_meter.rules.api.relationship import Relationship
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.mechanics import data
from relationship_meter.rules.mechanics.standing import tier_lines

_MOST_ROWS = 200
_LONGEST_LINE = 200
_ACTIONS = ("apply_deed", "set_value", "perform", "set_mode")


class Inspection(BackendBase):
    @method
    def debug_snapshot(
        self, search: str, chosen_key: str, page: str = "", rumour: str = ""
    ) -> dict[str, Any]:
        """The first rows that match `search`, and the chosen relationship in full.

        The `opinions`, the `rumours` or the world's data are added only for their `page`.
        """
        wanted = search.strip().casefold()
        matches = [
            each
            for each in _everyone()
            if not wanted or wanted in f"{_name(each)} {each.target_id} {each.tier}".casefold()
        ]
        chosen = _find(chosen_key)
        snapshot: dict[str, Any] = {
            "day": game.world.day,
            "total": len(matches),
            "rows": [_row(each) for each in matches[:_MOST_ROWS]],
            "chosen": _details(chosen) if chosen else {},
        }
        if page == "data":
            snapshot["world_data"] = _as_lines(game.registry.play.data)
        elif page == "opinions":
            snapshot[page] = opinions_around(chosen, _name(chosen), _everyone()) if chosen else {}
        elif page == "rumours":
            snapshot[page] = rumour_path(rumour, chosen_key, _everyone())
        return snapshot

    @method
    def debug_act(self, key: str, action: str, argument: object) -> None:
        game.flush_all()
        if action == "advance_days":
            game.world.advance_days(inputs.number(argument, "days"))
            return
        relationship = _find(key)
        if relationship is None:
            raise RelationshipError("That relationship is gone. Choose another in the list.")
        if action == "promote":
            relationship.promote()
            return
        reason = ("debugger",) if action == "apply_deed" else ()
        getattr(relationship, inputs.one_of(action, "action", _ACTIONS))(argument, *reason)


def _everyone() -> list[Relationship]:
    return [Relationship(game.registry, link) for link in game.registry.all_stored()]


def _find(key: str) -> Relationship | None:
    return next((each for each in _everyone() if key_of(each) == key), None) if key else None


def _name(relationship: Relationship) -> str:
    if relationship.character_id:
        return relationship.character_id
    paths = [view.path() for view in views_of(relationship._link) if view._in_tree]
    return f"({paths[0].removeprefix('/root/') if paths else 'private'})"


def _as_lines(entries: dict[str, Any]) -> list[str]:
    shown = sorted(entries.items())[:_MOST_ROWS]
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in shown]
    return [line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}..." for line in lines]


def _row(relationship: Relationship) -> dict[str, Any]:
    return {
        "key": key_of(relationship),
        "name": _name(relationship),
        "target": relationship.target_id,
        "value": relationship.value,
        "tier": relationship.tier,
        "is_loaded": relationship._link.meter() is not None,
        "is_retired": relationship._link.character.is_retired,
        "is_spawned": relationship._link.character.play.spawned is not None,
    }


def _details(relationship: Relationship) -> dict[str, Any]:
    profile = relationship.profile
    rift = relationship.get_rift_stage()
    lowest, highest = relationship.get_score_bounds()
    return _row(relationship) | {
        "lowest": lowest,
        "highest": highest,
        "tier_lines": tier_lines(relationship._read().tables),
        "axes": {axis.name: relationship.get_axis(axis.name) for axis in profile.axes},
        "mood": relationship.get_mood_name() if profile.has_mood else "",
        "rift": "" if rift == "none" else rift,
        "gain_left": relationship.get_standing()["gain_left"],
        "deeds": [deed.name for deed in profile.deeds],
        "mode": relationship.get_mode(),
        "modes": [mode.name for mode in profile.modes],
        "ceiling": relationship.get_standing()["ceiling"],
        "promotion": relationship.get_promotion(),
        "data": _as_lines(data.entries(relationship._read())),
        "reasons": relationship.explain(),
        "modifiers": relationship.get_modifiers(),
        "promises": relationship.get_promises(),
        "receipts": [receipt.to_dict() for receipt in relationship.get_history()],
    }
