"""`reference`"""

from relationship_meter.cli.builder import build_addon
from relationship_meter.cli.console import say
from relationship_meter.cli.files import mirror
from relationship_meter.cli.generate import write_generated_files
from relationship_meter.cli.godot_project import import_if_stale, own_project
from relationship_meter.cli.reference import FOLDER
from relationship_meter.cli.reference.classes import read_classes
from relationship_meter.cli.reference.markdown import pages


def reference() -> None:
    """Write the generated methods and the class reference anew, from the docstrings."""
    write_generated_files()
    build_addon()
    import_if_stale(own_project())
    classes = read_classes()
    mirror({name: text.encode() for name, text in pages(classes).items()}, FOLDER)
    say(f"Wrote {len(classes)} classes to {FOLDER}.")
