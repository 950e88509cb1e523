/* What the loader, which runs without Python, asks of the bridge, which needs it. */
#ifndef GDBIND_BRIDGE_API_H
#define GDBIND_BRIDGE_API_H

#include <gdextension_interface.h>

#ifdef _WIN32
#define GDBIND_EXPORT __declspec(dllexport)
#else
#define GDBIND_EXPORT __attribute__((visibility("default")))
#endif

/* Absolute UTF-8 paths, owned by the loader. */
typedef struct {
    const char *library_folder;
    const char *archive;
} RuntimePaths;

#ifdef __EMSCRIPTEN__
/* Puts the module's own archive in the page's file system. NULL if that fails. */
const RuntimePaths *gdbind_unpack(void);
#endif

typedef struct {
    /* Starts Python and registers its classes. Returns NULL, or the cause in static storage. */
    const char *(*start)(GDExtensionInterfaceGetProcAddress, GDExtensionClassLibraryPtr,
                         const RuntimePaths *);
    void (*start_editor)(void);
    void (*stop)(void);
} Bridge;

#define GDBIND_BRIDGE_SYMBOL "gdbind_bridge"
typedef const Bridge *(*GetBridge)(void);

#endif
