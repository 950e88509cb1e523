"""Godot's source from Debian, with the libraries that Debian strips from it put back."""

import re
import shutil
from pathlib import Path

from relationship_meter.cli.cache import cached
from relationship_meter.cli.console import run_tool, step
from relationship_meter.cli.engine import debian

# A released suite, whose libraries stay as they are.
_LIBRARY_SUITE = "trixie"
#: Each folder of thirdparty/: Debian's source package, and the part of it that Godot keeps there.
_LIBRARIES = {
    "brotli": ("brotli", "c"),
    "freetype": ("freetype", ""),
    "libpng": ("libpng1.6", ""),
    "libwebp": ("libwebp", ""),
    "mbedtls": ("mbedtls", ""),
    "pcre2": ("pcre2", ""),
    "zlib": ("zlib", ""),
    "zstd": ("libzstd", "lib"),
}
#: What each library's own build would have made, and the file that it ships to stand for it.
_READY_MADE = {
    "libpng/pnglibconf.h": "libpng/scripts/pnglibconf.h.prebuilt",
    "pcre2/src/config.h": "pcre2/src/config.h.generic",
    "pcre2/src/pcre2.h": "pcre2/src/pcre2.h.generic",
    "pcre2/src/pcre2_chartables.c": "pcre2/src/pcre2_chartables.c.dist",
}
#: The build scripts that list a library's C files.
_FILE_LISTS = {"libwebp": "modules/webp/SCsub", "pcre2/src": "modules/regex/SCsub"}
_MBEDTLS_OPTIONS = """
    AES_C BASE64_C CIPHER_MODE_CBC CIPHER_MODE_CFB CTR_DRBG_C ENTROPY_C MD_C MD5_C SHA1_C SHA256_C
    NO_DEFAULT_ENTROPY_SOURCES NO_PLATFORM_ENTROPY PLATFORM_C
"""
_WRITTEN = {
    "mbedtls/include/godot_core_mbedtls_config.h": "#include <limits.h>\n"
    + "".join(f"#define MBEDTLS_{option}\n" for option in _MBEDTLS_OPTIONS.split()),
    "mbedtls/library/godot_core_mbedtls_platform.c": (
        '#include "platform.c"\n#include "platform_util.c"\n'
    ),
    "certs/ca-bundle.crt": "",
}


def unpack(folder: Path) -> None:
    """Fill an empty folder with a source tree that builds."""
    tarballs = cached(f"godot-source-{debian.SUITE}", _download)
    _untar(tarballs, "godot", "", folder)
    libraries = folder / "thirdparty"
    for name, (package, part) in _LIBRARIES.items():
        _untar(tarballs, package, part, libraries / name)
    for name, source in _READY_MADE.items():
        shutil.copy(libraries / source, libraries / name)
    for name, text in _WRITTEN.items():
        (libraries / name).parent.mkdir(exist_ok=True)
        (libraries / name).write_text(text)
    # Godot lists the files of newer releases than these, which do without them.
    newer = ["brotli/dec/prefix.c", "brotli/dec/static_init.c"]
    for library, script in _FILE_LISTS.items():
        listed = re.findall(r'"([\w/]+\.c)"', (folder / script).read_text())
        newer += [f"{library}/{name}" for name in listed]
    for name in newer:
        (libraries / name).touch()


def _download(folder: Path) -> None:
    with step("Getting Godot's source from Debian (60 MB, once)"):
        debian.download_sources(folder, ["godot"])
        packages = [package for package, _ in _LIBRARIES.values()]
        debian.download_sources(folder, packages, _LIBRARY_SUITE)


def _untar(tarballs: Path, package: str, part: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tarball = next(tarballs.glob(f"{package}_*.orig.tar.*[z2]"))
    members = ["--strip-components=2", "--wildcards", f"*/{part}/*"]
    run_tool(["tar", "xf", tarball, "-C", folder, *(members if part else ["--strip-components=1"])])
