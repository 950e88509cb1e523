#include "handles.h"

#include <stddef.h>

#include "convert.h"

#define REFERENCE_COUNTED_BIT ((GDObjectInstanceID)1 << 63)

StringName resize_name;
PyObject *to_dict_name;
/* Each str -> Value. Making a StringName takes a global lock, and making a String takes memory. */
static PyObject *names, *words;

/* Borrowed from the cache, which only grows. */
static const Variant *cached_in(PyObject *cache, VariantType type, PyObject *text) {
    PyObject *cached = PyDict_GetItemWithError(cache, text);
    if (!cached) {
        Variant made;
        if (PyErr_Occurred() || !python_to_variant_as(type, text, &made)) {
            return NULL;
        }
        cached = value_handle_new(&made);
        godot.variant_destroy(&made);
        int status = cached ? PyDict_SetItem(cache, text, cached) : -1;
        Py_XDECREF(cached);
        if (status < 0) {
            return NULL;
        }
    }
    return &((ValueHandle *)cached)->value;
}

static const Variant *cached_name(PyObject *name) {
    return cached_in(names, TYPE(STRING_NAME), name);
}

const Variant *cached_word(PyObject *word) { return cached_in(words, TYPE(STRING), word); }

static bool prepare_call(Arguments *arguments, PyObject *const *values, Py_ssize_t count) {
    if (count < 1) {
        PyErr_SetString(PyExc_TypeError, "call() needs a method's name");
        return false;
    }
    arguments->pointers[0] = cached_name(values[0]);
    return arguments->pointers[0] && arguments_fill(arguments, values + 1, count - 1);
}

/* Takes over `result`. */
static PyObject *finish_call(PyObject *name, Variant *result, const GDExtensionCallError *error) {
    PyObject *converted =
        error->error == GDEXTENSION_CALL_OK
            ? variant_to_python(result)
            : PyErr_Format(PyExc_TypeError, "the engine refused a call of %R (call error %d)", name,
                           (int)error->error);
    godot.variant_destroy(result);
    return converted;
}

PyObject *value_handle_new(const Variant *value) {
    ValueHandle *handle = PyObject_New(ValueHandle, &ValueHandleType);
    if (handle) {
        godot.variant_new_copy(&handle->value, value);
    }
    return (PyObject *)handle;
}

static void value_free(PyObject *self) {
    /* This may be the last reference to a resource, whose end takes locks and runs scripts. */
    Py_BEGIN_ALLOW_THREADS
    godot.variant_destroy(&((ValueHandle *)self)->value);
    Py_END_ALLOW_THREADS
    PyObject_Free(self);
}

static PyObject *value_call(PyObject *self, PyObject *const *values, Py_ssize_t count) {
    Arguments arguments;
    if (!prepare_call(&arguments, values, count)) {
        return NULL;
    }
    StringName name;
    Variant result;
    GDExtensionCallError error;
    Py_BEGIN_ALLOW_THREADS
    godot.unwrap[TYPE(STRING_NAME)](&name, (Variant *)arguments.pointers[0]);
    godot.variant_call(&((ValueHandle *)self)->value, &name, arguments.pointers + 1,
                       arguments.count, &result, &error);
    string_name_free(&name);
    arguments_free(&arguments);
    Py_END_ALLOW_THREADS
    return finish_call(values[0], &result, &error);
}

static PyObject *value_read(PyObject *self, PyObject *Py_UNUSED(unused)) {
    return variant_to_python(&((ValueHandle *)self)->value);
}

static PyObject *value_type(PyObject *self, void *Py_UNUSED(unused)) {
    return PyLong_FromLong(godot.variant_get_type(&((ValueHandle *)self)->value));
}

static PyObject *value_repr(PyObject *self) {
    String text;
    godot.variant_get_type_name(godot.variant_get_type(&((ValueHandle *)self)->value), &text);
    PyObject *name = string_to_python(&text);
    string_free(&text);
    PyObject *result = name ? PyUnicode_FromFormat("<%U>", name) : NULL;
    Py_XDECREF(name);
    return result;
}

PyObject *object_handle_new(const Variant *object) {
    GDObjectInstanceID id = godot.variant_get_object_instance_id(object);
    if (id == 0) {
        Py_RETURN_NONE;
    }
    ObjectHandle *handle = object_handle_alloc(&ObjectHandleType);
    if (handle) {
        handle->id = id;
        if (id & REFERENCE_COUNTED_BIT && !(handle->keeper = value_handle_new(object))) {
            Py_CLEAR(handle);
        }
    }
    return (PyObject *)handle;
}

static void object_free(PyObject *self) {
    if (!((ObjectHandle *)self)->class) {
        Py_CLEAR(((ObjectHandle *)self)->keeper);
    }
    Py_TYPE(self)->tp_free(self);
}

static void call_bind(GDExtensionMethodBindPtr bind, GDExtensionObjectPtr target,
                      Arguments *arguments, Variant *result, GDExtensionCallError *error) {
    Py_BEGIN_ALLOW_THREADS
    godot.object_method_bind_call(bind, target, arguments->pointers, arguments->count + 1, result,
                                  error);
    arguments_free(arguments);
    Py_END_ALLOW_THREADS
}

