import json
import pickle
import re

import pytest

from relationship_meter import (
    Axis,
    Deed,
    Gate,
    Milestone,
    Mode,
    Personality,
    Profile,
    RelationshipError,
    Settings,
    Tier,
    presets,
)


@pytest.mark.parametrize("name", presets.NAMES)
def test_settings_survive_json_and_pickle(name):
    settings = Settings(profile=presets.named(name), personality=Personality(loved=["é"]))
    as_godot_reads_it = json.loads(json.dumps(settings.to_dict(), sort_keys=True), parse_int=float)
    for copy in (Settings.from_dict(as_godot_reads_it), pickle.loads(pickle.dumps(settings))):
        assert (copy, hash(copy)) == (settings, hash(settings))


def test_a_record_cannot_be_changed_only_replaced():
    changes = {"trust": 1}
    deed = Deed(name="wave", changes=changes)
    changes["trust"] = 9
    with pytest.raises(AttributeError, match="replace"):
        deed.name = "bow"
    with pytest.raises(TypeError):
        deed.changes["trust"] = 9
    assert deed.replace(name="bow") == Deed(name="bow", changes={"trust": 1.0}) != deed
    assert repr(deed) == "Deed(name='wave', changes={'trust': 1.0})"


@pytest.mark.parametrize(
    "record", [Axis, Tier, Deed, Milestone, Gate, Mode, Profile, Personality, Settings]
)
def test_every_field_is_documented(record):
    assert list(record.field_docs()) == list(record.FIELDS)


def first(field, **changes):
    parts = getattr(presets.companion(), field)
    return {field: [parts[0].replace(**changes), *parts[1:]]}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"axes": []}, "Profile.axes is empty. Add"),
        ({"tiers": []}, "Profile.tiers is empty. Add"),
        ({"axes": [Tier()]}, "Profile.axes[0] is a value of type Tier"),
        ({"axes": [{"nmae": "x"}]}, "In Profile.axes[0]: Unknown Axis field 'nmae'. Did you"),
        ({"main_axis": "trsut"}, "Profile.main_axis: Unknown axis 'trsut'. Did you mean 'trust'?"),
        ({"base_tier": "x"}, "Profile.base_tier: Unknown tier"),
        ({"secrets_gate": "x"}, "Profile.secrets_gate: Unknown gate"),
        ({"repeat_factor": 2}, "Profile.repeat_factor is 2.0. Use a number from 0 to 1."),
        ({"gifts_per_day": 1.5}, "Profile.gifts_per_day is 1.5. Use a whole number."),
        ({"absence_changes": {"trust": 1}}, "absence_changes['trust'] is 1.0"),
        ({"milestones": [Milestone(name="m", axis="x")]}, "milestones[0].axis: Unknown axis"),
        (first("axes", name=""), "axes[0].name is ''"),
        (first("axes", name="affection"), "axes[1].name is 'affection'. An earlier one"),
        (first("axes", maximum=0), "axes[0].maximum is 0.0. Use more than the minimum"),
        (first("axes", maximum=1e300), "axes[0].maximum is 1e+300"),
        (first("axes", start=101), "axes[0].start is 101.0. Use a number from 0 to 100."),
        (first("axes", daily_gain_limit=-2), "axes[0].daily_gain_limit is -2.0"),
        (first("axes", decay_per_day=1, decay_target=-5), "axes[0].decay_target is -5.0"),
        (first("tiers", enter_at=45), "tiers[1].enter_at is 40.0. List tiers lowest first"),
        (first("tiers", gap=35), "tiers[0].gap is 35.0. Use less than 35.0"),
        (first("deeds", changes={"x": 1}), "deeds[0].changes: Unknown axis"),
        (first("deeds", rift_role="harm"), "deeds[0].changes['trust'] is 6.0"),
        (first("deeds", restores=["trust"]), "deeds[0].rift_role is ''"),
        (first("deeds", scaled_by="opennes"), "Did you mean 'openness'"),
        (first("gates", gap=-1), "gates[0].gap is -1.0"),
        (first("modes", weights={"trust": 0}), "modes[0].weights['trust'] is 0"),
        (first("modes", deed_scale={"lie:x": 2}), "modes[0].deed_scale: Unknown axis 'x'"),
        (first("modes", deed_scale={"x": 2}), "modes[0].deed_scale: Unknown deed 'x'"),
        (first("modes", buff_divisor=0), "modes[0].buff_divisor is 0.0"),
    ],
)
def test_an_invalid_profile_is_refused_with_the_field_and_the_fix(changes, words):
    with pytest.raises(RelationshipError, match=re.escape(words)):
        presets.companion().replace(**changes)


@pytest.mark.parametrize("fields", [{"openness": 1.5}, {"birthday": -1}, {"loved": "honey"}])
def test_an_invalid_personality_is_refused(fields):
    with pytest.raises(RelationshipError, match=f"Personality.{next(iter(fields))}"):
        Personality(**fields)
