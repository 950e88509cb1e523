#include "convert.h"

#include "handles.h"

/* An array can hold itself, or hold one array so many times over that a copy would never end. */
#define MAX_DEPTH 64
#define MAX_ITEMS 30000000

typedef struct {
    int depth;
    long items;
} Budget;

PyObject *RefusedError;

static PyObject *convert(const Variant *value, Budget *budget);

PyObject *string_to_python(const String *text) {
    GDExtensionInt length = godot.string_to_utf32_chars(text, NULL, 0);
    if (length == 0) {
        return Py_GetConstant(Py_CONSTANT_EMPTY_STR);
    }
    int byte_order = PY_LITTLE_ENDIAN ? -1 : 1; /* Stated, so that a leading U+FEFF is kept. */
    const char *letters = (const char *)godot.string_operator_index_const(text, 0);
    return PyUnicode_DecodeUTF32(letters, (Py_ssize_t)length * 4, "replace", &byte_order);
}

PyObject *string_name_to_python(const StringName *name) {
    String text;
    GDExtensionConstTypePtr source = name;
    godot.string_from_name(&text, &source);
    PyObject *result = string_to_python(&text);
    string_free(&text);
    return result;
}

static bool append_item(PyObject *list, const Variant *item, Budget *budget) {
    PyObject *converted = convert(item, budget);
    bool added = converted && PyList_Append(list, converted) == 0;
    Py_XDECREF(converted);
    return added;
}

static bool add_entry(PyObject *dict, const Variant *source, const Variant *key, Budget *budget) {
    Variant item;
    GDExtensionBool valid;
    godot.variant_get(source, key, &item, &valid);
    PyObject *python_key = convert(key, budget);
    PyObject *python_item = python_key ? convert(&item, budget) : NULL;
    godot.variant_destroy(&item);
    bool added = python_item && PyDict_SetItem(dict, python_key, python_item) == 0;
    if (python_item && !added) {
        PyErr_SetString(RefusedError, "a Dictionary has an Array or a Dictionary for a key. "
                                      "Use Strings for keys.");
    }
    Py_XDECREF(python_key);
    Py_XDECREF(python_item);
    return added;
}

static PyObject *convert_container(const Variant *source, bool keyed, Budget *budget) {
    if (budget->depth == MAX_DEPTH) {
        return PyErr_Format(RefusedError,
                            "an Array or Dictionary holds itself, or is nested more than %d deep. "
                            "Pass plain data.",
                            MAX_DEPTH);
    }
    budget->depth++;
    PyObject *result = keyed ? PyDict_New() : PyList_New(0);
    Variant cursor, item;
    GDExtensionBool valid;
    bool more = godot.variant_iter_init(source, &cursor, &valid);
    for (; result && more; more = godot.variant_iter_next(source, &cursor, &valid)) {
        godot.variant_iter_get(source, &cursor, &item, &valid);
        if (!(keyed ? add_entry(result, source, &item, budget)
                    : append_item(result, &item, budget))) {
            Py_CLEAR(result);
        }
        godot.variant_destroy(&item);
    }
    godot.variant_destroy(&cursor);
    budget->depth--;
    return result;
}

static PyObject *convert(const Variant *value, Budget *budget) {
    if (++budget->items > MAX_ITEMS) {
        return PyErr_Format(RefusedError, "a value has more than %d items. Pass less at once.",
                            MAX_ITEMS);
    }
    VariantType type = godot.variant_get_type(value);
    switch (type) {
    case TYPE(NIL):
        Py_RETURN_NONE;
    case TYPE(BOOL):
    case TYPE(INT):
    case TYPE(FLOAT):
    case TYPE(STRING):
    case TYPE(STRING_NAME): {
        Variant bare; /* Only as room: it is large enough for a value of any type. */
        godot.unwrap[type](&bare, (Variant *)value);
        PyObject *result = typed_to_python(type, &bare);
        if (godot.destroy[type]) {
            godot.destroy[type](&bare);
        }
        return result;
    }
    case TYPE(OBJECT):
        return object_handle_new(value);
    case TYPE(DICTIONARY):
        return convert_container(value, true, budget);
    case TYPE(ARRAY):
    case TYPE(PACKED_STRING_ARRAY):
        return convert_container(value, false, budget);
    default:
        return value_handle_new(value);
    }
}

PyObject *variant_to_python(const Variant *value) { return convert(value, &(Budget){0}); }

PyObject *typed_to_python(VariantType type, const void *value) {
    if (!value) { /* How some callers pass a null object. */
        Py_RETURN_NONE;
    }
    switch (type) {
    case TYPE(NIL):
        return variant_to_python(value);
    case TYPE(BOOL):
        return PyBool_FromLong(*(const GDExtensionBool *)value);
    case TYPE(INT):
        return PyLong_FromLongLong(*(const int64_t *)value);
    case TYPE(FLOAT):
        return PyFloat_FromDouble(*(const double *)value);
    case TYPE(STRING):
        return string_to_python(value);
    case TYPE(STRING_NAME):
        return string_name_to_python(value);
    default: {
        Variant wrapped;
        godot.wrap[type](&wrapped, (void *)value);
        PyObject *result = variant_to_python(&wrapped);
        godot.variant_destroy(&wrapped);
        return result;
    }
    }
}
