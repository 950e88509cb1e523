"""Godot 4 from Debian's packages, unpacked into the cache with no change to the system.

Debian 12 and 13 carry only Godot 3, so the packages come from a newer suite, together with that
suite's C library, which the programs are then pointed at.
"""

import platform
import shutil
import sysconfig
import tempfile
from pathlib import Path

from relationship_meter.cli.cache import cache_folder, cached
from relationship_meter.cli.console import CommandError, run_tool, step

SUITE = "forky"
_ENTRY = f"godot-debian-{SUITE}"
_PACKAGES = ["godot", "godot-template-debug", "godot-template-release"]
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
_LIBRARIES = "usr/lib/x86_64-linux-gnu"


def is_debian() -> bool:
    try:
        system = platform.freedesktop_os_release()
    except OSError:
        return False
    return system.get("ID") == "debian" and platform.machine() == "x86_64"


def engine(fetch: bool) -> Path | None:
    """The editor. Without `fetch`, None if it is not in the cache yet."""
    if not fetch and not (cache_folder() / _ENTRY).is_dir():
        return None
    return cached(_ENTRY, _unpack) / "usr/bin/godot"


def template(editor: Path, kind: str) -> Path | None:
    """The `debug` or `release` export template that Debian packs beside this editor."""
    path = editor.with_name(f"godot-template-{kind}")
    return path if path.is_file() else None


def mirror() -> str:
    """The address from which this machine already gets Debian itself."""
    fields = "$(RELEASE) $(REPO_URI)"
    targets = run_tool(["apt-get", "indextargets", "--no-release-info", "--format", fields])
    codename = platform.freedesktop_os_release().get("VERSION_CODENAME")
    suites = {codename, "oldstable", "stable", "testing", "unstable", "sid"}
    found = [uri for suite, uri in map(str.split, targets.splitlines()) if suite in suites]
    if not found:
        raise CommandError("apt names no Debian mirror. Set GODOT to a Godot 4.5+ program.")
    # Other vendors' repositories use the same suite names.
    return next((uri for uri in found if uri.rstrip("/").endswith("/debian")), found[0])


def _apt_get(apt: Path, kind: str, suite: str) -> list[str]:
    """An apt-get that knows just one suite's `deb` or `deb-src` and keeps its files in `apt`."""
    for folder in ("lists/partial", "cache/archives/partial", "empty"):
        (apt / folder).mkdir(parents=True)
    (apt / "status").touch()
    (apt / "sources.list").write_text(f"{kind} [signed-by={_KEYRING}] {mirror()} {suite} main\n")
    # The system's hooks would act on the system's own lists and archives.
    (apt / "apt.conf").write_text(
        "#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n"
        "#clear APT::Default-Release;\n"
    )
    options = {
        "Dir::Etc::sourcelist": apt / "sources.list",
        "Dir::Etc::sourceparts": apt / "empty",
        "Dir::Etc::preferences": apt / "status",
        "Dir::Etc::preferencesparts": apt / "empty",
        "Dir::State::lists": apt / "lists",
        "Dir::State::status": apt / "status",
        "Dir::Cache": apt / "cache",
        "Debug::NoLocking": "true",
        "Acquire::Languages": "none",
        "Acquire::Retries": "3",
    }
    command = ["apt-get", "-q", "-y", "-c", str(apt / "apt.conf")]
    command += [f"-o{name}={value}" for name, value in options.items()]
    run_tool([*command, "--error-on=any", "update"])
    return command


def download_sources(folder: Path, packages: list[str], suite: str = SUITE) -> None:
    """Put these source packages' tarballs in `folder`. apt checks them against Debian's key."""
    with tempfile.TemporaryDirectory() as apt:
        command = _apt_get(Path(apt), "deb-src", suite)
        only_tarballs = ["--tar-only", "--download-only", "--only-source"]
        run_tool([*command, *only_tarballs, "source", *packages], cwd=folder)


def unpack_packages(folder: Path, packages: list[str], suite: str = SUITE) -> None:
    """Unpack these packages, and all that they depend on, into `folder`."""
    apt = folder / "apt"
    command = _apt_get(apt, "deb", suite)
    run_tool([*command, "--download-only", "--no-install-recommends", "install", *packages])
    for package in sorted((apt / "cache/archives").glob("*.deb")):
        run_tool(["dpkg-deb", "-x", package, folder])
    shutil.rmtree(apt)


def _unpack(folder: Path) -> None:
    with step(f"Getting Godot 4 from Debian {SUITE} (200 MB, once)"):
        try:
            unpack_packages(folder, _PACKAGES)
        except CommandError as error:
            raise CommandError(
                f"{error}\nGodot was not downloaded, and nothing was kept. Check the network and "
                "that debian-archive-keyring is up to date, or set GODOT to a Godot 4.5+ program."
            ) from error
        _use_own_libraries(folder)


def _use_own_libraries(folder: Path) -> None:
    patchelf = Path(sysconfig.get_path("scripts")) / "patchelf"
    libraries = cache_folder() / _ENTRY / _LIBRARIES
    # The system's folder comes last, for its graphics drivers.
    search = f"{libraries}:{libraries}/pulseaudio:/{_LIBRARIES}"
    editor = folder / "usr/bin/godot"
    for program in (editor, template(editor, "debug"), template(editor, "release")):
        if program is None or not program.is_file():
            raise CommandError("Debian's Godot has moved its files. Set GODOT to a Godot 4.5+.")
        run_tool([patchelf, "--set-interpreter", libraries / "ld-linux-x86-64.so.2", program])
        run_tool([patchelf, "--force-rpath", "--set-rpath", search, program])
    # A library's own RUNPATH would win over the program's search path.
    for library in (folder / _LIBRARIES).glob("libpulse*.so*"):
        if not library.is_symlink():
            run_tool([patchelf, "--remove-rpath", library])