static PyObject *object_call(PyObject *self, PyObject *const *values, Py_ssize_t count) {
    GDExtensionObjectPtr target = object_handle_target(self);
    if (!target) {
        return PyErr_Format(RefusedError, "the object has been freed. Use one that still exists.");
    }
    Arguments arguments;
    if (!prepare_call(&arguments, values, count)) {
        return NULL;
    }
    Variant result;
    GDExtensionCallError error;
    call_bind(godot.object_call, target, &arguments, &result, &error);
    return finish_call(values[0], &result, &error);
}

static PyObject *object_emit(PyObject *self, PyObject *const *values, Py_ssize_t count) {
    if (count != 2 || !PyTuple_Check(values[1])) {
        return PyErr_Format(PyExc_TypeError, "emit() takes a signal's name and a tuple");
    }
    GDExtensionObjectPtr target = object_handle_target(self);
    if (!target) {
        Py_RETURN_NONE;
    }
    Arguments arguments;
    if (!(arguments.pointers[0] = cached_name(values[0])) ||
        !arguments_fill(&arguments, PySequence_Fast_ITEMS(values[1]), Py_SIZE(values[1]))) {
        return NULL;
    }
    Variant status; /* An int, which owns nothing. The engine logs a handler's errors itself. */
    GDExtensionCallError error;
    call_bind(godot.object_emit_signal, target, &arguments, &status, &error);
    Py_RETURN_NONE;
}

static PyObject *object_as_sink(PyObject *self, PyObject *const *values, size_t count,
                                PyObject *Py_UNUSED(keywords)) {
    return object_emit(self, values, PyVectorcall_NARGS(count));
}

ObjectHandle *object_handle_alloc(PyTypeObject *type) {
    ObjectHandle *handle = (ObjectHandle *)type->tp_alloc(type, 0);
    if (handle) {
        handle->vectorcall = object_as_sink;
    }
    return handle;
}

/* This keeps the GIL, which costs as much to give up as the question does. The engine holds the
 * locks that it takes here only briefly, and never while it calls Python. */
PyObject *is_heard(PyObject *Py_UNUSED(module), PyObject *const *values, Py_ssize_t count) {
    if (count != 2) {
        return PyErr_Format(PyExc_TypeError, "is_heard() takes a sink and a signal's name");
    }
    if (PyVectorcall_Function(values[0]) != object_as_sink) {
        Py_RETURN_TRUE;
    }
    const Variant *signal = cached_name(values[1]);
    if (!signal) {
        return NULL;
    }
    GDExtensionObjectPtr target = object_handle_target(values[0]);
    GDExtensionBool heard = false;
    if (target) {
        GDExtensionConstTypePtr name = godot.name_inside((Variant *)signal);
        godot.object_method_bind_ptrcall(godot.object_has_connections, target, &name, &heard);
    }
    return PyBool_FromLong(heard);
}

static PyObject *object_is_alive(PyObject *self, PyObject *Py_UNUSED(unused)) {
    return PyBool_FromLong(object_handle_target(self) != NULL);
}

static PyObject *object_python_half(PyObject *self, PyObject *Py_UNUSED(unused)) {
    GDExtensionObjectPtr target = object_handle_target(self);
    PyObject *half = target ? godot.object_get_instance_binding(target, godot.library, NULL) : NULL;
    return Py_NewRef(half ? half : Py_None);
}

static PyObject *object_id(PyObject *self, void *Py_UNUSED(unused)) {
    return PyLong_FromLongLong((int64_t)((ObjectHandle *)self)->id);
}

static PyObject *object_repr(PyObject *self) {
    return PyUnicode_FromString(object_handle_target(self) ? "<Object>" : "<freed Object>");
}

PyTypeObject ValueHandleType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "gdbind.Value",
    .tp_basicsize = sizeof(ValueHandle),
    .tp_dealloc = value_free,
    .tp_repr = value_repr,
    .tp_methods = (PyMethodDef[]){{"call", FASTCALL(value_call), NULL},
                                  {"read", value_read, METH_NOARGS, NULL},
                                  {0}},
    .tp_getset = (PyGetSetDef[]){{.name = "variant_type", .get = value_type}, {0}},
};

PyTypeObject ObjectHandleType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "gdbind.Object",
    .tp_basicsize = sizeof(ObjectHandle),
    .tp_flags = Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_VECTORCALL,
    .tp_vectorcall_offset = offsetof(ObjectHandle, vectorcall),
    .tp_call = PyVectorcall_Call,
    .tp_dealloc = object_free,
    .tp_repr = object_repr,
    .tp_methods = (PyMethodDef[]){{"call", FASTCALL(object_call), NULL},
                                  {"emit", FASTCALL(object_emit), NULL},
                                  {"is_alive", object_is_alive, METH_NOARGS, NULL},
                                  {"python_half", object_python_half, METH_NOARGS, NULL},
                                  {0}},
    .tp_getset = (PyGetSetDef[]){{.name = "instance_id", .get = object_id}, {0}},
};

bool handles_start(void) {
    resize_name = string_name_new("resize");
    names = PyDict_New();
    words = PyDict_New();
    to_dict_name = PyUnicode_InternFromString("to_dict");
    return names && words && to_dict_name && PyType_Ready(&ValueHandleType) == 0 &&
           PyType_Ready(&ObjectHandleType) == 0;
}

void handles_stop(void) {
    string_name_free(&resize_name);
    if (names && words) {
        PyDict_Clear(names);
        PyDict_Clear(words);
    }
}
