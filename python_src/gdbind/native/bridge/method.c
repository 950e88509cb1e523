#include "method.h"

#include "convert.h"
#include "handles.h"

Method *method_new(PyObject *declaration) {
    PyObject *layout = PyObject_CallMethod(declaration, "layout", NULL);
    PyObject *function;
    const unsigned char *types;
    Py_ssize_t count;
    int required_count, result_type, has_result, is_reference, main_thread_only, slot;
    Method *method = NULL;
    if (layout && PyArg_ParseTuple(layout, "Oy#iipppi", &function, &types, &count, &required_count,
                                   &result_type, &has_result, &is_reference, &main_thread_only,
                                   &slot)) {
        if (count > MAX_ARGUMENTS) {
            PyErr_Format(PyExc_TypeError, "%R has more than %d arguments", function, MAX_ARGUMENTS);
        } else if (slot >= STEADY_SLOTS) {
            PyErr_Format(PyExc_TypeError, "a class has at most %d steady getters", STEADY_SLOTS);
        } else if (!(method = malloc(sizeof *method))) {
            PyErr_NoMemory();
        } else {
            *method = (Method){
                .declaration = Py_NewRef(declaration),
                .function = Py_NewRef(function),
                .required_count = required_count,
                .count = (int)count,
                .result_type = (VariantType)result_type,
                .steady_slot = slot,
                .has_result = has_result,
                .result_is_reference = is_reference,
                .main_thread_only = main_thread_only,
            };
            for (int index = 0; index < count; index++) {
                method->types[index] = (VariantType)types[index];
            }
        }
    }
    Py_XDECREF(layout);
    return method;
}

/* One call under way. `items` holds the declaration (borrowed), then self and the arguments. */
typedef struct {
    const Method *method;
    PyObject *items[MAX_ARGUMENTS + 2];
    int count; /* Of self and the arguments, which are owned: a handler may free the node. */
    bool needs_check, failed;
    uint64_t epoch; /* When a steady getter began. */
} Call;

static void call_begin(Call *call, const Method *method, PyObject *self) {
    if (method->steady_slot == NOT_STEADY) {
        steady_enter();
    } else {
        call->epoch = steady_epoch();
    }
    call->method = method;
    call->items[0] = method->declaration;
    call->items[1] = Py_NewRef(self);
    call->count = 1;
    call->needs_check = false;
    call->failed = method->main_thread_only && !on_main_thread();
    if (call->failed) {
        PyErr_SetString(RefusedError, "it was called from another thread. Call it from the main "
                                      "thread, for example with call_deferred().");
    }
}

/* Takes over `argument`, which is NULL if its conversion failed. */
static void call_add(Call *call, PyObject *argument) {
    call->failed = argument == NULL;
    if (argument) {
        call->items[++call->count] = argument;
    }
}

/* Hands the pending exception to Python, which logs it and chooses what the call returns. */
static PyObject *recover(Call *call) {
    call->failed = true;
    PyObject *error = PyErr_GetRaisedException();
    PyObject *result = PyObject_CallMethod(call->items[0], "recover", "OO", call->items[1], error);
    Py_DECREF(error);
    if (!result) {
        log_exception();
    }
    return result ? result : Py_NewRef(Py_None);
}

/* A new reference, never NULL. */
static PyObject *call_run(Call *call) {
    PyObject *result = NULL;
    /* That check also runs the cycle collector if it is due. Bytecode would, but a game may call
     * only compiled functions for a long while, and would then get one long pause. */
    if (!call->failed && PyErr_CheckSignals() == 0) {
        /* The declaration, when called, checks and converts the arguments first. */
        PyObject *callee = call->needs_check ? call->items[0] : call->method->function;
        size_t count = (size_t)call->count | PY_VECTORCALL_ARGUMENTS_OFFSET;
        result = PyObject_Vectorcall(callee, call->items + 1, count, NULL);
    }
    return result ? result : recover(call);
}

static void call_end(Call *call, PyObject *result) {
    Py_DECREF(result);
    for (int index = 1; index <= call->count; index++) {
        Py_DECREF(call->items[index]);
    }
    if (call->method->steady_slot == NOT_STEADY) {
        steady_leave();
    }
}

static void remember(const Call *call, const Variant *result) {
    ObjectHandle *self = (ObjectHandle *)call->items[1];
    /* A refusal is logged each time, and a freed object would never release the value. */
    if (call->method->steady_slot != NOT_STEADY && !call->failed && self->id) {
        steady_keep(&self->remembered, call->method->steady_slot, call->epoch, result);
    }
}

