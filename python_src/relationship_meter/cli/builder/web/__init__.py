"""Builds bin/web-wasm32: CPython, the binding, the rules and the bytecode, in one side module."""

import tempfile
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder import bytecode, machine_code, native, runtime
from relationship_meter.cli.builder.compiled_modules import compiled_modules
from relationship_meter.cli.builder.licences import LICENCES, licence_file
from relationship_meter.cli.builder.platforms import ARCHIVE, WEB
from relationship_meter.cli.builder.web import python, toolchain
from relationship_meter.cli.cache import cached, digest
from relationship_meter.cli.console import step
from relationship_meter.rules.compiled import LIBRARY

#: The module's file name, by whether it is for a preset with Thread Support.
MODULES = {False: WEB.loader, True: "relationship_meter.threads.wasm"}

# mypyc declares this function with one argument too few, and WebAssembly traps on such a call.
_RULES_FLAGS = ["-Os", "-DCPyPickle_GetState(self)=CPyPickle_GetState(self, PyObject *unused)"]


def files() -> dict[str, bytes]:
    """Every file of the web's folder, by its name there."""
    shared = [*_rules(), *_binding()]
    libraries = {threads: [*shared, *python.libraries(threads)] for threads in MODULES}
    built = {LICENCES: licence_file(WEB)}
    with tempfile.TemporaryDirectory() as name, step("Linking the modules for the web"):
        folder = Path(name)
        (folder / ARCHIVE).write_bytes(_archive())
        (folder / "built_in.h").write_text(_built_in_header(), encoding="utf-8")
        sources = {path.stem: path for path in sorted(toolchain.NATIVE.glob("*.c"))}
        flags = [*_binding_flags(), "-std=c23", "-DPy_BUILD_CORE", f"--embed-dir={folder}"]
        toolchain.compile_each(sources, [*flags, "-I", folder], folder)
        for threads, module in MODULES.items():
            objects = [folder / f"{stem}.o" for stem in sources if threads or stem != "threads"]
            toolchain.link([*objects, *libraries[threads]], folder / module, threads)
            built[module] = (folder / module).read_bytes()
    return built


def _compiled() -> list[Path]:
    return compiled_modules() if machine_code.is_wanted() else []


def _archive() -> bytes:
    """The bytecode, without the modules that are built in, since players download every byte."""
    ours = bytecode.our_code()
    library = bytecode.standard_library(python.source() / "Lib", ours.imports)
    return runtime.archive(library.files | ours.files, (), has_fallback=False)


def _built_in_header() -> str:
    functions = python.BUILT_IN.copy()
    for path in _compiled():
        functions[LIBRARY] = f"PyInit_{LIBRARY}"
        functions[".".join(path.with_suffix("").parts)] = machine_code.init_function(path)
    entries = " ".join(f'X("{name}", {function})' for name, function in functions.items())
    return f"#define BUILT_IN_MODULES(X) {entries}\n"


def _binding_flags() -> list[str]:
    folders = ["-I", str(layout.NATIVE), "-isystem", str(native.godot_header().parent)]
    return [*native.binding_flags(WEB), *folders, *python.includes()]


def _binding() -> list[Path]:
    loader = [layout.NATIVE / "loader" / name for name in ("loader.c", "system_posix.c")]
    sources = [*loader, *sorted((layout.NATIVE / "bridge").glob("*.c"))]
    inputs = [native.godot_header(), *sorted(layout.NATIVE.rglob("*.[ch]"))]
    key = digest(*inputs, *native.binding_flags(WEB))
    return _objects("binding", sources, _binding_flags(), key)


def _rules() -> list[Path]:
    if not machine_code.is_wanted():
        return []
    code = machine_code.translation(pointer_size=4)
    flags = [*code.flags, *_RULES_FLAGS, *python.includes()]
    sources = [path for path in code.sources if path.name != "entries.c"]
    return _objects("rules", sources, flags, digest(code.key, *_RULES_FLAGS))


def _objects(name: str, sources: list[Path], flags: list[str], key: str) -> list[Path]:
    def build(folder: Path) -> None:
        with step(f"Compiling the {name} for the web"):
            toolchain.compile_each({path.stem: path for path in sources}, flags, folder)

    return sorted(cached(f"web/{name}-{digest(key, python.identity())}", build).glob("*.o"))
