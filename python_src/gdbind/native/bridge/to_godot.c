#include "convert.h"

#include "handles.h"

bool python_to_string(PyObject *text, String *out) {
    if (!PyUnicode_Check(text)) {
        PyErr_Format(PyExc_TypeError, "expected str, not %T", text);
        return false;
    }
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    if (PyUnicode_KIND(text) == PyUnicode_1BYTE_KIND) {
        godot.string_new_with_latin1_chars_and_len(out, PyUnicode_DATA(text), length);
        return true;
    }
    Py_UCS4 *letters = PyUnicode_AsUCS4Copy(text);
    if (!letters) {
        return false;
    }
    godot.string_new_with_utf32_chars_and_len(out, (const char32_t *)letters, length);
    PyMem_Free(letters);
    return true;
}

static void new_empty(VariantType type, Variant *out) {
    GDExtensionCallError error;
    godot.variant_construct(type, out, NULL, 0, &error);
}

/* The value for the engine to copy, or NULL. If it is `room`, the caller owns it. */
static const Variant *lend(PyObject *value, Variant *room) {
    if (PyUnicode_CheckExact(value) && PyUnicode_CHECK_INTERNED(value)) {
        return cached_word(value);
    }
    return python_to_variant(value, room) ? room : NULL;
}

static bool store(Variant *container, const Variant *key, PyObject *item) {
    Variant room;
    const Variant *converted = lend(item, &room);
    if (converted) {
        GDExtensionBool valid;
        godot.variant_set(container, key, converted, &valid);
    }
    if (converted == &room) {
        godot.variant_destroy(&room);
    }
    return converted != NULL;
}

static bool fill_array(Variant *array, PyObject *sequence) {
    int64_t size = PySequence_Fast_GET_SIZE(sequence);
    Variant number, ignored;
    GDExtensionCallError error;
    GDExtensionConstVariantPtr argument = &number;
    if (size) {
        godot.wrap[TYPE(INT)](&number, &size);
        godot.variant_call(array, &resize_name, &argument, 1, &ignored, &error);
    }
    for (int64_t index = 0; index < size; index++) {
        godot.wrap[TYPE(INT)](&number, &index);
        if (!store(array, &number, PySequence_Fast_GET_ITEM(sequence, index))) {
            return false;
        }
    }
    return true;
}

static bool fill_dictionary(Variant *dictionary, PyObject *dict) {
    PyObject *key, *item;
    Py_ssize_t position = 0;
    while (PyDict_Next(dict, &position, &key, &item)) {
        Variant room;
        const Variant *converted = lend(key, &room);
        bool stored = converted && store(dictionary, converted, item);
        if (converted == &room) {
            godot.variant_destroy(&room);
        }
        if (!stored) {
            return false;
        }
    }
    return true;
}

static bool convert_container(PyObject *value, Variant *out) {
    if (Py_EnterRecursiveCall(" while converting a value for the engine")) {
        return false;
    }
    bool keyed = PyDict_Check(value);
    new_empty(keyed ? TYPE(DICTIONARY) : TYPE(ARRAY), out);
    bool filled = keyed ? fill_dictionary(out, value) : fill_array(out, value);
    if (!filled) {
        godot.variant_destroy(out);
    }
    Py_LeaveRecursiveCall();
    return filled;
}

static bool convert_as_dictionary(PyObject *value, Variant *out) {
    PyObject *dict = PyObject_CallMethodNoArgs(value, to_dict_name);
    if (dict && !PyDict_Check(dict)) {
        PyErr_Format(PyExc_TypeError, "the to_dict of a %T gave a %T", value, dict);
        Py_CLEAR(dict);
    }
    bool converted = dict && convert_container(dict, out);
    Py_XDECREF(dict);
    return converted;
}

bool python_to_variant(PyObject *value, Variant *out) {
    if (PyFloat_CheckExact(value)) {
        double number = PyFloat_AS_DOUBLE(value);
        godot.wrap[TYPE(FLOAT)](out, &number);
    } else if (PyUnicode_Check(value)) {
        String text;
        if (!python_to_string(value, &text)) {
            return false;
        }
        godot.wrap[TYPE(STRING)](out, &text);
        string_free(&text);
    } else if (value == Py_None) {
        godot.variant_new_nil(out);
    } else if (PyBool_Check(value)) {
        GDExtensionBool truth = value == Py_True;
        godot.wrap[TYPE(BOOL)](out, &truth);
    } else if (PyLong_Check(value)) {
        int64_t number = PyLong_AsLongLong(value);
        if (number == -1 && PyErr_Occurred()) {
            return false;
        }
        godot.wrap[TYPE(INT)](out, &number);
    } else if (PyList_Check(value) || PyTuple_Check(value) || PyDict_Check(value)) {
        return convert_container(value, out);
    } else if (PyObject_TypeCheck(value, &ValueHandleType)) {
        godot.variant_new_copy(out, &((ValueHandle *)value)->value);
    } else if (PyObject_TypeCheck(value, &ObjectHandleType)) {
        GDExtensionObjectPtr object = object_handle_target(value);
        godot.wrap[TYPE(OBJECT)](out, &object);
    } else if (PyObject_HasAttr((PyObject *)Py_TYPE(value), to_dict_name)) {
        return convert_as_dictionary(value, out);
    } else {
        PyErr_Format(PyExc_TypeError, "the engine has no type for a %T", value);
        return false;
    }
    return true;
}

bool python_to_variant_as(VariantType type, PyObject *value, Variant *out) {
    if (value == Py_None) {
        new_empty(type, out);
        return true;
    }
    if (!python_to_variant(value, out)) {
        return false;
    }
    if (type == TYPE(NIL) || godot.variant_get_type(out) == type) {
        return true;
    }
    Variant source = *out; /* A move: a Variant holds no pointer to itself. */
    GDExtensionConstVariantPtr argument = &source;
    GDExtensionCallError error;
    godot.variant_construct(type, out, &argument, 1, &error);
    godot.variant_destroy(&source);
    if (error.error != GDEXTENSION_CALL_OK) {
        godot.variant_destroy(out);
        PyErr_Format(PyExc_TypeError, "a %T does not fit the annotated type", value);
        return false;
    }
    return true;
}

bool arguments_fill(Arguments *arguments, PyObject *const *values, Py_ssize_t count) {
    if (count > MAX_ARGUMENTS) {
        PyErr_Format(PyExc_TypeError, "an engine call takes at most %d arguments", MAX_ARGUMENTS);
        return false;
    }
    for (arguments->count = 0; arguments->count < count; arguments->count++) {
        Variant *slot = &arguments->values[arguments->count];
        if (!python_to_variant(values[arguments->count], slot)) {
            arguments_free(arguments);
            return false;
        }
        arguments->pointers[arguments->count + 1] = slot;
    }
    return true;
}

void arguments_free(Arguments *arguments) {
    for (int index = 0; index < arguments->count; index++) {
        godot.variant_destroy(&arguments->values[index]);
    }
}
