"""The world's methods for several characters at once: opinions, approval, stances and rumours."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..base import inputs
from ..base.argument_types import Number, Text
from ..base.errors import RelationshipError, show
from ..base.units import to_float, to_units
from ..mechanics import options as deed_options
from ..mechanics import traces
from ..mechanics.rumours import OPTIONS as RUMOUR_OPTIONS
from ..mechanics.rumours import Rumour
from ..model.receipt import Receipt
from ..model.tables import tables_for
from ..runtime import cast_changes, declarations, hearsay, precedence, reactions, witnesses
from ..runtime.character import UNSTORED, Character, Link, Stance
from .relationship_base import read_options
from .world_cast import WorldCast


class WorldSociety(WorldCast):
    __slots__ = ()

    def opinions_of(self, character_id: Text, among: Sequence[str] = ()) -> dict[str, float]:
        """How a character feels about others, as `{target_id: value}`, highest first.

        It lists the pairs that are stored, but not a player whom nothing has touched. With
        `among`, it lists just those ids, stored or not, and ties keep their order.

        Autoload: opinions_of.
        """
        character, targets = self._known(character_id), _ids(among)
        if targets:
            links = [self._relationship(character.id, each)._current() for each in targets]
        else:
            links = [link for _, link in sorted(character.pairs.items()) if self._is_listed(link)]
            links = [link for link in links if not self._is_unmet_player(link)]
        return {link.target_id: to_float(link.state.score) for link in _highest_first(links)}

    def opinions_about(self, target_id: Text, among: Sequence[str] = ()) -> dict[str, float]:
        """How characters feel about a target, as `{id: value}`, highest first.

        It lists the pairs that are stored. With `among`, it lists just those ids, stored or not,
        and ties keep their order.

        Autoload: opinions_about.
        """
        registry, target, names = self._registry, inputs.name(target_id, "target_id"), _ids(among)
        if names:
            links = [self._relationship(name, target)._current() for name in names]
        else:
            witnesses.expect_all(registry, True)
            if registry.server is not None:
                registry.server.check_reading("anyone", target)
            group = sorted(registry.by_target.get(target, {}).items())
            links = [link for _, link in group if self._is_listed(link)]
        return {link.character_id: to_float(link.state.score) for link in _highest_first(links)}

    def react(
        self, ids: Sequence[str], tags: Sequence[str], **options: object
    ) -> dict[str, Receipt]:
        """Has each character judge a choice, and returns `{id: receipt}`.

        Each is offered the sum of its personality's `values` for these tags. One that has no view
        of them, or is retired, is left out. The options are those of `apply_deed`, and `target_id`.

        Autoload: react.
        """
        target = inputs.name(options.pop("target_id", self.target_id), "target_id")
        given = read_options(self._registry, options, None, deed_options.DEED_OPTIONS)
        party = self._links(ids, "ids", target)
        return reactions.react(self._registry, party, inputs.names(tags, "tags"), given)

    def set_stance(self, faction: Text, other: Text, share: Number, ceiling: Text = "") -> None:
        """Gives `other` this share, -1 to 1, of what `faction` is offered, directly or by a member.

        The share goes no further, is not contact, and raises nobody past the tier `ceiling`. It is
        set-up, so it holds in every game. A share of 0 ends it.

        Autoload: set_stance.
        """
        holder, towards = self._declared(faction), self._declared(other)
        stance = self._stance(holder, towards, share, ceiling)
        in_force = holder.stances.get(towards.id, Stance(0.0, stance.ceiling))
        self._refuse_on_client(stance not in (in_force, holder.setup.stances.get(towards.id)))
        declarations.set_stance(self._registry, holder, towards.id, stance)

    def update_stance(self, faction: Text, other: Text, share: Number, ceiling: Text = "") -> None:
        """As `set_stance`, for a war or a peace. It is play: it is saved, and ends with a new game.

        Autoload: update_stance.
        """
        holder, towards = self._known(faction), self._known(other)
        stance = self._stance(holder, towards, share, ceiling)
        cast_changes.update_stance(self._registry, holder, towards.id, stance)

    def get_stance(self, faction: Text, other: Text) -> float:
        """The share that `other` now gets of what `faction` is offered. It is 0 with no stance.

        Autoload: get_stance.
        """
        holder, towards = self._known(faction), self._known(other)
        return holder.stances[towards.id].share if towards.id in holder.stances else 0.0

    def start_rumour(
        self, key: Text, amount: Number, known_by: Sequence[str], **options: object
    ) -> None:
        """Gives each of `known_by` a rumour, which is a fading modifier that `gossip` passes on.

        The options:
        - `days` is how long it lasts, by default 14.
        - `retell` is the part of it that a hearer gets, by default 0.5.
        - `reason` is what `explain` calls it, by default the key.
        - `target_id` is whom it is about.

        Autoload: start_rumour.
        """
        deed_options.check_names(options, RUMOUR_OPTIONS)
        units = to_units(inputs.number(amount, "amount"))
        rumour = Rumour(inputs.name(key, "key"), options)
        target = deed_options.name(options, "target_id", self.target_id)
        hearsay.start(self._registry, rumour, units, self._links(known_by, "known_by", target))

    def gossip(self, a: Text, b: Text) -> list[str]:
        """Has each of two characters tell the other the rumours that it has not heard.

        It returns the keys that were passed.

        Autoload: gossip.
        """
        one, other = self._known(a), self._known(b)
        self._check_two(one.id, other.id, "Gossip takes two")
        return hearsay.exchange(self._registry, one, other)

    def knows(self, character_id: Text, key: Text) -> bool:
        """Whether a character holds this rumour.

        Autoload: knows.
        """
        return hearsay.knows(self._known(character_id), inputs.name(key, "key"))

    def disprove(self, key: Text) -> int:
        """Takes a rumour's effect from everyone, and returns how many relationships had it.

        Autoload: disprove.
        """
        name = inputs.name(key, "key")
        witnesses.expect_all(self._registry, False)
        return hearsay.disprove(self._registry, name)

    def rumours(self) -> list[dict[str, Any]]:
        """Each rumour held, as `get_modifiers` gives it, with `character_id` and `target_id`.

        Autoload: rumours.
        """
        witnesses.expect_all(self._registry, False)
        return hearsay.listed(self._registry)

    def _links(self, ids: object, what: str, target_id: str) -> list[Link]:
        cast = self._all_known(ids, what)
        return [self._relationship(each.id, target_id)._link for each in cast]

    def _declared(self, character_id: object) -> Character:
        """Set-up may name a character that this game has removed."""
        is_text = isinstance(character_id, str)
        character = self._registry.characters.get(str(character_id)) if is_text else None
        if character is not None and character.play.is_removed:
            return character
        return self._known(character_id)

    def _stance(self, holder: Character, other: Character, share: object, tier: object) -> Stance:
        self._check_two(holder.id, other.id, "A faction takes no stance towards itself")
        part = inputs.number(share, "share")
        ceiling = "" if tier == "" else inputs.name(tier, "ceiling")
        if not -1.0 <= part <= 1.0:
            raise RelationshipError(f"share is {show(share)}. Use a number from -1 to 1.")
        if ceiling and other.exists:
            rules = precedence.in_force(other, self.target_id, other.pairs.get(self.target_id))
            inputs.lookup(ceiling, "tier", tables_for(rules).tier_by_name)
        return Stance(round(part, 6), ceiling)

    def _is_listed(self, link: Link) -> bool:
        server = self._registry.server
        if server is not None and server.has_sent_world():
            return server.has_state(link.character_id, link.target_id)
        return link.stage < UNSTORED

    def _is_unmet_player(self, link: Link) -> bool:
        """Declaring a character stores its pair with the player, which is no opinion yet."""
        if link.target_id not in (self.target_id, precedence.PLAYER):
            return False
        is_declared = link.target_id in link.character.setup.pairs
        return not is_declared and traces.has_had_only_days(link.state)


def _ids(among: object) -> list[str]:
    names = [inputs.name(each, "An entry of among") for each in inputs.items(among, "among")]
    return list(dict.fromkeys(names))


def _highest_first(links: list[Link]) -> list[Link]:
    return sorted(links, key=lambda link: -link.state.score)
