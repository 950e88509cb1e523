"""Packages from conda-forge."""

import os
from dataclasses import dataclass
from pathlib import Path

from relationship_meter.cli.download import download

CHANNEL_VARIABLE = "RELATIONSHIP_METER_CONDA_CHANNEL"


@dataclass(frozen=True)
class Package:
    """A conda-forge package, pinned to the byte."""

    subdir: str
    name: str
    version: str
    build: str
    sha256: str


def channel() -> str:
    return os.environ.get(CHANNEL_VARIABLE, "conda-forge")


def fetch(package: Package, folder: Path) -> None:
    """Download a package, and put its files in a folder."""
    from rattler import Channel
    from rattler.package_streaming import extract

    address = f"{Channel(channel()).base_url.rstrip('/')}/{package.subdir}"
    file = f"{package.name}-{package.version}-{package.build}.conda"
    folder.mkdir(exist_ok=True)
    archive = download(f"{address}/{file}", folder, "sha256", package.sha256)
    extract(archive, folder)
    archive.unlink()
