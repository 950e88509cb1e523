"""Everything that changes in one relationship, as plain data. Amounts are in millionths."""

from __future__ import annotations

from ..definitions.personality import AVERAGE, Personality
from ..definitions.settings import Settings
from .receipt import Receipt
from .tables import Tables


class Mood:
    __slots__ = ("arousal", "dominance", "pleasure", "timeline")

    def __init__(self) -> None:
        self.pleasure: float = 0.0
        self.arousal: float = 0.0
        self.dominance: float = 0.0
        # The mood after each of the last exchanges, oldest first.
        self.timeline: tuple[tuple[float, float, float], ...] = ()

    def vector(self) -> tuple[float, float, float]:
        return self.pleasure, self.arousal, self.dominance

    def copy(self) -> Mood:
        twin = Mood()
        twin.pleasure, twin.arousal, twin.dominance = self.pleasure, self.arousal, self.dominance
        twin.timeline = self.timeline
        return twin


class Rift:
    __slots__ = ("proven", "stage", "taken")

    def __init__(self, stage: str, proven: int, taken: dict[str, int]) -> None:
        self.stage: str = stage
        # Harmless exchanges since the proving last began.
        self.proven: int = proven
        # What the harm took from each axis and has not come back.
        self.taken: dict[str, int] = taken


class Tally:
    """How often one gift or named deed has been given, as it stood on `day`. Never changed."""

    __slots__ = ("day", "repeats", "this_day", "this_week")

    def __init__(self, day: int, this_day: int, this_week: int, repeats: int) -> None:
        self.day: int = day
        self.this_day: int = this_day
        self.this_week: int = this_week
        self.repeats: int = repeats


class Memory:
    __slots__ = ("day", "emotion", "id", "recalls", "shared", "text")

    def __init__(self, memory_id: int, text: str, emotion: str, day: int, shared: bool) -> None:
        self.id: int = memory_id
        self.text: str = text
        self.emotion: str = emotion
        self.day: int = day
        self.shared: bool = shared
        self.recalls: int = 0

    def copy(self) -> Memory:
        twin = Memory(self.id, self.text, self.emotion, self.day, self.shared)
        twin.recalls = self.recalls
        return twin


class Portable:
    """The parts of a state that depend on its profile, by name, so that they fit any other."""

    __slots__ = ("day", "gained", "mood", "open_gates", "rift", "tiers", "trends", "values")

    def __init__(self, day: int) -> None:
        # The day that `gained` was spent on.
        self.day: int = day
        self.values: dict[str, int] = {}
        self.trends: dict[str, int] = {}
        self.gained: dict[str, int] = {}
        # The tier under each profile that it has been under, the latest first.
        self.tiers: tuple[str, ...] = ()
        self.open_gates: tuple[str, ...] = ()
        self.mood: Mood | None = None
        self.rift: Rift | None = None


class State:
    """A part that is None has not been needed yet."""

    __slots__ = (
        "away",
        "ceiling",
        "contacted",
        "day",
        "follows_clock",
        "gained",
        "has_faction",
        "has_met",
        "history",
        "idle_days",
        "impressions",
        "memories",
        "mood",
        "next_memory_id",
        "open_gates",
        "reached",
        "returned_after",
        "rift",
        "score",
        "settings",
        "spare",
        "tables",
        "tallies",
        "tier",
        "trends",
        "values",
    )

    def __init__(self, settings: Settings, tables: Tables, day: int) -> None:
        # The rules, and two settings copied here for speed. `rebind` keeps them in step.
        self.settings: Settings = settings
        self.tables: Tables = tables
        self.follows_clock: bool = settings.follow_clock
        self.has_faction: bool = bool(settings.faction)

        # The world's day, plus any days that passed for this relationship alone.
        self.day: int = day
        # In the order of `tables.axes`: each value, the sign of its last move, its gains today.
        self.values: list[int] = [axis.start for axis in tables.axes]
        self.trends: list[int] = tables.no_trends
        self.gained: list[int] | None = None
        # What the profile has no place for, in case rules that have one come back.
        self.spare: Portable | None = None

        # Derived from the values by `tiers.settle`. The tier is an index into `tables.tiers`.
        self.score: int = 0
        self.tier: int = tables.base_tier
        self.open_gates: tuple[str, ...] = ()
        self.reached: tuple[str, ...] = ()
        self.ceiling: str = ""

        self.has_met: bool = False
        self.contacted: bool = False
        # Whether this is an absence; the days charged since the last contact; and the length of
        # the absence that ended today.
        self.away: bool = False
        self.idle_days: int = 0
        self.returned_after: int = 0

        # Keyed "gifts", "gift:<item>" and "deed:<name>"; least recently used first.
        self.tallies: dict[str, Tally] | None = None
        self.mood: Mood | None = None
        self.rift: Rift | None = None
        self.memories: list[Memory] | None = None
        self.next_memory_id: int = 1
        self.history: list[Receipt] | None = None
        # What a language model last wrote for the character, such as its "impression".
        self.impressions: dict[str, str] | None = None

    def move(self, index: int, amount: int) -> None:
        """Move one axis by an amount that is not 0."""
        self.values[index] = self.values[index] + amount
        if self.trends is self.tables.no_trends:
            self.trends = self.trends.copy()
        self.trends[index] = 1 if amount > 0 else -1

    def personality(self) -> Personality:
        return self.settings.personality or AVERAGE

    def tier_name(self) -> str:
        return self.tables.tiers[self.tier].name

    def copy(self) -> State:
        """A copy that can be played on without touching this one. It has no history."""
        twin = State(self.settings, self.tables, self.day)
        twin.values, twin.trends = self.values.copy(), self.trends.copy()
        twin.score, twin.tier, twin.ceiling = self.score, self.tier, self.ceiling
        twin.open_gates, twin.reached = self.open_gates, self.reached
        twin.has_met, twin.contacted = self.has_met, self.contacted
        twin.idle_days, twin.away = self.idle_days, self.away
        twin.returned_after, twin.next_memory_id = self.returned_after, self.next_memory_id
        if self.gained is not None:
            twin.gained = self.gained.copy()
        twin.spare = self.spare
        if self.tallies is not None:
            twin.tallies = self.tallies.copy()
        if self.mood is not None:
            twin.mood = self.mood.copy()
        if self.rift is not None:
            twin.rift = Rift(self.rift.stage, self.rift.proven, self.rift.taken.copy())
        if self.memories is not None:
            twin.memories = [memory.copy() for memory in self.memories]
        if self.impressions is not None:
            twin.impressions = self.impressions.copy()
        return twin
