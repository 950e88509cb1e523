/* The GDExtension itself. It does not link to Python, so it can say why Python did not start. */
#include <stdarg.h>
#include <stdio.h>

#include "bridge_api.h"
#include "system.h"

/* With no class registered, the environment is the one channel left to scripts. */
#define START_ERROR_VARIABLE "GDBIND_START_ERROR"

static GDExtensionInterfaceGetProcAddress get_proc_address;
static GDExtensionClassLibraryPtr library;
static const Bridge *running_bridge;

__attribute__((format(printf, 1, 2))) static void report(const char *format, ...) {
    char cause[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    system_set_environment(START_ERROR_VARIABLE, cause);
    GDExtensionInterfacePrintError print_error =
        (GDExtensionInterfacePrintError)(Symbol)get_proc_address("print_error");
    print_error(cause, "start", "gdbind", 0, true);
}

static void start_bridge(const Bridge *bridge, const RuntimePaths *paths) {
    const char *cause = bridge->start(get_proc_address, library, paths);
    if (cause) {
        report("Python did not start from %s: %s", paths->archive, cause);
        return;
    }
    running_bridge = bridge;
}

#ifdef __EMSCRIPTEN__
/* On the web, one module holds the loader, the bridge, CPython and the archive. */
const Bridge *gdbind_bridge(void);

static void start(void) {
    const RuntimePaths *paths = gdbind_unpack();
    if (!paths) {
        report("Python did not start: the page has no memory left for its archive.");
        return;
    }
    start_bridge(gdbind_bridge(), paths);
}
#else
static bool find(char path[PATH_SIZE], const char *folder, const char *name) {
    int length = snprintf(path, PATH_SIZE, "%s/%s", folder, name);
    return length < PATH_SIZE && system_file_exists(path);
}

static void *load(const char *folder, const char *name) {
    char path[PATH_SIZE];
    if (!find(path, folder, name)) {
        report("Python did not start: %s is missing. Install or export again.", path);
        return NULL;
    }
    void *loaded = system_load_library(path);
    if (!loaded) {
        report("Python did not start: %s does not load (%s). Install or export again.", path,
               system_last_error());
    }
    return loaded;
}

static void start(void) {
    char own_folder[PATH_SIZE], runtime_folder[PATH_SIZE], archive[PATH_SIZE];
    system_set_environment(START_ERROR_VARIABLE, NULL); /* The editor's is inherited by its game. */
    if (!system_own_folder(own_folder)) {
        report("Python did not start: the extension cannot tell which folder it is in.");
        return;
    }
    /* A macOS bundle has no runtime folder: libraries lie in Frameworks, and data in Resources. */
    const char *folder =
        find(runtime_folder, own_folder, GDBIND_RUNTIME_FOLDER) ? runtime_folder : own_folder;
    if (!find(archive, folder, GDBIND_ARCHIVE) &&
        !find(archive, folder, "../Resources/" GDBIND_ARCHIVE)) {
        report("Python did not start: %s/%s is missing. Install or export again.", runtime_folder,
               GDBIND_ARCHIVE);
        return;
    }
    void *loaded = load(folder, GDBIND_PYTHON_LIBRARY) ? load(folder, GDBIND_BRIDGE_LIBRARY) : NULL;
    if (!loaded) {
        return;
    }
    GetBridge get_bridge = (GetBridge)system_find_symbol(loaded, GDBIND_BRIDGE_SYMBOL);
    if (!get_bridge) {
        report("Python did not start: %s is damaged. Install again.", GDBIND_BRIDGE_LIBRARY);
        return;
    }
    start_bridge(get_bridge(), &(RuntimePaths){.library_folder = folder, .archive = archive});
}
#endif

static void initialize(void *unused, GDExtensionInitializationLevel level) {
    (void)unused;
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        start();
    } else if (level == GDEXTENSION_INITIALIZATION_EDITOR && running_bridge) {
        running_bridge->start_editor();
    }
}

static void deinitialize(void *unused, GDExtensionInitializationLevel level) {
    (void)unused;
    if (level == GDEXTENSION_INITIALIZATION_SCENE && running_bridge) {
        running_bridge->stop();
        running_bridge = NULL;
    }
}

GDBIND_EXPORT GDExtensionBool gdbind_init(GDExtensionInterfaceGetProcAddress get_address,
                                          GDExtensionClassLibraryPtr own_library,
                                          GDExtensionInitialization *initialization) {
    get_proc_address = get_address;
    library = own_library;
    *initialization = (GDExtensionInitialization){
        .minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE,
        .initialize = initialize,
        .deinitialize = deinitialize,
    };
    return true;
}
