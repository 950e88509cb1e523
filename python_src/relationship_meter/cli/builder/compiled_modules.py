"""Which modules a game runs compiled: those that a deed, a day or a saved state goes through."""

from pathlib import Path

from relationship_meter.cli import layout

_PATTERNS = (
    "rules/base/inputs.py",
    "rules/base/numerals.py",
    "rules/base/shapes.py",
    "rules/base/units.py",
    "rules/model/[!_]*.py",
    "rules/mechanics/[!_]*.py",
    "rules/runtime/[!_]*.py",
    "rules/saves/history.py",
    "rules/saves/states.py",
    "rules/api/relationship*.py",
    "rules/api/views.py",
    "rules/api/world*.py",
)


def compiled_modules() -> list[Path]:
    """From the folder above the package. No two may have the same file name."""
    package = layout.PYTHON_SOURCE / "relationship_meter"
    found = [path for pattern in _PATTERNS for path in sorted(package.glob(pattern))]
    return [path.relative_to(layout.PYTHON_SOURCE) for path in found]
