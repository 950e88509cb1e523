#include "instance.h"

#include "convert.h"
#include "handles.h"

#define NOTIFICATION_POSTINITIALIZE 0

static void begin(ObjectHandle *self) {
    if (self->class->begin) {
        PyObject *result = PyObject_CallOneArg(self->class->begin, (PyObject *)self);
        if (!result) {
            log_exception();
        }
        Py_XDECREF(result);
    }
}

static GDExtensionObjectPtr create(void *data, GDExtensionBool notify) {
    const Class *class = data;
    if (!python_running) {
        return NULL;
    }
    GDExtensionObjectPtr object = godot.classdb_construct_object2(&class->base_name);
    PyGILState_STATE gil = PyGILState_Ensure();
    /* No __init__ runs: the editor makes objects just to read defaults, which the class holds. */
    ObjectHandle *self = object_handle_alloc(class->type);
    if (self) {
        static const GDExtensionInstanceBindingCallbacks none = {0};
        self->id = godot.object_get_instance_id(object);
        self->own = object;
        self->class = class;
        /* The engine half owns this reference until `release`. */
        godot.object_set_instance(object, &class->name, self);
        godot.object_set_instance_binding(object, godot.library, self, &none);
        begin(self);
    } else {
        log_exception();
    }
    PyGILState_Release(gil);
    if (notify) {
        int64_t what = NOTIFICATION_POSTINITIALIZE;
        GDExtensionBool reversed = false;
        GDExtensionConstTypePtr arguments[] = {&what, &reversed};
        godot.object_method_bind_ptrcall(godot.object_notification, object, arguments, NULL);
    }
    return object;
}

static void release(void *data, GDExtensionClassInstancePtr instance) {
    (void)data;
    if (!python_running) {
        return;
    }
    PyGILState_STATE gil = PyGILState_Ensure();
    ((ObjectHandle *)instance)->id = 0;
    ((ObjectHandle *)instance)->own = NULL;
    steady_free(&((ObjectHandle *)instance)->remembered);
    /* Drop its attributes now, so that no resource waits for Python's collector. */
    Py_TYPE(instance)->tp_clear(instance);
    /* A call that is still under way, such as one whose signal freed it, may read its slots. */
    if (Py_REFCNT(instance) > 1) {
        begin(instance);
    }
    Py_DECREF(instance);
    PyGILState_Release(gil);
}

/* A node gets dozens of notifications. Only those that its class asked for reach Python. */
static void notify(GDExtensionClassInstancePtr instance, int32_t what, GDExtensionBool reversed) {
    (void)reversed;
    if (!python_running) {
        return;
    }
    const Class *class = ((ObjectHandle *)instance)->class; /* Set once, so safe without the GIL. */
    for (int index = 0; index < class->hook_count; index++) {
        const Hook *hook = &class->hooks[index];
        if (hook->notification == what && !hook->virtual_name.opaque) {
            method_ptrcall(hook->method, instance, NULL, NULL);
            return;
        }
    }
}

static void *find_virtual(void *data, GDExtensionConstStringNamePtr name, uint32_t hash) {
    (void)hash;
    const Class *class = data;
    for (int index = 0; index < class->hook_count; index++) {
        /* Equal StringNames share one address. */
        if (class->hooks[index].virtual_name.opaque == ((const StringName *)name)->opaque) {
            return class->hooks[index].method;
        }
    }
    return NULL;
}

static void call_virtual(GDExtensionClassInstancePtr instance, GDExtensionConstStringNamePtr name,
                         void *method, const GDExtensionConstTypePtr *values,
                         GDExtensionTypePtr result) {
    (void)name;
    method_ptrcall(method, instance, values, result);
}

static bool apply_adjustment(PyObject *adjustment, GDExtensionPropertyInfo *property) {
    PyObject *hint_text;
    String text;
    if (!PyArg_ParseTuple(adjustment, "IIU", &property->usage, &property->hint, &hint_text) ||
        !python_to_string(hint_text, &text)) {
        return false;
    }
    string_free(property->hint_string);
    *(String *)property->hint_string = text; /* The engine owns it from here. */
    return true;
}

static GDExtensionBool adjust_property(GDExtensionClassInstancePtr instance,
                                       GDExtensionPropertyInfo *property) {
    if (!python_running) {
        return false;
    }
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject *adjustment =
        PyObject_CallMethod(instance, "_adjust_property", "N", string_name_to_python(property->name));
    bool adjusted = adjustment && adjustment != Py_None && apply_adjustment(adjustment, property);
    if (PyErr_Occurred()) {
        log_exception();
    }
    Py_XDECREF(adjustment);
    PyGILState_Release(gil);
    return adjusted;
}

GDExtensionClassCreationInfo5 instance_callbacks(Class *class, bool adjusts_properties) {
    return (GDExtensionClassCreationInfo5){
        .is_exposed = true,
        .create_instance_func = create,
        .free_instance_func = release,
        .notification_func = notify,
        .validate_property_func = adjusts_properties ? adjust_property : NULL,
        .get_virtual_call_data_func = find_virtual,
        .call_virtual_with_data_func = call_virtual,
        .class_userdata = class,
    };
}
