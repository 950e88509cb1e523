"""A whole Emscripten from conda-forge, which only a build of Godot's own templates needs."""

import asyncio
from pathlib import Path

from relationship_meter.cli import conda
from relationship_meter.cli.cache import cache_folder, digest, locked
from relationship_meter.cli.console import CommandError, step

_PINS = ("emscripten ==4.0.9", "clang ==21.1.8", "nodejs 26.*", "python 3.13.*", "scons 4.*")


def programs() -> Path:
    """The folder with emcc, scons and LLVM's tools."""
    from rattler import VirtualPackage, install, solve

    # An installed package holds its own path, so this cannot be made elsewhere and moved here.
    prefix = cache_folder() / f"emscripten-{digest(*_PINS)}"
    finished = prefix / "finished"

    async def fetch() -> None:
        records = await solve([conda.channel()], _PINS, virtual_packages=VirtualPackage.detect())
        packages = cache_folder() / "conda/emscripten"
        await install(records, prefix, packages, execute_link_scripts=True, show_progress=False)

    with locked(prefix.name):
        if not finished.exists():
            with step("Getting Emscripten from conda-forge (450 MB, once)"):
                try:
                    asyncio.run(fetch())
                except Exception as error:  # rattler's errors have no common base.
                    raise CommandError(f"could not get Emscripten: {error}") from error
            finished.touch()
    return prefix / "bin"
