/* The engine's two ways of calling one Python method. */
#ifndef GDBIND_METHOD_H
#define GDBIND_METHOD_H

#include "interpreter.h"

#include "godot.h"

/* Made from a gdbind.calls.Method. It lives as long as the process, and owns its references. */
typedef struct {
    PyObject *declaration;
    PyObject *function;
    int required_count, count;
    VariantType types[MAX_ARGUMENTS]; /* NIL takes anything. */
    VariantType result_type;
    int steady_slot; /* Or NOT_STEADY. */
    bool has_result, result_is_reference, main_thread_only;
} Method;

/* NULL with an exception set, on failure. */
Method *method_new(PyObject *declaration);

/* For untyped callers. The engine counts, converts and fills in nothing for us here. */
void method_call(void *method, GDExtensionClassInstancePtr self,
                 const GDExtensionConstVariantPtr *values, GDExtensionInt count,
                 GDExtensionVariantPtr result, GDExtensionCallError *error);

/* For typed callers: every argument is there, with its declared type. */
void method_ptrcall(void *method, GDExtensionClassInstancePtr self,
                    const GDExtensionConstTypePtr *values, GDExtensionTypePtr result);

#endif
