"""Downloads that are checked before anything uses them."""

import hashlib
import http.client
import ssl
import urllib.request
from pathlib import Path

from rich.progress import BarColumn, DownloadColumn, Progress

from relationship_meter.cli.console import CommandError, console, say

_ATTEMPTS = 3
_TIMEOUT_SECONDS = 120


def download(url: str, folder: Path, algorithm: str, checksum: str) -> Path:
    """Save a file in `folder`, or raise and leave nothing there."""
    path = folder / url.rsplit("/", 1)[-1]
    say(f"Downloading {path.name}...")
    for _ in range(_ATTEMPTS):
        try:
            _save(url, path)
        except (OSError, http.client.HTTPException) as error:
            problem = str(error)
            continue
        with path.open("rb") as file:
            if hashlib.file_digest(file, algorithm).hexdigest() == checksum:
                return path
        problem = f"what came is corrupt or cut short (its {algorithm} checksum is wrong)"
    path.unlink(missing_ok=True)
    raise CommandError(
        f"could not download {url}: {problem}. Nothing was kept. "
        "Check the network and any proxy, then run this again."
    )


def _save(url: str, path: Path) -> None:
    import truststore

    request = urllib.request.Request(url, headers={"User-Agent": "relationship-meter"})
    # The system's certificates: python.org's Python for macOS has none of its own.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    progress = Progress(
        BarColumn(),
        DownloadColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    with (
        urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS, context=trust) as response,
        path.open("wb") as file,
        progress,
    ):
        task = progress.add_task("", total=response.length)
        while chunk := response.read(1 << 18):
            progress.advance(task, file.write(chunk))
