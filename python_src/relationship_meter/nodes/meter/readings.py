"""The members that only read a relationship."""

from gdbind import Vector2, Vector3, method, steady, vector2, vector3
from relationship_meter.nodes.meter.view import View
from relationship_meter.rules.base.errors import RelationshipError

_Data = dict[str, object]


class MeterReadings(View):
    @steady
    def value(self) -> float:
        """The score that tiers are read from. It is read-only: see `set_value`."""
        return self._use().value

    @steady
    def tier(self) -> str:
        """The tier, read-only. Classic has `unfriendly`, `neutral` and `friendly`."""
        return self._use().tier

    @method
    def at_least(self, tier: str) -> bool:
        """Whether the tier is this one or a higher one."""
        return self._use().at_least(tier)

    @method
    def get_score_bounds(self) -> Vector2:
        """The lowest and highest that `value` can be, for the ends of a bar."""
        return vector2(*self._use().get_score_bounds())

    @method
    def get_standing(self) -> _Data:
        """What a journal shows.

        It has `tier`, `tier_index`, `tiers` (all, lowest first), `next_tier` (empty at the top),
        `next_at`, `lost_at`, `progress` (0 to 1, towards the next tier), `gain_left` and
        `gifts_left` (for today; -1 is no limit), and `contacted_today`.
        """
        return self._use().get_standing()

    @method
    def get_axis(self, axis: str) -> float:
        """The value of one axis. Classic has only `affinity`."""
        return self._use().get_axis(axis)

    @method
    def get_trend(self, axis: str) -> int:
        """The direction of an axis's last move: -1, 1, or 0 if it has never moved."""
        return self._use().get_trend(axis)

    @method
    def is_open(self, gate: str) -> bool:
        """Whether one of the profile's gates is open."""
        return self._use().is_open(gate)

    @method
    def has_reached(self, milestone: str) -> bool:
        """Whether one of the profile's milestones has ever been reached."""
        return self._use().has_reached(milestone)

    @method
    def get_mood(self) -> Vector3:
        """Pleasure, arousal and dominance, each from -1 to 1."""
        return vector3(*self._use().get_mood())

    @method
    def get_mood_name(self) -> str:
        """The mood in a word.

        It is `neutral`, `exuberant`, `dependent`, `relaxed`, `docile`, `hostile`, `anxious`,
        `disdainful` or `bored`.
        """
        return self._use().get_mood_name()

    @method
    def get_mood_timeline(self) -> list[Vector3]:
        """The mood, as a Vector3, after each of the last 10 exchanges, newest last."""
        return [vector3(*mood) for mood in self._use().get_mood_timeline()]

    @method
    def get_history(self) -> list[_Data]:
        """Recent receipts, newest last.

        A receipt has `ok`, `error`, `changes` (the real change by axis), `lines` (each an `axis`,
        a `cause` and an `amount`, which add up to the change), `notes`, `reason`, `reaction`,
        `day`, `old_tier` and `new_tier`.
        """
        return [receipt.to_dict() for receipt in self._use().get_history()]

    @method
    def get_rift_stage(self) -> str:
        """How far repair has come: `none`, `hurt`, `cooling`, `proving` or `ready`."""
        return self._use().get_rift_stage()

    @method
    def get_party_bonus(self) -> _Data:
        """`buff`, a float, and `initiative`, an int. Both are 0 in a mode that gives none."""
        return self._use().get_party_bonus()

    @method
    def follows_order(self, danger: float) -> bool:
        """Whether an order of this `danger`, 0 to 1, is followed. Only some modes take orders."""
        return self._use().follows_order(danger)

    @method
    def get_rules(self) -> _Data:
        """The profile in force, as `RelationshipProfile.to_dict` gives it; classic's too."""
        return self._use().profile.to_dict()

    @method
    def get_resolved_id(self) -> str:
        """`character_id` with the parent's name in place of `{parent}`."""
        return self._resolve_id()

    @method
    def has_relationship(self) -> bool:
        """Whether the other methods can answer. It logs nothing.

        They cannot while `profile` is invalid, or while `sets_rules` is off and the world does not
        know the character.
        """
        try:
            self._use()
        except RelationshipError:
            return False
        return True
