"""Godot's official release, for systems whose own packages we do not use."""

import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

from relationship_meter.cli.cache import cache_folder, cached
from relationship_meter.cli.download import download

VERSION = "4.6.3-stable"
RELEASE_URL = f"https://github.com/godotengine/godot-builds/releases/download/{VERSION}"


@dataclass(frozen=True)
class Release:
    """A zip file of the release, and the program in it."""

    file: str
    program: str
    sha512: str


RELEASES = {
    "linux": Release(
        f"Godot_v{VERSION}_linux.x86_64.zip",
        f"Godot_v{VERSION}_linux.x86_64",
        "a035258da32b77f966a5376f9fa29c30a6adde826a85ba918e1605bd1fc9823e"
        "ba7d85f1dd5e748956bd2ba72827c0025ffa11bb82aec91128c407a2e723c99c",
    ),
    "win32": Release(
        f"Godot_v{VERSION}_win64.exe.zip",
        f"Godot_v{VERSION}_win64_console.exe",
        "d44ea7ef5bab754cacd49d581b6062836b2eea12a82e1d183aebfad9cd8c7db2"
        "bd82513337bd657d6d2d5c04d46239c0570b029faf1343e81e8a2fa7b85dd83b",
    ),
    "darwin": Release(
        f"Godot_v{VERSION}_macos.universal.zip",
        "Godot.app/Contents/MacOS/Godot",
        "0155bbc8dcf179edab4ef08e3dbbd4480d7434ab1990cb3fb25517d453b1b657"
        "87c7fe6dfc8824b15ff25e1fdcec59e8584f765054106894fee00311868c3964",
    ),
}


def engine(fetch: bool) -> Path | None:
    """The editor. Without `fetch`, None if it is not in the cache yet."""
    release = RELEASES[sys.platform]
    entry = f"godot-{VERSION}-{release.sha512[:16]}"

    def unpack(folder: Path) -> None:
        archive = download(f"{RELEASE_URL}/{release.file}", folder, "sha512", release.sha512)
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(folder)
        archive.unlink()
        (folder / release.program).chmod(0o755)

    if not fetch and not (cache_folder() / entry).is_dir():
        return None
    return cached(entry, unpack) / release.program
