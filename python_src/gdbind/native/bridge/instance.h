/* The life of an object that has an engine half and a Python half. */
#ifndef GDBIND_INSTANCE_H
#define GDBIND_INSTANCE_H

#include "method.h"

#define MAX_HOOKS 12

/* A method that the engine calls of its own accord. */
typedef struct {
    int notification;
    StringName virtual_name; /* Empty for a notification. */
    Method *method;
} Hook;

/* It lives as long as the process, and owns its names and references. */
typedef struct Class {
    StringName name, base_name;
    PyTypeObject *type;
    PyObject *begin; /* Fills a new instance's slots; NULL if there are none. */
    Hook hooks[MAX_HOOKS];
    int hook_count;
    struct Class *older;
} Class;

GDExtensionClassCreationInfo5 instance_callbacks(Class *class, bool adjusts_properties);

#endif
