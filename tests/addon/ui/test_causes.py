"""The toasts take any cause that they do not list for the name of a hook."""

import re

from relationship_meter.rules.model.receipt import CAUSES
from support.harness.project import ROOT


def test_the_toasts_list_every_cause_of_the_rules():
    source = (ROOT / "addons/relationship_meter/ui/parts/toast_wording.gd").read_text("utf-8")
    lists = re.findall(r"const _(?:OFFERS|ADJUSTMENTS): .*? = \[(.*?)\]", source, re.DOTALL)
    assert sorted(re.findall(r"\w+", " ".join(lists))) == sorted(CAUSES)
