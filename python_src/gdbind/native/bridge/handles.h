/* The two Python types that stand for engine values with no Python equivalent. */
#ifndef GDBIND_HANDLES_H
#define GDBIND_HANDLES_H

#include "interpreter.h"

#include "godot.h"
#include "steady.h"

/* gdbind.Object. It knows another's object by id, so a freed target is noticed, not touched. */
typedef struct {
    PyObject_HEAD
    GDObjectInstanceID id;
    GDExtensionObjectPtr own; /* Borrowed: a half's engine half, which clears it as it ends. */
    vectorcallfunc vectorcall;
    const struct Class *class; /* Set only in the Python half of one of our own objects. */
    union {
        /* Owned: a Value that keeps a reference-counted target alive. A half has none, since the
         * engine half owns it, not the other way round. */
        PyObject *keeper;
        Remembered *remembered; /* Owned by a half. */
    };
} ObjectHandle;

/* gdbind.Value: an owned copy of any Variant. */
typedef struct {
    PyObject_HEAD
    Variant value;
} ValueHandle;

extern PyTypeObject ObjectHandleType, ValueHandleType;
extern StringName resize_name;
extern PyObject *to_dict_name; /* Kept until the interpreter ends. */

#define FASTCALL(function) (PyCFunction)(void (*)(void))(function), METH_FASTCALL

/* For Python; _native.pyi documents it. */
PyObject *is_heard(PyObject *module, PyObject *const *values, Py_ssize_t count);

/* The String of an interned str: those are the program's own, and so are few. Borrowed; NULL with
 * an exception set on failure. */
const Variant *cached_word(PyObject *word);

bool handles_start(void);
void handles_stop(void);

/* A new reference to a handle of this type that has no target yet. */
ObjectHandle *object_handle_alloc(PyTypeObject *type);

/* New references. A null object gives None. */
PyObject *object_handle_new(const Variant *object);
PyObject *value_handle_new(const Variant *value);

/* NULL if the target has been freed. */
static inline GDExtensionObjectPtr object_handle_target(PyObject *handle) {
    const ObjectHandle *self = (ObjectHandle *)handle;
    return self->own ? self->own : godot.object_get_instance_from_id(self->id);
}

#endif
