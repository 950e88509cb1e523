/* gdbind._native, which _native.pyi documents. */
#include "module.h"

#include "callable.h"
#include "classes.h"
#include "convert.h"
#include "handles.h"

static PyObject *construct(PyObject *Py_UNUSED(module), PyObject *values) {
    int type;
    PyObject *parts;
    Arguments arguments;
    if (!PyArg_ParseTuple(values, "iO!", &type, &PyTuple_Type, &parts) ||
        !arguments_fill(&arguments, PySequence_Fast_ITEMS(parts), Py_SIZE(parts))) {
        return NULL;
    }
    Variant result;
    GDExtensionCallError error;
    Py_BEGIN_ALLOW_THREADS
    godot.variant_construct((VariantType)type, &result, arguments.pointers + 1, arguments.count,
                            &error);
    arguments_free(&arguments);
    Py_END_ALLOW_THREADS
    PyObject *handle = error.error == GDEXTENSION_CALL_OK
                           ? value_handle_new(&result)
                           : PyErr_Format(PyExc_TypeError, "%R make no type %d", parts, type);
    godot.variant_destroy(&result);
    return handle;
}

static PyObject *singleton(PyObject *Py_UNUSED(module), PyObject *values) {
    const char *text;
    if (!PyArg_ParseTuple(values, "s", &text)) {
        return NULL;
    }
    StringName name = string_name_new(text);
    GDExtensionObjectPtr object = godot.global_get_singleton(&name);
    string_name_free(&name);
    return object ? typed_to_python(TYPE(OBJECT), &object)
                  : PyErr_Format(PyExc_LookupError, "the engine has no singleton %s", text);
}

static PyObject *log_with(GDExtensionInterfacePrintError print, PyObject *message) {
    /* Escaped, so that a message about a broken string can still be shown. */
    PyObject *bytes = PyUnicode_AsEncodedString(message, "utf-8", "backslashreplace");
    if (!bytes) {
        return NULL;
    }
    Py_BEGIN_ALLOW_THREADS
    print(PyBytes_AS_STRING(bytes), "Python", "gdbind", 0, false);
    Py_END_ALLOW_THREADS
    Py_DECREF(bytes);
    Py_RETURN_NONE;
}

static PyObject *log_error(PyObject *Py_UNUSED(module), PyObject *message) {
    return log_with(godot.print_error, message);
}

static PyObject *log_warning(PyObject *Py_UNUSED(module), PyObject *message) {
    return log_with(godot.print_warning, message);
}

static PyObject *load_help(PyObject *Py_UNUSED(module), PyObject *xml) {
    const char *text = PyUnicode_AsUTF8(xml);
    if (!text) {
        return NULL;
    }
    /* Looked up here, since only editor builds have it. */
    GDExtensionInterfaceFunctionPtr load =
        godot.get_proc_address("editor_help_load_xml_from_utf8_chars");
    if (load) {
        ((void (*)(const char *))(void (*)(void))load)(text);
    }
    Py_RETURN_NONE;
}

static PyObject *is_main_thread(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(unused)) {
    return PyBool_FromLong(on_main_thread());
}

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "gdbind._native",
    .m_size = -1,
    .m_methods =
        (PyMethodDef[]){
            {"add_class", add_class, METH_VARARGS, NULL},
            {"add_group", add_group, METH_VARARGS, NULL},
            {"add_hook", add_hook, METH_VARARGS, NULL},
            {"add_method", add_method, METH_VARARGS, NULL},
            {"add_property", add_property, METH_VARARGS, NULL},
            {"add_signal", add_signal, METH_VARARGS, NULL},
            {"changed", steady_forget, METH_NOARGS, NULL},
            {"construct", construct, METH_VARARGS, NULL},
            {"is_heard", FASTCALL(is_heard), NULL},
            {"is_main_thread", is_main_thread, METH_NOARGS, NULL},
            {"load_help", load_help, METH_O, NULL},
            {"log_error", log_error, METH_O, NULL},
            {"log_warning", log_warning, METH_O, NULL},
            {"make_callable", make_callable, METH_VARARGS, NULL},
            {"singleton", singleton, METH_VARARGS, NULL},
            {0},
        },
};

bool module_install(void) {
    PyObject *module = handles_start() ? PyModule_Create(&definition) : NULL;
    bool installed =
        module &&
        (RefusedError = PyErr_NewException("gdbind.RefusedError", PyExc_ValueError, NULL)) &&
        PyModule_AddObjectRef(module, "RefusedError", RefusedError) == 0 &&
        PyModule_AddType(module, &ObjectHandleType) == 0 &&
        PyModule_AddType(module, &ValueHandleType) == 0 &&
        PyDict_SetItemString(PyImport_GetModuleDict(), definition.m_name, module) == 0;
    Py_XDECREF(module);
    return installed;
}
