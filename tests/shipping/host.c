/* Stands where a game's executable would, on systems for which we have no Godot to test with.
 *
 * It loads the real extension from its own folder, and lets it start the shipped Python and
 * register its classes. It then makes a meter, calls apply_deed as typed GDScript does, and runs
 * the Python on its standard input. It answers only as much of the engine's interface as that takes,
 * so it shows that the runtime works and nothing about the engine. Nothing is freed.
 * A crash here after a change to the bridge most likely means that get_proc_address needs a line.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <gdextension_interface.h>

#include "loader/system.h"

typedef struct {
    int64_t type, payload;
} Variant;
typedef struct {
    int64_t length;
    char32_t letters[];
} Text; /* What a String or a StringName points to. */
typedef struct {
    void *instance;
} Object; /* Its address is its id. */

static GDExtensionClassCreationInfo5 meter_class;
static GDExtensionClassMethodInfo apply_deed;
static int error_count;

static Text *text_new(Text **out, int64_t length) {
    *out = calloc(1, sizeof(Text) + (size_t)(length + 1) * sizeof(char32_t));
    (*out)->length = length;
    return *out;
}
static void string_new_with_latin1_chars_and_len(Text **out, const char *bytes, int64_t length) {
    for (Text *text = text_new(out, length); length--;) {
        text->letters[length] = (unsigned char)bytes[length];
    }
}
static void string_new_with_utf32_chars_and_len(Text **out, const char32_t *from, int64_t length) {
    memcpy(text_new(out, length)->letters, from, (size_t)length * sizeof *from);
}
static void string_new_with_utf8_chars(Text **out, const char *ascii) {
    string_new_with_latin1_chars_and_len(out, ascii, (int64_t)strlen(ascii));
}
static int64_t string_to_utf32_chars(Text **text) { return *text ? (*text)->length : 0; }
static char32_t *string_operator_index_const(Text **text) { return (*text)->letters; }
static void copy_text(Text **out, Text ***sources) { *out = *sources[0]; }
static Symbol variant_get_ptr_constructor(void) { return (Symbol)copy_text; }

static bool is_named(const void *name, const char *ascii) {
    const char32_t *letters = (*(Text *const *)name)->letters;
    for (; *ascii && *letters == (char32_t)*ascii; letters++, ascii++) {
    }
    return !*ascii && !*letters;
}

static void wrap(Variant *out, const void *value, int type) {
    *out = (Variant){.type = type};
    memcpy(&out->payload, value, type == GDEXTENSION_VARIANT_TYPE_BOOL ? 1 : 8);
}
#define WRAPPED_TYPES(X)                                                                           \
    X(BOOL) X(INT) X(FLOAT) X(STRING) X(STRING_NAME) X(OBJECT) X(CALLABLE) X(DICTIONARY)
#define DEFINE(T)                                                                                  \
    static void wrap_##T(Variant *out, void *value) { wrap(out, value, GDEXTENSION_VARIANT_TYPE_##T); }
WRAPPED_TYPES(DEFINE)
static Symbol get_variant_from_type_constructor(GDExtensionVariantType type) {
#define CHOOSE(T) type == GDEXTENSION_VARIANT_TYPE_##T ? (Symbol)wrap_##T:
    return WRAPPED_TYPES(CHOOSE) NULL;
}
static void unwrap(void *out, Variant *value) {
    memcpy(out, &value->payload, value->type == GDEXTENSION_VARIANT_TYPE_BOOL ? 1 : 8);
}
static Symbol get_variant_to_type_constructor(void) { return (Symbol)unwrap; }
static void *payload_of(Variant *value) { return &value->payload; }
static Symbol variant_get_ptr_internal_getter(void) { return (Symbol)payload_of; }
static void variant_new_nil(Variant *out) { *out = (Variant){0}; }
static void variant_new_copy(Variant *out, Variant *source) { *out = *source; }
static int variant_get_type(Variant *value) { return (int)value->type; }
static int64_t variant_get_object_instance_id(Variant *value) { return value->payload; }

/* Every call on an engine value or object succeeds, and returns null. */
static void variant_call(void *self, void *name, void *arguments, int64_t count, Variant *result,
                         GDExtensionCallError *error) {
    (void)self, (void)name, (void)arguments, (void)count;
    variant_new_nil(result);
    error->error = GDEXTENSION_CALL_OK;
}
static void variant_construct(int type, Variant *out, Variant **parts, int32_t count,
                              GDExtensionCallError *error) {
    *out = (Variant){type, count ? parts[0]->payload : 0};
    error->error = GDEXTENSION_CALL_OK;
}

