/*
 * Engine values to Python values and back. All need the GIL.
 * A PyObject result is a new reference, or NULL with an exception set. An `out` parameter is
 * uninitialised memory; the caller owns what is written there, and on failure nothing is.
 */
#ifndef GDBIND_CONVERT_H
#define GDBIND_CONVERT_H

#include "interpreter.h"

#include "godot.h"

/* gdbind.RefusedError: the caller's mistake, which is logged without a traceback. */
extern PyObject *RefusedError;

PyObject *string_to_python(const String *text);
PyObject *string_name_to_python(const StringName *name);
PyObject *variant_to_python(const Variant *value);
/* `value` points at a bare value of that type, as in a typed call; NIL means a Variant. */
PyObject *typed_to_python(VariantType type, const void *value);

bool python_to_string(PyObject *text, String *out);
bool python_to_variant(PyObject *value, Variant *out);
/* Converts to that type, where None is the type's empty value; NIL means any type. */
bool python_to_variant_as(VariantType type, PyObject *value, Variant *out);

/* The arguments of one call on the engine. */
typedef struct {
    Variant values[MAX_ARGUMENTS];
    GDExtensionConstVariantPtr pointers[MAX_ARGUMENTS + 1]; /* A name may go first. */
    int count;
} Arguments;

/* Fills `values` and, from index 1, `pointers`. Free them after success only. */
bool arguments_fill(Arguments *arguments, PyObject *const *values, Py_ssize_t count);
/* Does not need the GIL. */
void arguments_free(Arguments *arguments);

#endif
