"""The world: the day, and every relationship that lives through it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from ..base import inputs
from ..base.argument_types import Number, Text
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from ..mechanics import fade, gifts, rule_switch
from ..model.state import State
from ..runtime import signals
from ..runtime.link import Link
from ..runtime.registry import Registry
from ..runtime.signals import Listener, Sink
from .relationship import Relationship


class World(Registry):
    """Owns the day and every relationship. Where `target_id` is left out, it is the world's."""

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
        self.fading = inputs.flag(enabled, "fade_enabled")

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
        self.calendar.days_per_week = inputs.whole(days, "days_per_week", 1)

    @property
    def days_per_year(self) -> int:
        """The length of the year that birthdays go by."""
        return self.calendar.days_per_year

    @days_per_year.setter
    def days_per_year(self, days: Number) -> None:
        self.calendar.days_per_year = inputs.whole(days, "days_per_year", 1)

    @property
    def first_day(self) -> int:
        """The day of the year at day 0, from 1."""
        return self.calendar.first_day

    @first_day.setter
    def first_day(self, day: Number) -> None:
        self.calendar.first_day = inputs.whole(day, "first_day", 1)

    def on(self, signal: Text, callback: Callable[..., object]) -> Listener:
        """Call `callback` each time a signal fires. A character's signals pass its id first."""
        return signals.connect(self.listeners, signals.WORLD_SIGNALS, signal, callback)

    def advance_days(self, days: Number) -> None:
        """Pass whole days for every relationship."""
        count = inputs.days(days, self.today)
        if not count:
            return
        self.today += count
        self.lacks_clock = False
        for link in self.everyone:
            state = self.transaction.touch(link)
            fade.pass_days(state, count, self.fading and state.follows_clock)
        self.transaction.close()
        self.queue.post(self.listeners, "days_passed", (count,))
        self.queue.deliver()
        if self.latest_birthday[0] > self.calendar.days_per_year:
            self._warn_of_birthday()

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
        target = inputs.name(fields.pop("target_id", self.target), "target_id")
        rules = settings if isinstance(settings, Settings) else DEFAULT_SETTINGS
        if fields:
            rules = rules.replace(**fields)
        is_new = name not in self.by_target.get(target, ())
        relationship = self.open(name, target, rules)
        for link in [relationship] if is_new else self._sharing_rules_with(relationship):
            link.declared = rules
            if link.live_settings() is None and link.state.settings is not rules:
                rule_switch.switch(self.transaction.touch(link), rules)
        self.transaction.commit()
        self.warn_of_idle_fields(rules, name)
        return relationship

    def remove_character(self, character_id: Text) -> None:
        """Forget a character's relationships and its declaration. One with a live view restarts."""
        name = inputs.name(character_id, "character_id")
        links = self.links_of(name)
        if not links:
            raise self.unknown(name)
        for link in links:
            link.declared = None
            if link.live_settings() is None:
                self.drop(link)
            else:
                link.restart()
                self.queue.post(link.listeners, "state_loaded", ())
        self.queue.deliver()

    def has_character(self, character_id: Text) -> bool:
        """Whether the world knows this id."""
        name = inputs.text(character_id, "character_id", inputs.MAX_NAME)
        return name in self.by_target.get(self.target, ()) or bool(self.links_of(name))

    def characters(self) -> list[str]:
        """The id of every character, sorted."""
        return self.known_ids()

    def get(self, character_id: Text, target_id: Text | None = None) -> Relationship:
        """A character's relationship. Towards a new target, one starts under the same rules."""
        name = inputs.text(character_id, "character_id", inputs.MAX_NAME)
        target = self.target if target_id is None else inputs.name(target_id, "target_id")
        link = self.find_link(name, target)
        if link is None:
            raise self.unknown(name)
        return cast(Relationship, link)

    def set_item_tags(self, item: Text, tags: Sequence[str]) -> None:
        """Give an item tags that it always has as a gift. They outlast a reset or load."""
        key = gifts.fold(inputs.name(item, "item"))
        self.item_tags[key] = [gifts.fold(tag) for tag in inputs.names(tags, "tags")]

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
        """Hear all of the world's signals through one sink, until `disconnect()`."""
        return Listener(sink, self.listeners)

    def warn_of_idle_fields(
        self, settings: Settings, character_id: str, label: Callable[[], str] | None = None
    ) -> None:
        """Say, once in a run, what in these rules cannot take effect."""
        if settings is DEFAULT_SETTINGS:
            return
        from .. import advice

        messages = advice.advise(settings, character_id)
        birthday = settings.personality.birthday if settings.personality else 0
        if messages or birthday > self.latest_birthday[0]:
            about = label() if label else f"Character {character_id!r}"
            self.latest_birthday = max(self.latest_birthday, (birthday, about))
            for message in messages:
                self.warn_once(message, about)

    def _warn_of_birthday(self) -> None:
        """This waits for a day to pass, by when the game has set its calendar."""
        from ..advice.characters import missed_birthday

        (birthday, about), self.latest_birthday = self.latest_birthday, (0, "")
        self.warn_once(missed_birthday(birthday, self.calendar.days_per_year), about)

    def make_link(self, character_id: str, target_id: str, state: State) -> Relationship:
        return Relationship(self, character_id, target_id, state)

    def open(self, character_id: str, target_id: str, settings: Settings) -> Relationship:
        return cast(Relationship, super().open(character_id, target_id, settings))

    def _sharing_rules_with(self, link: Link) -> list[Link]:
        """A character's relationships that got their rules from where this one did."""
        return [
            each
            for each in self.links_of(link.character_id)
            if each.declared is link.declared
            and (link.declared is not None or each.state.settings == link.state.settings)
        ]
