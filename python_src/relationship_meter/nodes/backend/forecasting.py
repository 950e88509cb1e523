"""What the editor asks for its pacing forecast."""

from gdbind import Object, method
from relationship_meter.nodes.backend.characters import BackendBase
from relationship_meter.nodes.meter.settings import MeterSettings
from relationship_meter.nodes.resources.classes import RelationshipProfile
from relationship_meter.nodes.resources.edits import edits
from relationship_meter.rules.errors import RelationshipError
from relationship_meter.rules.profile import Profile
from relationship_meter.rules.settings import Settings


class Forecasting(BackendBase):
    @method
    def forecast_key(self, subject: object) -> int:
        """Changes when the forecast of this meter or profile would, and is cheap to ask."""
        try:
            return hash(_rules_of(subject))
        except RelationshipError as error:
            return hash(str(error))

    @method
    def forecast(self, subject: object, days: int) -> dict[str, object]:
        """The forecast with its `table` and `neglect_summary`, or an `error`. 0 days is auto."""
        from relationship_meter.rules.forecast import forecast

        try:
            result = forecast(_rules_of(subject), days or None)
        except RelationshipError as error:
            return {"error": str(error)}
        words = {"table": result.table(), "neglect_summary": result.neglect_summary()}
        return result.to_dict() | words


def _rules_of(subject: object) -> Profile | Settings:
    edits.review()
    owner = subject.python_half() if isinstance(subject, Object) else None
    if isinstance(owner, RelationshipProfile):
        return owner.record()
    if isinstance(owner, MeterSettings):
        return owner._read_settings()[0]
    raise RelationshipError("Only a meter or a profile has a forecast.")
