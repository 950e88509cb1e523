#include "interpreter.h"

#include "bridge_api.h"
#include "classes.h"
#include "godot.h"
#include "handles.h"
#include "module.h"

bool python_running;

static unsigned long main_thread;
static PyThreadState *main_state;
static char start_error[4096];
static PyObject *archive_bytes; /* Owned, from the first import until Python ends. */

bool on_main_thread(void) { return PyThread_get_thread_ident() == main_thread; }

/* Takes the pending exception. Never PyErr_Print: on SystemExit that would end the process. */
static void describe_exception(char *text, size_t size) {
    PyObject *error = PyErr_GetRaisedException();
    PyObject *module = PyImport_ImportModule("traceback");
    PyObject *lines = module ? PyObject_CallMethod(module, "format_exception", "O", error) : NULL;
    PyObject *nothing = Py_GetConstantBorrowed(Py_CONSTANT_EMPTY_STR);
    PyObject *joined = lines ? PyUnicode_Join(nothing, lines) : NULL;
    PyErr_Clear();
    PyObject *words = joined ? joined : PyObject_Repr(error);
    const char *utf8 = words ? PyUnicode_AsUTF8(words) : NULL;
    snprintf(text, size, "%s", utf8 ? utf8 : "an exception that cannot be shown");
    PyErr_Clear();
    Py_XDECREF(words);
    Py_XDECREF(lines);
    Py_XDECREF(module);
    Py_XDECREF(error);
}

void log_exception(void) {
    char text[4096];
    describe_exception(text, sizeof text);
    Py_BEGIN_ALLOW_THREADS
    godot.print_error(text, "Python", "gdbind", 0, true);
    Py_END_ALLOW_THREADS
}

static PyStatus append_path(PyConfig *config, const char *path) {
    wchar_t *wide = Py_DecodeLocale(path, NULL);
    if (!wide) {
        return PyStatus_NoMemory();
    }
    PyStatus status = PyWideStringList_Append(&config->module_search_paths, wide);
    PyMem_RawFree(wide);
    return status;
}

/* Python reopens the archive, its only source of bytecode, for each import. An upgrade may have
 * replaced the file by then, so every import is served from the bytes that the first one read. */
static PyObject *open_archive(PyObject *path, void *unused) {
    (void)unused;
    PyObject *io = PyImport_ImportModule("_io");
    if (io && !archive_bytes) {
        PyObject *file = PyObject_CallMethod(io, "FileIO", "O", path);
        archive_bytes = file ? PyObject_CallMethod(file, "readall", NULL) : NULL;
        PyObject *closed = archive_bytes ? PyObject_CallMethod(file, "close", NULL) : NULL;
        if (!closed) {
            Py_CLEAR(archive_bytes);
        }
        Py_XDECREF(closed);
        Py_XDECREF(file);
    }
    PyObject *opened =
        io && archive_bytes ? PyObject_CallMethod(io, "BytesIO", "O", archive_bytes) : NULL;
    Py_XDECREF(io);
    return opened;
}

/* Isolated: a player's own Python, locale and environment have no say, and ours changes none. */
static PyStatus initialize(const RuntimePaths *paths) {
    PyPreConfig early;
    PyPreConfig_InitIsolatedConfig(&early);
    early.utf8_mode = 1;
    PyStatus status = Py_PreInitialize(&early);
    if (PyStatus_Exception(status)) {
        return status;
    }
    PyFile_SetOpenCodeHook(open_archive, NULL);
    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.write_bytecode = 0;
    config.module_search_paths_set = 1;
    status = PyConfig_SetBytesString(&config, &config.home, paths->library_folder);
    if (!PyStatus_Exception(status)) {
        status = append_path(&config, paths->archive);
    }
    if (!PyStatus_Exception(status)) {
        status = append_path(&config, paths->library_folder);
    }
    if (!PyStatus_Exception(status)) {
        status = Py_InitializeFromConfig(&config);
    }
    PyConfig_Clear(&config);
    return status;
}

/* Compiled modules have a suffix of our own, since a macOS export signs only .dylib files.
 * And zipimport would load each module's bytecode twice, the first time only to name its file. */
static bool prepare_imports(void) {
    static const char source[] =
        "import sys, zipimport, _frozen_importlib_external as machinery\n"
        "def file(self, name):\n"
        "    ending = ['__init__'] if self.is_package(name) else []\n"
        "    return machinery.path_sep.join([self.archive, *name.split('.'), *ending]) + '.pyc'\n"
        "zipimport.zipimporter.get_filename = file\n"
        "suffixes = ['" GDBIND_MODULE_SUFFIX "', *machinery.EXTENSION_SUFFIXES]\n"
        "finder = machinery.FileFinder(sys.path[1], (machinery.ExtensionFileLoader, suffixes))\n"
        "sys.path_importer_cache[sys.path[1]] = finder\n";
    PyObject *names = PyDict_New();
    PyObject *result = names ? PyRun_String(source, Py_file_input, names, names) : NULL;
    bool succeeded = result != NULL;
    Py_XDECREF(result);
    Py_XDECREF(names);
    return succeeded;
}

static bool run(const char *module_name, const char *function) {
    PyObject *module = PyImport_ImportModule(module_name);
    PyObject *result = module ? PyObject_CallMethod(module, function, NULL) : NULL;
    bool succeeded = result != NULL;
    Py_XDECREF(result);
    Py_XDECREF(module);
    return succeeded;
}

/* Needs the GIL. Finalising drops the engine values that Python still holds. */
static void finalize(void) {
    python_running = false;
    classes_unregister();
    handles_stop();
    Py_CLEAR(archive_bytes);
    Py_FinalizeEx();
}

static const char *start(GDExtensionInterfaceGetProcAddress get, GDExtensionClassLibraryPtr library,
                         const RuntimePaths *paths) {
    const char *missing = godot_connect(get, library);
    if (missing) {
        snprintf(start_error, sizeof start_error, "this engine lacks %s. Use Godot 4.5 or later.",
                 missing);
        return start_error;
    }
    if (Py_IsInitialized()) {
        return "another extension already runs this version of Python. Remove one of the two.";
    }
    PyStatus status = initialize(paths);
    if (PyStatus_Exception(status)) {
        snprintf(start_error, sizeof start_error, "%s. Install or export again.",
                 status.err_msg ? status.err_msg : "the interpreter exited");
        return start_error;
    }
    main_thread = PyThread_get_thread_ident();
    python_running = true;
    PyGC_Disable(); /* Starting makes many objects, and hardly any garbage. */
    if (!prepare_imports() || !module_install() || !run(GDBIND_ENTRY_MODULE, "start")) {
        describe_exception(start_error, sizeof start_error);
        finalize();
        return start_error;
    }
    PyGC_Enable();
    main_state = PyEval_SaveThread();
    return NULL;
}

static void start_editor(void) {
    PyGILState_STATE gil = PyGILState_Ensure();
    if (!run("gdbind.registry", "publish_help")) {
        log_exception();
    }
    PyGILState_Release(gil);
}

static void stop(void) {
    PyEval_RestoreThread(main_state);
    finalize();
}

GDBIND_EXPORT const Bridge *gdbind_bridge(void) {
    static const Bridge bridge = {.start = start, .start_editor = start_editor, .stop = stop};
    return &bridge;
}
