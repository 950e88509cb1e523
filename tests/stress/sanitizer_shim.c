/* Preloaded into Godot, so that AddressSanitizer can watch the bridge inside an ordinary build. */
#include <Python.h>
#include <dlfcn.h>

/* The sanitizer refuses RTLD_DEEPBIND, which would take a library past its own malloc. */
void *dlopen(const char *path, int flags) {
    void *(*next)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");
    return next(path, flags & ~RTLD_DEEPBIND);
}

/* Python's own allocator would hide the use of a freed object from the sanitizer. */
PyStatus Py_PreInitialize(const PyPreConfig *config) {
    PyStatus (*next)(const PyPreConfig *) = dlsym(RTLD_NEXT, "Py_PreInitialize");
    PyPreConfig changed = *config;
    changed.allocator = PYMEM_ALLOCATOR_MALLOC;
    puts("Python uses malloc");
    return next(&changed);
}
