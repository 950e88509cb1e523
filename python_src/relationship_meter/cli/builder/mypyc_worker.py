"""Turns Python modules into C for the CPython that games ship.

Usage: mypyc_worker.py FOLDER POINTER_SIZE GROUP FILE..., from the folder above the package. It is a
process of its own because mypy exits on an error and retunes the garbage collector.
"""

import os
import sys
import sysconfig


def _main(folder: str, pointer_size: str, group: str, *files: str) -> None:
    # mypyc reads this as it is imported, and has no option for it.
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = int(pointer_size)
    from mypyc.build import mypyc_build
    from mypyc.options import CompilerOptions, TargetPython

    options = CompilerOptions(
        target_dir=folder, group_name=group, target_python=TargetPython((3, 13))
    )
    flags = ["--config-file=", f"--cache-dir={os.devnull}"]
    *_, extra_sources = mypyc_build([*flags, *files], options)
    with open(os.path.join(folder, "extra_sources.txt"), "w", encoding="utf-8") as listing:
        listing.writelines(f"{source.path}\n" for source in extra_sources)


if __name__ == "__main__":
    _main(*sys.argv[1:])
