"""The world: the day, and every relationship that lives through it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, cast

from ..base import inputs
from ..base.argument_types import Number, Text
from ..base.errors import RelationshipError, show
from ..base.units import to_float, to_units
from ..definitions.personality import fold
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from ..mechanics import options as deed_options
from ..mechanics.rumours import OPTIONS as RUMOUR_OPTIONS
from ..mechanics.rumours import Rumour
from ..model.calendar import Calendar
from ..model.receipt import Receipt
from ..model.state import State
from ..runtime import days as world_days
from ..runtime import declarations, hearsay, reactions, signals
from ..runtime.link import Link, for_anyone
from ..runtime.registry import Registry, Stance
from ..runtime.signals import Listener, Sink
from .relationship import Relationship


class World(Registry):
    """Owns the day and every relationship. Where `target_id` is left out, it is the world's."""

    def __init__(self) -> None:
        super().__init__()
        # The last rules of which there was nothing to say. A crowd has the same ones.
        self._faultless: Settings = DEFAULT_SETTINGS

    @property
    def day(self) -> int:
        """The day, from 0."""
        return self.today

    @property
    def fade_enabled(self) -> bool:
        """Whether days fade relationships. Days that pass while it is off are never charged."""
        return self.fading

    @fade_enabled.setter
    def fade_enabled(self, enabled: object) -> None:
        if inputs.flag(enabled, "fade_enabled") != self.fading:
            self.check_ownership()
            self.fading = not self.fading
            self.revision += 1

    @property
    def target_id(self) -> str:
        """Whom look-ups and the world's signals are about."""
        return self.target

    @target_id.setter
    def target_id(self, target_id: Text) -> None:
        self.target = inputs.name(target_id, "target_id")

    @property
    def days_per_week(self) -> int:
        """The length of the week that weekly gift limits go by."""
        return self.calendar.days_per_week

    @days_per_week.setter
    def days_per_week(self, days: Number) -> None:
        self._own_calendar().days_per_week = inputs.whole(days, "days_per_week", 1)

    @property
    def days_per_year(self) -> int:
        """The length of the year that birthdays go by."""
        return self.calendar.days_per_year

    @days_per_year.setter
    def days_per_year(self, days: Number) -> None:
        was = self.calendar.days_per_year
        self._own_calendar().days_per_year = inputs.whole(days, "days_per_year", 1)
        if self.seasonal_birthdays and self.calendar.days_per_year != was:
            from . import casting

            casting.move_birthdays(self)

    @property
    def first_day(self) -> int:
        """The day of the year at day 0, from 1."""
        return self.calendar.first_day

    @first_day.setter
    def first_day(self, day: Number) -> None:
        self._own_calendar().first_day = inputs.whole(day, "first_day", 1)

    def on(self, signal: Text, callback: Callable[..., object]) -> Listener:
        """Call `callback` each time a signal fires. A character's signals pass its id first."""
        return signals.connect(self.listeners, signals.WORLD_SIGNALS, signal, callback)

    def advance_days(self, days: Number) -> None:
        """Pass whole days for every relationship."""
        count = inputs.days(days, self.today)
        if not count:
            return
        self.lacks_clock = False
        if self.latest_birthday[0] > self.calendar.days_per_year:
            self._warn_of_birthday()
        world_days.pass_days(self, count)

    def add_character(
        self,
        character_id: Text,
        settings: Settings | Mapping[str, object] | None = None,
        **fields: object,
    ) -> Relationship:
        """Declare a character, with `Settings`, a dictionary or keywords, and `target_id`.

        It can be repeated, to change the rules, and it outlasts a reset or load.
        """
        name = inputs.name(character_id, "character_id")
        if settings is not None and not isinstance(settings, Settings):
            fields = {**inputs.mapping(settings, "settings"), **fields}
        for_all = "target_id" not in fields
        target = inputs.name(fields.pop("target_id", self.target), "target_id")
        rules = settings if isinstance(settings, Settings) else DEFAULT_SETTINGS
        if fields:
            rules = rules.replace(**fields)
        link = declarations.declare(self, name, target, rules, for_all)
        self.warn_of_idle_fields(rules, name)
        return cast(Relationship, link)

    def update_character(
        self, character_id: Text, changes: Mapping[str, object] | None = None, **fields: object
    ) -> Relationship:
        """Change only these settings of a declaration. `target_id` picks one made for a target."""
        self.check_ownership()
        name = self._known(character_id)
        fields = {**({} if changes is None else inputs.mapping(changes, "changes")), **fields}
        model = self.models[name]
        target = inputs.name(fields.pop("target_id", self.target), "target_id")
        link = self.stored(name, target)
        if link is not None and link.declared is not None:
            rules = link.declared
        elif model.declared is None:
            raise RelationshipError(
                f"The character {show(name)} has no declaration to change. Declare it with "
                "add_character, or set the properties of its meter."
            )
        elif target == self.target and model.is_general:
            rules, target = model.declared, model.target_id
        else:
            rules = model.lent_settings()
        return self.add_character(name, rules.replace(**fields), target_id=target)

    def load_cast(self, path: object) -> None:
        """Declare a character for each row of a CSV or TSV file.

        A bad sheet declares nobody, and raises a `SaveError` that lists every bad cell.
        """
        from ..saves import files
        from . import casting

        casting.load_cast(self, files.check_path(path))

    def remove_character(self, character_id: Text) -> None:
        """Forget a character: its declaration, its feelings, and those of others about it.

        One with a live view starts over instead.
        """
        declarations.remove(self, self._known(inputs.name(character_id, "character_id")))

    def has_character(self, character_id: Text) -> bool:
        """Whether the world knows this id."""
        return inputs.text(character_id, "character_id", inputs.MAX_NAME) in self._cast()

    def characters(self) -> list[str]:
        """The id of every character, sorted."""
        return sorted(self._cast())

    def get(self, character_id: Text, target_id: Text | None = None) -> Relationship:
        """A character's relationship. It stays good across loads.

        Towards a new target it has the starting values, and nothing is stored until it changes.
        """
        name = self._known(character_id)
        target = self.target if target_id is None else inputs.name(target_id, "target_id")
        if self.server is not None:
            self.server.check_reading(name, target)
        return cast(Relationship, self.find_link(name, target))

    def opinions_of(self, character_id: Text) -> dict[str, float]:
        """A character's value for each target, among the pairs that have state."""
        links = self.links_of(self._known(character_id))
        return {link.target_id: to_float(link.state.score) for link in self._with_state(links)}

    def opinions_about(self, target_id: Text) -> dict[str, float]:
        """Each character's value for this target, among the pairs that have state."""
        target = inputs.name(target_id, "target_id")
        if self.server is not None:
            self.server.check_reading("anyone", target)
        links = self._with_state(self.by_target.get(target, {}).values())
        return {link.character_id: to_float(link.state.score) for link in links}

    def react(
        self, ids: Sequence[str], tags: Sequence[str], **options: object
    ) -> dict[str, Receipt]:
        """Offer each character the sum of its values for these tags, and return the receipts.

        One with no view is left out. The options are a deed's, and `target_id`.
        """
        self.check_ownership()
        target = inputs.name(options.pop("target_id", self.target), "target_id")
        links: list[Link] = [self.get(name, target) for name in self._all_known(ids, "ids")]
        return reactions.react(
            self, links, inputs.names(tags, "tags"), deed_options.of_deed(options)
        )

    def set_stance(self, faction: Text, other: Text, share: Number, ceiling: Text = "") -> None:
        """Give `other` that share, -1 to 1, of what `faction` is offered. 0 ends the stance.

        It goes no further, is not contact, and raises nobody past the tier `ceiling`. A stance
        outlasts a reset or load.
        """
        name, other_name = self._pair(faction, other, "A faction takes no stance towards itself")
        part, tier = inputs.number(share, "share"), inputs.text(ceiling, "ceiling")
        if not -1.0 <= part <= 1.0:
            raise RelationshipError(f"share is {show(share)}. Use a number from -1 to 1.")
        if tier:
            inputs.lookup(tier, "tier", self.models[other_name].state.tables.tier_by_name)
        was = self.stances.get(name, {}).get(other_name) or Stance(0.0, tier)
        self._restate((was.share, was.ceiling) == (round(part, 6), tier))
        if part:
            self.stances.setdefault(name, {})[other_name] = Stance(round(part, 6), tier)
        else:
            self.stances.get(name, {}).pop(other_name, None)

    def start_rumour(
        self, key: Text, amount: Number, known_by: Sequence[str], **options: object
    ) -> None:
        """Give each of `known_by` a rumour: a fading modifier that `gossip` passes on.

        The options are `days` (14), `retell` (0.5), `reason` and `target_id`.
        """
        deed_options.check_names(options, RUMOUR_OPTIONS)
        units = to_units(inputs.number(amount, "amount"))
        rumour = Rumour(inputs.name(key, "key"), {"": units}, options)
        target = deed_options.name(options, "target_id", self.target)
        names = self._all_known(known_by, "known_by")
        hearsay.start(self, rumour, [self.get(name, target) for name in names])

    def gossip(self, a: Text, b: Text) -> list[str]:
        """Have each tell the other the rumours that it has not heard. Returns the keys passed."""
        one, other = self._pair(a, b, "Gossip takes two")
        return hearsay.exchange(self, one, other)

    def knows(self, character_id: Text, key: Text) -> bool:
        """Whether a character holds this rumour."""
        return hearsay.knows(self, self._known(character_id), inputs.name(key, "key"))

    def disprove(self, key: Text) -> int:
        """Take a rumour's effect from everyone, and return how many relationships had it."""
        return hearsay.disprove(self, inputs.name(key, "key"))

    def rumours(self) -> list[dict[str, Any]]:
        """Each rumour held, as `get_modifiers` gives it, with `character_id` and `target_id`."""
        return hearsay.listed(self)

    def set_item_tags(self, item: Text, tags: Sequence[str]) -> None:
        """Give an item tags that it always has as a gift. They outlast a reset or load."""
        key = fold(inputs.name(item, "item"))
        folded = [fold(tag) for tag in inputs.names(tags, "tags")]
        self._restate(self.item_tags.get(key, []) == folded)
        self.item_tags[key] = folded

    def begin_conversation(self) -> None:
        """Hold every `opening_tier` at the present tier until the conversation ends."""
        self.opening_tiers = {}

    def end_conversation(self) -> None:
        """Let every `opening_tier` follow the tier again."""
        self.opening_tiers = None

    def reset(self) -> None:
        """Start a new game. Declared characters and live views start over; the rest are gone."""
        self.start_over(0)
        self.announce_loaded()

    def save_state(self) -> dict[str, Any]:
        """The day and every relationship that has an id, as JSON-safe data."""
        from ..saves import documents

        return documents.save_world(self)

    def load_state(self, state: object) -> None:
        """Replace the world with a saved one, or raise `SaveError` and change nothing."""
        from ..saves import loading

        loading.load_world(self, state)

    def save_file(self, path: object) -> None:
        """Write the world to a JSON file, atomically. The previous file is kept as PATH.bak."""
        from ..saves import files

        files.save_file(self, path)

    def load_file(self, path: object) -> None:
        """Replace the world with a file's, or raise `SaveError` and change nothing."""
        from ..saves import files

        files.load_file(self, path)

    # Internal from here on: for the nodes.

    def attach(self, sink: Sink) -> Listener:
        """Hear the world's signals through one sink, until `disconnect()`."""
        return Listener(sink, self.listeners)

    def declared(self, character_id: str, target_id: str) -> Settings | None:
        """Internal: what `add_character` said of this pair, or else of the character."""
        own = self.stored(character_id, target_id)
        if own is not None and own.declared is not None:
            return own.declared
        for link in self.links_of(character_id):
            if link.declared is not None:
                return link.declared if link.is_general else for_anyone(link.declared)
        return None

    def warn_of_idle_fields(
        self, settings: Settings, character_id: str, label: Callable[[], str] | None = None
    ) -> None:
        """Say, once in a run, what in these rules cannot take effect."""
        if settings is DEFAULT_SETTINGS or settings is self._faultless:
            return
        from .. import advice

        messages = advice.advise(settings, character_id)
        if settings.witness_radius and not self.has_positions:
            fix = "Name a deed's witnesses with seen_by, or go back to 0."
            messages = [*messages, f"witness_radius does nothing outside Godot. {fix}"]
        birthday = settings.personality.birthday if settings.personality else 0
        if messages or birthday > self.latest_birthday[0]:
            about = label() if label else f"Character {character_id!r}"
            self.latest_birthday = max(self.latest_birthday, (birthday, about))
            for message in messages:
                self.warn_once(message, about)
        elif not (birthday or settings.has_faction):
            self._faultless = settings

    def _warn_of_birthday(self) -> None:
        """This waits for a day to pass, by when the game has set its calendar."""
        from ..advice.characters import missed_birthday

        (birthday, about), self.latest_birthday = self.latest_birthday, (0, "")
        if self.seasonal_birthdays:  # The one that was noted may have moved with the year.
            people = [(link.state.settings.personality, link) for link in self.everyone]
            days = [(each.birthday, link.character_id) for each, link in people if each]
            birthday, name = max(days, default=(0, ""))
            about = f"Character {name!r}"
        if birthday > self.calendar.days_per_year:
            self.warn_once(missed_birthday(birthday, self.calendar.days_per_year), about)

    def make_link(self, character_id: str, target_id: str, state: State) -> Relationship:
        return Relationship(self, character_id, target_id, state)

    def open(self, character_id: str, target_id: str, settings: Settings) -> Relationship:
        return cast(Relationship, super().open(character_id, target_id, settings))

    def _restate(self, is_same: bool) -> None:
        """Before a declaration about the world. A client's own start-up code may repeat one."""
        self.revision += 1
        if not is_same and self.server is not None and self.server.has_sent_world():
            self.server.refuse()

    def _own_calendar(self) -> Calendar:
        """The one to change. A client's clock has no say in the server's."""
        self.revision += 1
        return Calendar() if self.server and self.server.has_sent_world() else self.calendar

    def _cast(self) -> Collection[str]:
        return self.server.cast() if self.server and self.server.has_sent_world() else self.models

    def _with_state(self, links: Iterable[Link]) -> Iterable[Link]:
        server = self.server
        if server is None or not server.has_sent_world():
            return links
        has_state = server.cast()
        return [link for link in links if server.owns(link) and has_state[link.character_id]]

    def _known(self, character_id: object) -> str:
        name = inputs.text(character_id, "character_id", inputs.MAX_NAME)
        if name not in self.models:
            raise self.unknown(name)
        return name

    def _all_known(self, ids: object, what: str) -> list[str]:
        return [self._known(name) for name in dict.fromkeys(inputs.names(ids, what))]

    def _pair(self, one: object, other: object, objection: str) -> tuple[str, str]:
        names = self._known(one), self._known(other)
        if names[0] == names[1]:
            raise RelationshipError(
                f"{objection}: both ids are {show(one)}. Use two different ids."
            )
        return names
