"""What a `World` holds, and the settings that belong to no character."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from ..base import inputs
from ..base.argument_types import Number, Text
from ..base.errors import RelationshipError, show
from ..definitions.personality import fold
from ..model import calendar
from ..runtime import witnesses
from ..runtime.character import Character
from ..runtime.context import WorldSetup
from ..runtime.registry import Registry
from ..runtime.transaction import check_outside_hooks, check_ownership


class WorldBase:
    __slots__ = ("_registry",)

    def __init__(self) -> None:
        self._registry: Registry = Registry()

    @property
    def day(self) -> int:
        """The day, from 0."""
        return self._registry.play.day

    @property
    def fade_enabled(self) -> bool:
        """Whether days fade relationships. Days that pass while it is off are never charged."""
        return self._registry.setup.fade_enabled

    @fade_enabled.setter
    def fade_enabled(self, enabled: object) -> None:
        is_on = inputs.flag(enabled, "fade_enabled")
        if is_on != self.fade_enabled:
            check_ownership(self._registry)
        for setup in self._setups():
            setup.fade_enabled = is_on

    @property
    def target_id(self) -> str:
        """Whom look-ups and the world's signals are about."""
        return self._registry.setup.target_id

    @target_id.setter
    def target_id(self, target_id: Text) -> None:
        name = inputs.name(target_id, "target_id")
        setups, server = self._setups(), self._registry.server
        if server is not None and server.has_sent_world() and not server.withholds("anyone", name):
            setups = [self._registry.setup]  # The server's id must not become this game's own.
        for setup in setups:
            setup.target_id = name

    @property
    def days_per_week(self) -> int:
        """The length of the week that weekly gift limits go by."""
        return self._registry.setup.calendar.days_per_week

    @days_per_week.setter
    def days_per_week(self, days: Number) -> None:
        self._set_calendar("days_per_week", days)

    @property
    def week_starts_on(self) -> int:
        """The first day, from 0, on which a week starts."""
        return self._registry.setup.calendar.week_starts_on

    @week_starts_on.setter
    def week_starts_on(self, day: Number) -> None:
        self._set_calendar("week_starts_on", day)

    @property
    def days_per_year(self) -> int:
        """The length of the year that birthdays go by."""
        return self._registry.setup.calendar.days_per_year

    @days_per_year.setter
    def days_per_year(self, days: Number) -> None:
        self._set_calendar("days_per_year", days)
        if self._setups()[0].seasonal_birthdays:
            from . import casting

            casting.move_birthdays(self._registry)

    @property
    def first_day(self) -> int:
        """The day of the year at day 0, from 1."""
        return self._registry.setup.calendar.first_day

    @first_day.setter
    def first_day(self, day: Number) -> None:
        self._set_calendar("first_day", day)

    @property
    def translate(self) -> Callable[[str, str], str]:
        """Gives a prompt the words for a text of the game's. It gets the text and its kind."""
        return self._registry.translate

    @translate.setter
    def translate(self, function: Callable[[str, str], str]) -> None:
        inputs.callback(function)
        self._registry.translate = function

    def set_item_tags(self, item: Text, tags: Sequence[str]) -> None:
        """Gives an item tags that it always has, so that a line of dialogue need only name it.

        They are set-up, and so outlast a load or a reset.

        Autoload: set_item_tags.
        """
        key = fold(inputs.name(item, "item"))
        kept = [tag for tag in inputs.names(tags, "tags") if tag.strip()]
        was = self._registry.setup.item_tags.get(key, [])
        self._refuse_on_client(list(map(fold, was)) != list(map(fold, kept)))
        for setup in self._setups():
            setup.item_tags[key] = kept

    def set_renames(self, renames: Mapping[str, object]) -> None:
        """Says which names a patch has changed, so that every load finds its state again.

        Its keys are any of `"characters"`, `"axes"`, `"tiers"`, `"gates"`, `"milestones"`,
        `"modes"` and `"deeds"`. Each has a dictionary from old names to new ones, as in
        `{"characters": {"yuki": "yukiko"}}`. It is set-up, and replaces any earlier renames. A save
        that has both names is refused.

        Autoload: set_renames.
        """
        from ..definitions.renames import Renames
        from ..saves import loading

        loading.use_renames(self._registry, self._setups(), Renames(renames))

    def _setups(self) -> list[WorldSetup]:
        """The set-ups that a call changes. A connected client never changes its server's."""
        registry = self._registry
        check_outside_hooks(registry)
        registry.revision += 1
        if registry.own_setup is None:
            return [registry.setup]
        is_client = registry.server is not None and registry.server.is_connected()
        return [registry.own_setup] if is_client else [registry.own_setup, registry.setup]

    def _set_calendar(self, field: str, value: object) -> None:
        number = inputs.whole(value, field, calendar.FIELDS[field])
        for setup in self._setups():
            setattr(setup.calendar, field, number)

    def _refuse_on_client(self, differs: bool) -> None:
        """A client's own start-up code may repeat what its server has set up."""
        server = self._registry.server
        if differs and server is not None and server.has_sent_world():
            check_ownership(self._registry)

    def _known(self, character_id: object) -> Character:
        name = inputs.text(character_id, "character_id", inputs.MAX_NAME)
        witnesses.expect(self._registry, name)
        character = self._registry.existing(name)
        if character is None:
            raise self._registry.unknown(name)
        return character

    def _all_known(self, ids: object, what: str) -> list[Character]:
        return [self._known(name) for name in dict.fromkeys(inputs.names(ids, what))]

    def _check_two(self, one: object, other: object, objection: str) -> None:
        if one == other:
            raise RelationshipError(
                f"{objection}: both ids are {show(one)}. Use two different ids."
            )
