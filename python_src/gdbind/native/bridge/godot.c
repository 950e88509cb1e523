#include "godot.h"

/* The engine keeps a method's hash valid in all later 4.x versions. */
#define CALL_HASH 3400424181
#define EMIT_SIGNAL_HASH 4047867050
#define HAS_CONNECTIONS_HASH 2619796661
#define NOTIFICATION_HASH 4023243586
#define STRING_FROM_STRING_NAME 2

typedef void (*AnyFunction)(void);

Godot godot;

StringName string_name_new(const char *utf8) {
    StringName name;
    godot.string_name_new_with_utf8_chars(&name, utf8);
    return name;
}

String string_new(const char *utf8) {
    String text;
    godot.string_new_with_utf8_chars(&text, utf8);
    return text;
}

static GDExtensionMethodBindPtr object_method(const char *name, GDExtensionInt hash) {
    StringName owner = string_name_new("Object"), method = string_name_new(name);
    GDExtensionMethodBindPtr bind = godot.classdb_get_method_bind(&owner, &method, hash);
    string_name_free(&owner);
    string_name_free(&method);
    return bind;
}

const char *godot_connect(GDExtensionInterfaceGetProcAddress get, GDExtensionClassLibraryPtr own) {
#define LOAD(name, Type)                                                                           \
    if (!(godot.name = (GDExtensionInterface##Type)(AnyFunction)get(#name))) {                     \
        return #name;                                                                              \
    }
    GODOT_FUNCTIONS(LOAD)
#undef LOAD
    godot.get_proc_address = get;
    godot.library = own;
    for (int type = TYPE(BOOL); type < TYPE(VARIANT_MAX); type++) {
        godot.wrap[type] = godot.get_variant_from_type_constructor((VariantType)type);
        godot.unwrap[type] = godot.get_variant_to_type_constructor((VariantType)type);
        godot.destroy[type] = godot.variant_get_ptr_destructor((VariantType)type);
    }
    godot.string_from_name = godot.variant_get_ptr_constructor(TYPE(STRING), STRING_FROM_STRING_NAME);
    godot.name_inside = godot.variant_get_ptr_internal_getter(TYPE(STRING_NAME));
    godot.object_call = object_method("call", CALL_HASH);
    godot.object_emit_signal = object_method("emit_signal", EMIT_SIGNAL_HASH);
    godot.object_has_connections = object_method("has_connections", HAS_CONNECTIONS_HASH);
    godot.object_notification = object_method("notification", NOTIFICATION_HASH);
    bool bound = godot.object_call && godot.object_emit_signal && godot.object_has_connections &&
                 godot.object_notification;
    return bound ? NULL : "Object's methods";
}
