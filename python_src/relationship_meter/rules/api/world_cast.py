"""The world's methods for who is in it: declaring characters, and changing them in play."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from ..base import inputs
from ..base.argument_types import Flag, Path, Text, Whole
from ..base.errors import RelationshipError, show
from ..definitions.overrides import Overrides
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from ..runtime import cast_changes, declarations, lookup, precedence, witnesses
from ..runtime.declarations import Declaration
from . import idle_fields
from .relationship import Relationship
from .world_base import WorldBase

Fields: TypeAlias = Settings | Mapping[str, object] | None


class WorldCast(WorldBase):
    __slots__ = ()

    def add_character(
        self, character_id: Text, settings: Fields = None, **fields: object
    ) -> Relationship:
        """Declares a character that needs no node. `settings` are any of a meter's properties.

        It is set-up, so it holds in every game. Call it again to change the set-up. With a
        `target_id` among the settings, the others apply to that one pair, on top of the
        character's own. Resources are read at the call.

        Autoload: add_character.
        """
        registry, name = self._registry, inputs.name(character_id, "character_id")
        whole, given = _split(name, settings, fields)
        declaration = Declaration(name, None)
        if "target_id" in given:
            target = inputs.name(given.pop("target_id"), "target_id")
            overrides = Overrides.of_fields(given)
            if whole is not DEFAULT_SETTINGS:
                overrides = Overrides.of_settings(whole).then(overrides)
            beneath = declarations.beneath_pair(registry, name)
            overrides.check_over(beneath)
            declaration.pairs[target], rules = overrides, overrides.over(beneath)
        else:
            target = self.target_id
            rules = declaration.settings = whole.replace(**given) if given else whole
        declarations.declare(registry, [declaration])
        idle_fields.warn(registry, rules, name)
        link = registry.indexed(name, target)
        return Relationship(
            registry, link or lookup.new_link(registry, registry.characters[name], target)
        )

    def load_cast(self, path: Path) -> None:
        """Declares a character for each row of a CSV or TSV file.

        A bad sheet declares nobody, and the error lists every bad cell by row and column.

        Autoload: load_cast, which returns an Error.
        """
        from . import casting, game_files

        casting.load_cast(self._registry, *game_files.locate(self._registry, path))

    def spawn_character(
        self, character_id: Text, settings: Fields = None, **fields: object
    ) -> Relationship:
        """Makes a character of this game alone, such as a baby. An id that is in use is refused.

        It is play: its settings are saved, and a new game or an earlier save does not have it.

        Autoload: spawn_character.
        """
        registry, name = self._registry, inputs.name(character_id, "character_id")
        whole, given = _split(name, settings, fields)
        if "target_id" in given:
            raise RelationshipError(
                "spawn_character takes no target_id. Spawn the character, and then give one pair "
                "its own settings with update_character."
            )
        rules = whole.replace(**given) if given else whole
        witnesses.expect(registry, name)
        known = registry.characters.get(name)
        if known is not None and (known.exists or known.play.is_removed):
            raise RelationshipError(
                f"The id {show(name)} is in use. Choose another, or change that character with "
                "update_character or add_character."
            )
        cast_changes.spawn(registry, name, rules)
        idle_fields.warn(registry, rules, name)
        return self._relationship(name, self.target_id)

    def update_character(
        self, character_id: Text, changes: Fields = None, **fields: object
    ) -> Relationship:
        """Changes some of any character's settings, as when a companion defects.

        It is play: it is saved, outranks the set-up, and ends with a new game. Only the fields
        given are saved, so a patch still reaches the others. With a `target_id` among the changes,
        the others apply to that one pair.

        Autoload: update_character.
        """
        registry, character = self._registry, self._known(character_id)
        whole, given = _split(character.id, changes, fields)
        target = inputs.name(given.pop("target_id"), "target_id") if "target_id" in given else ""
        overrides = Overrides.of_settings(whole).then(Overrides.of_fields(given))
        shown = target or self.target_id
        beneath = precedence.in_force(character, shown, character.pairs.get(shown))
        overrides.check_over(beneath)
        cast_changes.update(registry, character, target, overrides)
        idle_fields.warn(registry, overrides.over(beneath), character.id)
        return self._relationship(character.id, shown)

    def remove_character(self, character_id: Text) -> None:
        """Takes a character out of this game, with its feelings and those of others about it.

        It is play: a new game or an earlier save has the character back. One that has a live
        meter starts over instead, and declaring the id again brings in a newcomer. For a death,
        use `set_retired`.

        Autoload: remove_character.
        """
        cast_changes.remove(self._registry, self._known(inputs.name(character_id, "character_id")))

    def set_retired(self, character_id: Text, retired: Flag) -> None:
        """Marks a character as dead, departed or locked out, or brings it back. It is play.

        Its feelings read as they were. A deed changes nothing, and its receipt has the note
        `retired`. It does not fade, witness, react, gossip or take shares, and promises made to it
        or by it are called off. Others keep what they feel about it.

        Autoload: set_retired.
        """
        is_retired = inputs.flag(retired, "retired")
        cast_changes.set_retired(self._registry, self._known(character_id), is_retired)

    def is_retired(self, character_id: Text) -> bool:
        """Whether `set_retired` has retired the character in this game.

        Autoload: is_retired.
        """
        return self._known(character_id).is_retired

    def get_settings(self, character_id: Text) -> Settings:
        """The settings in force for a character, as `add_character` takes them.

        Autoload: get_settings.
        """
        return self._relationship(character_id, self.target_id).settings

    def has_character(self, character_id: Text) -> bool:
        """Whether the world knows this id.

        Autoload: has_character.
        """
        character = self._registry.existing(
            inputs.text(character_id, "character_id", inputs.MAX_NAME)
        )
        return character is not None and self._registry.is_in_cast(character)

    def characters(self) -> list[str]:
        """The id of every character, sorted.

        Autoload: characters.
        """
        everyone = self._registry.characters
        return [name for name in self._registry.ids() if self._registry.is_in_cast(everyone[name])]

    def forget_idle_pairs(self, days: Whole) -> int:
        """Drops the pairs that nothing would miss, and returns how many. It keeps saves small.

        A pair goes if it is back at its start, has had no contact for `days`, and holds nothing
        but its history. One that is declared, or that a meter has named, stays.

        Autoload: forget_idle_pairs.
        """
        count = inputs.whole(days, "days", 0)
        witnesses.expect_all(self._registry, False)
        return cast_changes.forget_idle_pairs(self._registry, count)

    def get(self, character_id: Text, target_id: Text | None = None) -> Relationship:
        """A character's relationship. It stays good across loads.

        Towards a new target it has the starting values, and nothing is stored until it changes.
        """
        target = self.target_id if target_id is None else inputs.name(target_id, "target_id")
        return self._relationship(character_id, target)

    def _relationship(self, character_id: object, target_id: str) -> Relationship:
        registry, character = self._registry, self._known(character_id)
        if registry.server is not None:
            registry.server.check_reading(character.id, target_id)
        link = character.pairs.get(target_id) or lookup.new_link(registry, character, target_id)
        return Relationship(registry, link)


def _split(
    character_id: str, settings: object, keywords: dict[str, object]
) -> tuple[Settings, dict[str, object]]:
    """A `Settings` if one was given, and the fields that were given one by one."""
    if isinstance(settings, Settings):
        return settings, keywords
    given = keywords if settings is None else inputs.mapping(settings, "settings") | keywords
    if given.get("character_id") == character_id:
        del given["character_id"]
    return DEFAULT_SETTINGS, given
