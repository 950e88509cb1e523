"""The class reference: the same text as the editor's F1 pages, in Markdown."""

from relationship_meter.cli import layout

FOLDER = layout.PROJECT / "docs" / "reference" / "classes"
COMMAND = "python3 dev.py reference"
