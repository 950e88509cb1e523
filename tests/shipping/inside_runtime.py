"""Runs inside the shipped CPython, which can import only what a game has."""

import os
import sys
import traceback
import warnings


def check(import_statements):
    assert sys.version_info[:2] == (3, 13)
    assert len(sys.path) == 2, sys.path
    # An upgrade replaces the archive under a running editor, which must still import lazily.
    assert "difflib" not in sys.modules
    with open(sys.path[0], "wb") as archive:
        archive.write(b"another version")
    for statement in import_statements:
        exec(statement, {})
    for name in os.listdir(sys.path[1]):
        if ".python." in name:
            __import__(name.partition(".")[0])

    # Bytecode stands in silently for a compiled module that is not found.
    if "relationship_meter_rules__mypyc" in sys.modules:
        assert "mypyc" in sys.modules["relationship_meter.rules.api.world"].__file__

    for codec in ("ascii", "latin-1", "utf-8", "utf-8-sig", "utf-16", "utf-32"):
        assert "badger".encode(codec).decode(codec) == "badger"

    # Suggestions, wide letters and warnings each import more when they first come up.
    for source, words in [("sys.platfrom", "Did you mean"), ("村 = (", "SyntaxError")]:
        try:
            exec(source)
        except Exception as error:
            assert words in "".join(traceback.format_exception(error))
    assert "UserWarning" in warnings.formatwarning("text", UserWarning, "file.py", 1)

    assert sys.modules["relationship_meter.nodes"].__doc__, "docstrings are the editor's help"
    print("runtime ok")
