/* A Python function as an engine Callable that takes any number of arguments. */
#include "callable.h"

#include "convert.h"
#include "handles.h"

/* Arguments arrive as Values, unread: a game's signal may carry things that Python never needs. */
static void call(void *function, const GDExtensionConstVariantPtr *values, GDExtensionInt count,
                 GDExtensionVariantPtr result, GDExtensionCallError *error) {
    (void)result;
    error->error = GDEXTENSION_CALL_OK;
    if (!python_running) {
        return;
    }
    PyGILState_STATE gil = PyGILState_Ensure();
    steady_enter();
    Py_INCREF(function); /* The call may drop the Callable that owns it. */
    PyObject *arguments = PyTuple_New(count);
    for (GDExtensionInt index = 0; arguments && index < count; index++) {
        PyObject *argument = value_handle_new(values[index]);
        if (argument) {
            PyTuple_SET_ITEM(arguments, index, argument);
        } else {
            Py_CLEAR(arguments);
        }
    }
    PyObject *returned = arguments ? PyObject_Call(function, arguments, NULL) : NULL;
    if (!returned) {
        log_exception();
    }
    Py_XDECREF(returned);
    Py_XDECREF(arguments);
    Py_DECREF(function);
    steady_leave();
    PyGILState_Release(gil);
}

static void release(void *function) {
    if (python_running) {
        PyGILState_STATE gil = PyGILState_Ensure();
        Py_DECREF(function);
        PyGILState_Release(gil);
    }
}

PyObject *make_callable(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *function;
    long long owner_id;
    if (!PyArg_ParseTuple(arguments, "OL", &function, &owner_id)) {
        return NULL;
    }
    GDExtensionCallableCustomInfo2 info = {
        .callable_userdata = Py_NewRef(function), /* Owned by the Callable until `release`. */
        .token = godot.library,
        .object_id = (GDObjectInstanceID)owner_id,
        .call_func = call,
        .free_func = release,
    };
    Variant bare, wrapped;
    godot.callable_custom_create2(&bare, &info);
    godot.wrap[TYPE(CALLABLE)](&wrapped, &bare);
    godot.destroy[TYPE(CALLABLE)](&bare);
    PyObject *handle = value_handle_new(&wrapped);
    godot.variant_destroy(&wrapped);
    return handle;
}