static const Variant *recall(const Method *method, const ObjectHandle *self) {
    int slot = method->steady_slot;
    return slot == NOT_STEADY ? NULL : steady_recall(&self->remembered, slot);
}

static void result_to_variant(const Method *method, PyObject *result, Variant *out) {
    if (!python_to_variant_as(method->result_type, result, out)) {
        log_exception();
        python_to_variant_as(method->result_type, Py_None, out);
    }
}

static PyObject *read_argument(Call *call, VariantType wanted, const Variant *value) {
    VariantType given = godot.variant_get_type(value);
    if (wanted == TYPE(FLOAT) && given == TYPE(INT)) {
        int64_t whole;
        godot.unwrap[TYPE(INT)](&whole, (Variant *)value);
        return PyFloat_FromDouble((double)whole);
    }
    bool fits = wanted == given || wanted == TYPE(NIL) ||
                (wanted == TYPE(STRING) && given == TYPE(STRING_NAME));
    call->needs_check |= !fits || wanted == TYPE(OBJECT);
    return variant_to_python(value);
}

void method_call(void *data, GDExtensionClassInstancePtr self,
                 const GDExtensionConstVariantPtr *values, GDExtensionInt count,
                 GDExtensionVariantPtr result, GDExtensionCallError *error) {
    const Method *method = data;
    if (count < method->required_count || count > method->count) {
        bool too_few = count < method->required_count;
        error->error = too_few ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                               : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
        error->expected = too_few ? method->required_count : method->count;
        return;
    }
    if (!python_running || !self) {
        error->error = GDEXTENSION_CALL_ERROR_INSTANCE_IS_NULL;
        return;
    }
    const Variant *known = recall(method, self);
    if (known) {
        godot.variant_new_copy(result, known);
        return;
    }
    PyGILState_STATE gil = PyGILState_Ensure();
    Call call;
    call_begin(&call, method, self);
    for (int index = 0; index < count && !call.failed; index++) {
        call_add(&call, read_argument(&call, method->types[index], values[index]));
    }
    PyObject *returned = call_run(&call);
    if (method->has_result) {
        result_to_variant(method, returned, result); /* It holds nil, which owns nothing. */
        remember(&call, result);
    }
    call_end(&call, returned);
    PyGILState_Release(gil);
}

/* `out` already holds a value of the result's type. */
static void replace_with(const Method *method, const Variant *value, void *out) {
    VariantType type = method->result_type;
    if (type == TYPE(NIL)) {
        godot.variant_destroy(out);
        godot.variant_new_copy(out, value);
    } else if (method->result_is_reference) {
        GDExtensionObjectPtr object;
        godot.unwrap[type](&object, (Variant *)value);
        godot.ref_set_object(out, object);
    } else {
        if (godot.destroy[type]) {
            godot.destroy[type](out);
        }
        godot.unwrap[type](out, (Variant *)value);
    }
}

static void replace_result(const Call *call, PyObject *result, void *out) {
    const Method *method = call->method;
    if (method->result_type == TYPE(FLOAT) && PyFloat_CheckExact(result) &&
        method->steady_slot == NOT_STEADY) {
        *(double *)out = PyFloat_AS_DOUBLE(result);
        return;
    }
    Variant value;
    result_to_variant(method, result, &value);
    remember(call, &value);
    replace_with(method, &value, out);
    godot.variant_destroy(&value);
}

void method_ptrcall(void *data, GDExtensionClassInstancePtr self,
                    const GDExtensionConstTypePtr *values, GDExtensionTypePtr result) {
    const Method *method = data;
    if (!python_running || !self) {
        return;
    }
    const Variant *known = result ? recall(method, self) : NULL;
    if (known) {
        replace_with(method, known, result);
        return;
    }
    PyGILState_STATE gil = PyGILState_Ensure();
    Call call;
    call_begin(&call, method, self);
    for (int index = 0; index < method->count && !call.failed; index++) {
        call.needs_check |= method->types[index] == TYPE(OBJECT);
        call_add(&call, typed_to_python(method->types[index], values[index]));
    }
    PyObject *returned = call_run(&call);
    if (method->has_result && result) {
        replace_result(&call, returned, result);
    }
    call_end(&call, returned);
    PyGILState_Release(gil);
}
