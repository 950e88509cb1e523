"""How a docstring is laid out in the editor's help, and then in the class reference."""

from xml.etree import ElementTree

from relationship_meter.cli.reference.classes import Class, Member
from relationship_meter.cli.reference.markdown import pages
from support.harness.plant import plant

LISTED = '''
from gdbind import RefCounted, method, register
from gdbind.help import class_xml
from gdbind.registry import registered

class Listed(RefCounted):
    """A class."""

    @method
    def help(self) -> str:
        """The options
        are these:
        - `once`: counts
          once - ever.
        - `scale`: multiplies.

        That is all.
        """
        return class_xml(Listed, registered)

register(Listed)
'''
PRINT_HELP = """
extends SceneTree
func _initialize():
    FileAccess.open("res://help.xml", FileAccess.WRITE).store_string(Listed.new().help())
    quit()
"""


def test_each_item_of_a_list_gets_a_line_of_its_own(project):
    plant(project.path, project.write("listed.py", LISTED))
    project.run("--script", project.write("main.gd", PRINT_HELP)).check()
    help = ElementTree.fromstring(project.read("help.xml")).findtext(".//method/description")
    assert help.splitlines() == [
        "The options are these:",
        "- [code]once[/code]: counts once - ever.",
        "- [code]scale[/code]: multiplies.",
        "That is all.",
    ]

    members = [Member(kind, "help", "String", "", help) for kind in ("method", "member")]
    page = pages([Class("Listed", "RefCounted", "A class.", "", members)])["Listed.md"]
    items = ["- `once`: counts once - ever.", "- `scale`: multiplies."]
    assert "\n\n".join(["The options are these:", "\n".join(items), "That is all."]) in page
    assert "<br>".join(["The options are these:", *items, "That is all."]) in page