static Object *new_object(void) { return calloc(1, sizeof(Object)); }
static void *same_address(void *address) { return address; }
static void *object_get_instance_binding(Object *object) { return object->instance; }
static void object_set_instance(Object *object, void *name, void *instance) {
    (void)name;
    object->instance = instance;
}
static void classdb_register_extension_class5(void *library, void *name, void *base,
                                              GDExtensionClassCreationInfo5 *info) {
    (void)library, (void)base;
    if (is_named(name, "RelationshipMeter")) {
        meter_class = *info;
    }
}
static void classdb_register_extension_class_method(void *library, void *owner,
                                                    GDExtensionClassMethodInfo *info) {
    (void)library;
    if (is_named(owner, "RelationshipMeter") && is_named(info->name, "apply_deed")) {
        apply_deed = *info;
    }
}
static void print_error(const char *message) {
    printf("ERROR: %s\n", message);
    error_count++;
}
static int64_t nothing(void) { return 0; }
static Symbol variant_get_ptr_destructor(void) { return (Symbol)nothing; }

static GDExtensionInterfaceFunctionPtr get_proc_address(const char *wanted) {
#define ALIAS(name, function)                                                                      \
    if (strcmp(wanted, #name) == 0) {                                                              \
        return (Symbol)function;                                                                   \
    }
#define OFFER(name) ALIAS(name, name)
    OFFER(string_new_with_latin1_chars_and_len) OFFER(string_new_with_utf32_chars_and_len)
    OFFER(string_new_with_utf8_chars) OFFER(string_to_utf32_chars) OFFER(string_operator_index_const)
    OFFER(variant_get_ptr_constructor) OFFER(variant_get_ptr_destructor) OFFER(variant_construct)
    OFFER(get_variant_from_type_constructor) OFFER(get_variant_to_type_constructor)
    OFFER(variant_new_nil) OFFER(variant_new_copy) OFFER(variant_get_type) OFFER(variant_call)
    OFFER(variant_get_object_instance_id) OFFER(object_set_instance) OFFER(print_error)
    OFFER(object_get_instance_binding) OFFER(classdb_register_extension_class5)
    OFFER(classdb_register_extension_class_method) OFFER(variant_get_ptr_internal_getter)
    ALIAS(string_name_new_with_utf8_chars, string_new_with_utf8_chars)
    ALIAS(object_method_bind_call, variant_call) ALIAS(print_warning, print_error)
    ALIAS(classdb_construct_object2, new_object) ALIAS(global_get_singleton, new_object)
    ALIAS(classdb_get_method_bind, new_object)
    ALIAS(object_get_instance_id, same_address) ALIAS(object_get_instance_from_id, same_address)
    return (Symbol)nothing;
}

static void *load(const char *name) {
    char path[PATH_SIZE];
    void *library = system_own_folder(path) ? system_load_library(strcat(strcat(path, "/"), name)) : 0;
    if (!library) {
        printf("ERROR: %s does not load: %s\n", name, system_last_error());
        exit(1);
    }
    return library;
}

static void run_standard_input(void *python) {
    static char script[1 << 16];
    script[fread(script, 1, sizeof script - 1, stdin)] = '\0';
    int state = ((int (*)(void))system_find_symbol(python, "PyGILState_Ensure"))();
    error_count -= ((int (*)(char *))system_find_symbol(python, "PyRun_SimpleString"))(script);
    ((void (*)(int))system_find_symbol(python, "PyGILState_Release"))(state);
}

/* Arguments: the extension and CPython's library, both relative to this program. */
int main(int count, char **arguments) {
    if (count != 3) {
        return 2;
    }
    setvbuf(stdout, NULL, _IONBF, 0);
    GDExtensionInitialization extension;
    Symbol entry = system_find_symbol(load(arguments[1]), "gdbind_init");
    ((GDExtensionInitializationFunction)entry)(get_proc_address, &extension, &extension);
    extension.initialize(extension.userdata, GDEXTENSION_INITIALIZATION_SCENE);
    if (!apply_deed.ptrcall_func) {
        print_error("RelationshipMeter.apply_deed was not registered");
        return 1;
    }
    if (apply_deed.argument_count != 3) {
        print_error("apply_deed no longer has the arguments that this program passes");
        return 1;
    }
    Object *meter = meter_class.create_instance_func(meter_class.class_userdata, false);
    for (int deed = 0; deed < 2; deed++) {
        double amount = deed ? -200 : 8, change = -1;
        Text *reason = NULL;
        void *options = NULL;
        GDExtensionConstTypePtr values[] = {&amount, &reason, &options};
        apply_deed.ptrcall_func(apply_deed.method_userdata, meter->instance, values, &change);
        printf("change %g\n", change);
    }
    run_standard_input(load(arguments[2]));
    extension.deinitialize(extension.userdata, GDEXTENSION_INITIALIZATION_SCENE);
    return error_count;
}
