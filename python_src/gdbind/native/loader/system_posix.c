#define _GNU_SOURCE
#include "system.h"

#ifndef _WIN32
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool system_own_folder(char folder[PATH_SIZE]) {
    Dl_info info;
    if (!dladdr((void *)system_own_folder, &info) || !realpath(info.dli_fname, folder)) {
        return false;
    }
    *strrchr(folder, '/') = '\0'; /* A real path is absolute, so it has a separator. */
    return true;
}

bool system_file_exists(const char *path) { return access(path, F_OK) == 0; }

/* Python's extension modules name no library: they find its symbols only if those are global. */
void *system_load_library(const char *path) { return dlopen(path, RTLD_NOW | RTLD_GLOBAL); }

Symbol system_find_symbol(void *library, const char *name) { return (Symbol)dlsym(library, name); }

const char *system_last_error(void) {
    const char *error = dlerror();
    return error ? error : "no reason given";
}

void system_set_environment(const char *name, const char *value) {
    if (value) {
        setenv(name, value, 1);
    } else if (getenv(name)) {
        unsetenv(name);
    }
}
#endif
