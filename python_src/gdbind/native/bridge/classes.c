#include "classes.h"

#include "convert.h"
#include "handles.h"
#include "instance.h"

static Class *newest;

/* The engine copies what it is given, so these own their text only for the one call. */
typedef struct {
    GDExtensionPropertyInfo infos[MAX_ARGUMENTS + 1];
    struct {
        StringName name, class_name;
        String hint_text;
    } texts[MAX_ARGUMENTS + 1];
    int count;
} Infos;

static void infos_free(Infos *list) {
    for (int index = 0; index < list->count; index++) {
        string_name_free(&list->texts[index].name);
        string_name_free(&list->texts[index].class_name);
        string_free(&list->texts[index].hint_text);
    }
}

/* Reads a tuple of gdbind.types.Info. Free the list after success only. */
static bool infos_read(Infos *list, PyObject *source) {
    if (!newest || Py_SIZE(source) > MAX_ARGUMENTS + 1) {
        PyErr_SetString(PyExc_TypeError, "a member needs a class, and has too many arguments");
        return false;
    }
    for (list->count = 0; list->count < Py_SIZE(source); list->count++) {
        GDExtensionPropertyInfo *info = &list->infos[list->count];
        const char *name, *class_name, *hint_text;
        int type;
        if (!PyArg_Parse(PyTuple_GET_ITEM(source, list->count), "(sisIsI)", &name, &type,
                         &class_name, &info->hint, &hint_text, &info->usage)) {
            infos_free(list);
            return false;
        }
        list->texts[list->count].name = string_name_new(name);
        list->texts[list->count].class_name = string_name_new(class_name);
        list->texts[list->count].hint_text = string_new(hint_text);
        info->type = (VariantType)type;
        info->name = &list->texts[list->count].name;
        info->class_name = &list->texts[list->count].class_name;
        info->hint_string = &list->texts[list->count].hint_text;
    }
    return true;
}

PyObject *add_class(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyTypeObject *type;
    const char *name, *base_name;
    int adjusts_properties;
    PyObject *begin;
    if (!PyArg_ParseTuple(arguments, "O!sspO", &PyType_Type, &type, &name, &base_name,
                          &adjusts_properties, &begin)) {
        return NULL;
    }
    if (!PyType_IsSubtype(type, &ObjectHandleType) || !type->tp_clear) {
        return PyErr_Format(PyExc_TypeError, "%s must be a subclass of gdbind.Object", name);
    }
    Class *class = malloc(sizeof *class);
    if (!class) {
        return PyErr_NoMemory();
    }
    *class = (Class){
        .name = string_name_new(name),
        .base_name = string_name_new(base_name),
        .type = (PyTypeObject *)Py_NewRef(type),
        .begin = begin == Py_None ? NULL : Py_NewRef(begin),
        .older = newest,
    };
    newest = class;
    GDExtensionClassCreationInfo5 info = instance_callbacks(class, adjusts_properties);
    godot.classdb_register_extension_class5(godot.library, &class->name, &class->base_name, &info);
    Py_RETURN_NONE;
}

PyObject *add_hook(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *declaration;
    const char *virtual_name;
    int notification;
    if (!PyArg_ParseTuple(arguments, "Osi", &declaration, &virtual_name, &notification)) {
        return NULL;
    }
    if (!newest || newest->hook_count == MAX_HOOKS) {
        return PyErr_Format(PyExc_TypeError, "a class has at most %d hooks", MAX_HOOKS);
    }
    Method *method = method_new(declaration);
    if (!method) {
        return NULL;
    }
    newest->hooks[newest->hook_count++] =
        (Hook){notification, string_name_new(virtual_name), method};
    Py_RETURN_NONE;
}

