"""CPython's source release. The web build compiles it, and every build takes its licences."""

import contextlib
import tarfile
from collections.abc import Callable
from pathlib import Path

from relationship_meter.cli.cache import cached
from relationship_meter.cli.console import CommandError
from relationship_meter.cli.download import download
from relationship_meter.cli.engine import debian

VERSION = "3.13.15"
SHA256 = "1e66a7945a48390ee4c2a4268a0e4185884059a13c4aab6d148aa208deea4a76"
_RELEASE = f"https://www.python.org/ftp/python/{VERSION}/Python-{VERSION}.tar.xz"
_IN_DEBIAN = f"pool/main/p/python3.13/python3.13_{VERSION}.orig.tar.xz"


def extract(folder: Path, is_wanted: Callable[[str], bool]) -> None:
    """Put the wanted files in `folder`. A file's name is its path in the source tree."""
    (tarball,) = cached(f"python-tarball-{SHA256[:16]}", _download).iterdir()
    with tarfile.open(tarball) as opened:
        for member in opened:
            name = member.name.partition("/")[2]
            if member.isfile() and is_wanted(name):
                opened.extract(member.replace(name=name), folder, filter="data")


def _download(folder: Path) -> Path:
    if debian.is_debian():
        with contextlib.suppress(CommandError):  # Debian keeps a release only while it is current.
            address = f"{debian.mirror().rstrip('/')}/{_IN_DEBIAN}"
            return download(address, folder, "sha256", SHA256)
    return download(_RELEASE, folder, "sha256", SHA256)
