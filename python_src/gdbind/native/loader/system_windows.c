#include "system.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <stdio.h>
#include <string.h>
#include <windows.h>

static const wchar_t *widen(const char *text, wchar_t wide[PATH_SIZE]) {
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, PATH_SIZE)) {
        wide[0] = L'\0';
    }
    return wide;
}

/* The loader's search flags accept backslashes only. */
static const wchar_t *native_path(const char *path, wchar_t wide[PATH_SIZE]) {
    widen(path, wide);
    for (wchar_t *letter = wide; *letter; letter++) {
        if (*letter == L'/') {
            *letter = L'\\';
        }
    }
    return wide;
}

bool system_own_folder(char folder[PATH_SIZE]) {
    HMODULE module;
    wchar_t wide[PATH_SIZE];
    DWORD flags =
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    if (!GetModuleHandleExW(flags, (LPCWSTR)(void *)system_own_folder, &module) ||
        !GetModuleFileNameW(module, wide, PATH_SIZE) ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, folder, PATH_SIZE, NULL, NULL)) {
        return false;
    }
    char *separator = strrchr(folder, '\\');
    if (separator) {
        *separator = '\0';
    }
    return separator != NULL;
}

bool system_file_exists(const char *path) {
    wchar_t wide[PATH_SIZE];
    return GetFileAttributesW(native_path(path, wide)) != INVALID_FILE_ATTRIBUTES;
}

void *system_load_library(const char *path) {
    wchar_t wide[PATH_SIZE];
    DWORD search = LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    return LoadLibraryExW(native_path(path, wide), NULL, search);
}

Symbol system_find_symbol(void *library, const char *name) {
    return (Symbol)GetProcAddress(library, name);
}

const char *system_last_error(void) {
    static char text[32];
    snprintf(text, sizeof text, "Windows error %lu", GetLastError());
    return text;
}

void system_set_environment(const char *name, const char *value) {
    wchar_t wide_name[PATH_SIZE], wide_value[PATH_SIZE];
    SetEnvironmentVariableW(widen(name, wide_name), value ? widen(value, wide_value) : NULL);
}
#endif
