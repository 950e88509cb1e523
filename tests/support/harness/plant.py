"""Adds a test's own Python module to a temporary copy of the runtime, which has no test hooks."""

import zipfile
from pathlib import Path

from relationship_meter.cli.archives import zip_bytes
from relationship_meter.cli.builder.bytecode import shipped_sources
from relationship_meter.cli.builder.platforms import ARCHIVE, ENTRY_MODULE

PROBE = Path(__file__).with_name("probe.py")

_THEN_IMPORT = """
def start(start_the_product=start):
    start_the_product()
    import planted
"""


def plant(folder, module):
    """Has the project or exported game in `folder` import this file as the engine starts."""
    (archive,) = folder.rglob(ARCHIVE)
    with zipfile.ZipFile(archive) as opened:
        files = {name: opened.read(name) for name in opened.namelist()}
    entry = ENTRY_MODULE.replace(".", "/") + "/__init__.py"
    del files[entry + "c"]
    files[entry] = shipped_sources()[ENTRY_MODULE].read_bytes() + _THEN_IMPORT.encode()
    files["planted.py"] = module.read_bytes()
    archive.write_bytes(zip_bytes(files, zipfile.ZIP_STORED))