/* Fills `defaults` for the method's last arguments. Free it after success only. */
static bool read_defaults(Arguments *defaults, const Method *method, PyObject *source) {
    if (Py_SIZE(source) != method->count - method->required_count) {
        PyErr_SetString(PyExc_TypeError, "each optional argument needs one default");
        return false;
    }
    for (defaults->count = 0; defaults->count < Py_SIZE(source); defaults->count++) {
        Variant *slot = &defaults->values[defaults->count];
        VariantType type = method->types[method->required_count + defaults->count];
        if (!python_to_variant_as(type, PyTuple_GET_ITEM(source, defaults->count), slot)) {
            arguments_free(defaults);
            return false;
        }
        defaults->pointers[defaults->count] = slot;
    }
    return true;
}

PyObject *add_method(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *declaration, *signature, *default_values;
    Method *method;
    Infos list; /* The result, under the method's name, then the arguments. */
    Arguments defaults;
    if (!PyArg_ParseTuple(arguments, "OO!O!", &declaration, &PyTuple_Type, &signature,
                          &PyTuple_Type, &default_values) ||
        !(method = method_new(declaration)) || !infos_read(&list, signature)) {
        return NULL;
    }
    if (!read_defaults(&defaults, method, default_values)) {
        infos_free(&list);
        return NULL;
    }
    GDExtensionClassMethodArgumentMetadata no_metadata[MAX_ARGUMENTS] = {0};
    StringName no_name = {0};
    GDExtensionClassMethodInfo info = {
        .name = list.infos[0].name,
        .method_userdata = method,
        .call_func = method_call,
        .ptrcall_func = method_ptrcall,
        .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
        .has_return_value = method->has_result,
        .return_value_info = &list.infos[0],
        .argument_count = (uint32_t)list.count - 1,
        .arguments_info = &list.infos[1],
        .arguments_metadata = no_metadata,
        .default_argument_count = (uint32_t)defaults.count,
        .default_arguments = (GDExtensionVariantPtr *)defaults.pointers,
    };
    list.infos[0].name = &no_name;
    godot.classdb_register_extension_class_method(godot.library, &newest->name, &info);
    arguments_free(&defaults);
    infos_free(&list);
    Py_RETURN_NONE;
}

PyObject *add_property(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *single;
    const char *setter_text, *getter_text;
    Infos list;
    if (!PyArg_ParseTuple(arguments, "O!ss", &PyTuple_Type, &single, &setter_text, &getter_text) ||
        !infos_read(&list, single)) {
        return NULL;
    }
    StringName setter = string_name_new(setter_text), getter = string_name_new(getter_text);
    godot.classdb_register_extension_class_property(godot.library, &newest->name, list.infos,
                                                    &setter, &getter);
    string_name_free(&setter);
    string_name_free(&getter);
    infos_free(&list);
    Py_RETURN_NONE;
}

PyObject *add_group(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *text;
    if (!PyArg_ParseTuple(arguments, "s", &text)) {
        return NULL;
    }
    String title = string_new(text), no_prefix = {0};
    godot.classdb_register_extension_class_property_group(godot.library, &newest->name, &title,
                                                          &no_prefix);
    string_free(&title);
    Py_RETURN_NONE;
}

PyObject *add_signal(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *signature;
    Infos list; /* The signal's name, then its arguments. */
    if (!PyArg_ParseTuple(arguments, "O!", &PyTuple_Type, &signature) ||
        !infos_read(&list, signature)) {
        return NULL;
    }
    godot.classdb_register_extension_class_signal(godot.library, &newest->name, list.infos[0].name,
                                                  &list.infos[1], list.count - 1);
    infos_free(&list);
    Py_RETURN_NONE;
}

void classes_unregister(void) {
    for (Class *class = newest; class; class = class->older) {
        godot.classdb_unregister_extension_class(godot.library, &class->name);
        string_name_free(&class->name);
        string_name_free(&class->base_name);
        for (int index = 0; index < class->hook_count; index++) {
            string_name_free(&class->hooks[index].virtual_name);
        }
    }
}
