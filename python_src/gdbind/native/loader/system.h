/* The few things that the loader needs from the operating system. All paths are UTF-8. */
#ifndef GDBIND_SYSTEM_H
#define GDBIND_SYSTEM_H

#include <stdbool.h>

#define PATH_SIZE 8192

typedef void (*Symbol)(void);

/* The folder that holds this library, with no trailing separator. */
bool system_own_folder(char folder[PATH_SIZE]);
bool system_file_exists(const char *path);
/* The library stays loaded for the life of the process, and later ones see its symbols. */
void *system_load_library(const char *path);
Symbol system_find_symbol(void *library, const char *name);
/* Why the last load failed, in static storage. */
const char *system_last_error(void);
/* A NULL value removes the variable. */
void system_set_environment(const char *name, const char *value);

#endif
