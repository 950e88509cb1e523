/* What CPython's own build would generate or leave to JavaScript. */
#include <Python.h>
#include <stdbool.h>

#include "pycore_import.h"

/* The build writes this, from its lists of modules. */
#include "built_in.h"

#define DECLARE(name, function) PyObject *function(void);
#define ENTRY(name, function) {name, function},
BUILT_IN_MODULES(DECLARE)
struct _inittab _PyImport_Inittab[] = {
    BUILT_IN_MODULES(ENTRY){"builtins", NULL}, {"sys", NULL}, {NULL, NULL}};

/* Just what it takes to open the archive, which has all the rest. */
#include "frozen_modules/importlib._bootstrap.h"
#include "frozen_modules/importlib._bootstrap_external.h"
#include "frozen_modules/zipimport.h"

#define FROZEN(name, code) {name, code, sizeof code, false}
static const struct _frozen bootstrap[] = {
    FROZEN("_frozen_importlib", _Py_M__importlib__bootstrap),
    FROZEN("_frozen_importlib_external", _Py_M__importlib__bootstrap_external),
    FROZEN("zipimport", _Py_M__zipimport),
    {0},
};
static const struct _frozen no_modules[] = {{0}};
static const struct _module_alias no_aliases[] = {{0}};
const struct _frozen *_PyImport_FrozenBootstrap = bootstrap;
const struct _frozen *_PyImport_FrozenStdlib = no_modules;
const struct _frozen *_PyImport_FrozenTest = no_modules;
const struct _frozen *PyImport_FrozenModules = NULL;
const struct _module_alias *_PyImport_FrozenAliases = no_aliases;

/* A page gets no signals. A clock at 0 would keep every call off the interpreter's fast path. */
int Py_EMSCRIPTEN_SIGNAL_HANDLING = 0;
int _Py_emscripten_signal_clock = 1;
void _Py_CheckEmscriptenSignals(void) {}
void _Py_CheckEmscriptenSignalsPeriodically(void) {}
