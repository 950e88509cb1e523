"""What the editor's tools ask: help pages, tier diagrams and pacing forecasts."""

from typing import Any

from gdbind import Object, method, registry
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.meter.settings import MeterSettings
from relationship_meter.nodes.resources.classes import RelationshipProfile
from relationship_meter.nodes.resources.edits import edits
from relationship_meter.rules.api.views import throwaway
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.definitions import presets
from relationship_meter.rules.definitions.profile import Profile
from relationship_meter.rules.definitions.settings import Settings


class Tuning(BackendBase):
    @method
    def publish_help(self) -> None:
        registry.publish_help()

    @method
    def presets(self) -> dict[str, str]:
        """Each preset's name, with what it is for."""
        return {name: getattr(presets, name).__doc__ for name in presets.NAMES}

    @method
    def rules_key(self, subject: object) -> int:
        """Changes whenever a meter's or a profile's rules do, and is cheap to ask."""
        try:
            return hash(_rules_of(subject))
        except RelationshipError as error:
            return hash(str(error))

    @method
    def tier_diagram(self, subject: object) -> dict[str, Any]:
        """The score's range and start, and each tier's lines; or an `error`."""
        from relationship_meter.rules.advice import advise

        try:
            rules = _rules_of(subject)
        except RelationshipError as error:
            return {"error": str(error)}
        settings = rules if isinstance(rules, Settings) else Settings(profile=rules)
        sample = throwaway(settings)
        base = sample._read().tables.base_tier
        lowest, highest = sample.get_score_bounds()
        tiers = [
            {
                "name": tier.name,
                "enter_at": tier.enter_at,
                "held_to": tier.enter_at + (tier.gap if index < base else -tier.gap),
            }
            for index, tier in enumerate(sample.profile.tiers)
        ]
        frame = {"lowest": lowest, "highest": highest, "start": sample.value, "base": base}
        return {**frame, "tiers": tiers, "warnings": advise(settings)}

    @method
    def forecast(self, subject: object, days: int, mode: str = "") -> dict[str, Any]:
        """The forecast with its `table`, `summary` and `modes`, or an `error`.

        0 days is auto. A mode that the rules lack, as after an edit, gives way to their own.
        """
        from relationship_meter.rules.forecast import forecast

        try:
            rules = _rules_of(subject)
            profile = rules.profile if isinstance(rules, Settings) else rules
            modes = [each.name for each in profile.modes] if profile else []
            result = forecast(rules, days or None, mode if mode in modes else "")
        except RelationshipError as error:
            return {"error": str(error)}
        summary = f"{result.mode_summary()} {result.neglect_summary()}".strip()
        return result.to_dict() | {"table": result.table(), "summary": summary, "modes": modes}


def _rules_of(subject: object) -> Profile | Settings:
    edits.review()
    owner = subject.python_half() if isinstance(subject, Object) else None
    if isinstance(owner, RelationshipProfile):
        return owner.record()
    if isinstance(owner, MeterSettings):
        return owner._read_settings()[0]
    raise RelationshipError("Only a meter or a profile has rules to show.")
