"""What the rules cost and what they know."""

import ast
import gc
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

import relationship_meter
from relationship_meter import Settings, World, presets
from relationship_meter.rules.mechanics import tastes
from relationship_meter.rules.model import tables
from rules.scenes import classic, companion

PACKAGE = Path(relationship_meter.__file__).parent
LAYERS = ("base", "definitions", "model", "mechanics", "runtime", "api")
ENGINE = [path for layer in LAYERS for path in sorted((PACKAGE / "rules" / layer).glob("*.py"))]
SLOW = {"dataclasses", "enum", "json", "re", "inspect", "difflib", "random"}
# Older Pythons' `typing` imports some of them, which that of a game does not.
LIST_IMPORTS = """
import sys, typing
_, source, code, *slow = sys.argv
sys.path.insert(0, source)
for name in slow:
    sys.modules.pop(name, None)
exec(code)
print(*sys.modules)
"""


def blocks():
    gc.collect()
    # Python keeps up to 4,096 names that `getattr` was given, in slots chosen by their address.
    sys._clear_type_cache()
    return sys.getallocatedblocks()


def test_a_million_deeds_with_distinct_reasons_leave_memory_flat():
    bram, wren = classic(daily_gain_limit=1e9), companion()
    bram.on("value_changed", lambda *_: None)
    deeds = [deed.name for deed in wren.profile.deeds]

    def play(thousands):
        for thousand in thousands:
            for number, amount in enumerate((1.5, -1.5) * 500):
                bram.apply_deed(amount, f"reason {thousand} {number}")
            for number in range(3):
                wren.perform(deeds[(thousand + number) % len(deeds)])
                wren.give_gift(f"item {thousand} {number}")
                wren.remember(f"memory {thousand} {number}")

    for number in range(tastes.MAX_KNOWN):
        wren.give_gift(f"item {number}")
    play(range(100))
    before = blocks()
    play(range(100, 1000))
    assert blocks() - before < 200


def test_an_untouched_relationship_costs_about_a_kilobyte():
    world, settings = World(), Settings(profile=presets.companion())
    names = [f"villager {number}" for number in range(2000)]
    tracemalloc.start()
    for name in names:
        world.add_character(name, settings)
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert used / len(names) < 1100


def test_equal_rules_share_tables_from_a_bounded_cache():
    assert classic(5, enter_at=40)._read().tables is classic(9, enter_at=40)._read().tables
    for limit in range(600):
        classic(daily_gain_limit=limit)
    assert tables.shared_tables.cache_info().currsize <= 512


def imported_by(code):
    command = [sys.executable, "-IS", "-c", LIST_IMPORTS, str(PACKAGE.parent), code, *SLOW]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())


@pytest.mark.parametrize("module", sorted(SLOW))
def test_a_slow_import_would_be_seen(module):
    assert module in imported_by(f"import {module}")


def test_playing_classic_imports_nothing_slow():
    imported = imported_by(
        "import relationship_meter as rm; rm.World().add_character('bram').give_gift('bun')"
    )
    assert "relationship_meter.rules.api.world" in imported
    assert not imported & SLOW
    assert "relationship_meter.rules.sync" not in imported
    assert "relationship_meter.rules.definitions.presets._companion" not in imported


def test_the_engine_knows_no_name_from_any_preset():
    names = set(presets.NAMES)
    for profile in map(presets.named, presets.NAMES):
        for parts in (profile.axes, profile.tiers, profile.deeds, profile.modes):
            names.update(part.name for part in parts)
    # These are also the engine's own words, for a mood or reaction and a method.
    names -= {"neutral", "recall"}
    # A meter with no profile has this axis, and any profile may have these deeds for promises.
    names -= {"affinity", "keep_promise", "break_promise"}
    assert len(ENGINE) > 20
    for path in ENGINE:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            assert not (isinstance(node, ast.Constant) and node.value in names), path.name
            if isinstance(node, ast.Attribute) and node.attr == "name":
                assert not ast.unparse(node.value).endswith("profile"), path.name
