"""Zip files whose bytes depend on their contents alone."""

import io
import zipfile

from relationship_meter.cli.files import Contents, read

_REGULAR_FILE = 0o100644
_UNIX = 3


def zip_bytes(contents: Contents, compression: int) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(contents):
            entry = zipfile.ZipInfo(name)
            entry.create_system = _UNIX
            entry.external_attr = _REGULAR_FILE << 16
            archive.writestr(entry, read(contents[name]), compression)
    return buffer.getvalue()
