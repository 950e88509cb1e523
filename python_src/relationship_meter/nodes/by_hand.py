"""The methods of a meter and a handle that are not generated from Python's `Relationship`."""

from typing import Any

from gdbind import Error, method
from relationship_meter.nodes.clock.driver import clocks
from relationship_meter.nodes.front import Front
from relationship_meter.nodes.save_outcome import OK, outcome
from relationship_meter.rules.base.errors import RelationshipError


class MethodsByHand(Front):
    @method
    def has_relationship(self) -> bool:
        """Whether the other methods can answer. It logs nothing.

        They cannot while a meter's `profile` is invalid. Nor can a handle, or a meter whose
        `sets_rules` is off, while the world does not know the character.
        """
        try:
            self._use()
        except RelationshipError:
            return False
        return True

    @method
    def get_rules(self) -> dict[str, Any]:
        """The profile in force, as `RelationshipProfile.to_dict` gives it; classic's too."""
        return self._use().profile.to_dict()

    @method(fallback=outcome.no_state)
    def save_state(self) -> dict[str, Any]:
        """This relationship, as a Dictionary that survives JSON, a ConfigFile or a resource.

        It holds no ids and no rules. `Relationships.save_state` saves every meter that has a
        `character_id` at once.
        """
        clocks.catch_up()
        relationship = self._use()
        outcome.begin()
        return relationship.save_state()

    @method(fallback=outcome.failed)
    def load_state(self, state: object) -> Error:
        """Replaces this relationship with what `save_state` gave, under its present rules.

        Only `state_loaded` fires. On an error nothing changes, and `Relationships.last_error`
        says why.
        """
        relationship = self._use()
        outcome.begin()
        relationship.load_state(state)
        return OK
