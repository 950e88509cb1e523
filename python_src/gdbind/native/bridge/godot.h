/* The part of the engine's C interface that the bridge uses. */
#ifndef GDBIND_GODOT_H
#define GDBIND_GODOT_H

#include <stdbool.h>
#include <stdint.h>

#include <gdextension_interface.h>

/* Opaque engine values. A Variant takes 24 bytes, or 40 in a double-precision engine. */
typedef struct {
    _Alignas(8) uint8_t opaque[40];
} Variant;
typedef struct {
    void *opaque;
} String;
typedef struct {
    void *opaque;
} StringName;

typedef GDExtensionVariantType VariantType;
#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name

/* The most arguments that one call takes, in either direction. */
#define MAX_ARGUMENTS 8

#define GODOT_FUNCTIONS(X)                                                                         \
    X(print_error, PrintError)                                                                     \
    X(print_warning, PrintWarning)                                                                 \
    X(variant_new_copy, VariantNewCopy)                                                            \
    X(variant_new_nil, VariantNewNil)                                                              \
    X(variant_destroy, VariantDestroy)                                                             \
    X(variant_call, VariantCall)                                                                   \
    X(variant_construct, VariantConstruct)                                                         \
    X(variant_get, VariantGet)                                                                     \
    X(variant_set, VariantSet)                                                                     \
    X(variant_iter_init, VariantIterInit)                                                          \
    X(variant_iter_next, VariantIterNext)                                                          \
    X(variant_iter_get, VariantIterGet)                                                            \
    X(variant_get_type, VariantGetType)                                                            \
    X(variant_get_type_name, VariantGetTypeName)                                                   \
    X(variant_get_object_instance_id, VariantGetObjectInstanceId)                                  \
    X(variant_get_ptr_constructor, VariantGetPtrConstructor)                                       \
    X(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc)                               \
    X(variant_get_ptr_destructor, VariantGetPtrDestructor)                                         \
    X(get_variant_from_type_constructor, GetVariantFromTypeConstructor)                            \
    X(get_variant_to_type_constructor, GetVariantToTypeConstructor)                                \
    X(string_new_with_latin1_chars_and_len, StringNewWithLatin1CharsAndLen)                        \
    X(string_new_with_utf8_chars, StringNewWithUtf8Chars)                                          \
    X(string_new_with_utf32_chars_and_len, StringNewWithUtf32CharsAndLen)                          \
    X(string_to_utf32_chars, StringToUtf32Chars)                                                   \
    X(string_operator_index_const, StringOperatorIndexConst)                                       \
    X(string_name_new_with_utf8_chars, StringNameNewWithUtf8Chars)                                 \
    X(object_method_bind_call, ObjectMethodBindCall)                                               \
    X(object_method_bind_ptrcall, ObjectMethodBindPtrcall)                                         \
    X(object_get_instance_from_id, ObjectGetInstanceFromId)                                        \
    X(object_get_instance_id, ObjectGetInstanceId)                                                 \
    X(object_set_instance, ObjectSetInstance)                                                      \
    X(object_get_instance_binding, ObjectGetInstanceBinding)                                       \
    X(object_set_instance_binding, ObjectSetInstanceBinding)                                       \
    X(ref_set_object, RefSetObject)                                                                \
    X(global_get_singleton, GlobalGetSingleton)                                                    \
    X(callable_custom_create2, CallableCustomCreate2)                                              \
    X(classdb_construct_object2, ClassdbConstructObject2)                                          \
    X(classdb_get_method_bind, ClassdbGetMethodBind)                                               \
    X(classdb_register_extension_class5, ClassdbRegisterExtensionClass5)                           \
    X(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod)                \
    X(classdb_register_extension_class_property, ClassdbRegisterExtensionClassProperty)            \
    X(classdb_register_extension_class_property_group, ClassdbRegisterExtensionClassPropertyGroup) \
    X(classdb_register_extension_class_signal, ClassdbRegisterExtensionClassSignal)                \
    X(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass)

typedef struct {
#define DECLARE(name, Type) GDExtensionInterface##Type name;
    GODOT_FUNCTIONS(DECLARE)
#undef DECLARE
    GDExtensionInterfaceGetProcAddress get_proc_address;
    GDExtensionClassLibraryPtr library;
    /* Both write to uninitialised memory, and leave their source as it was. */
    GDExtensionVariantFromTypeConstructorFunc wrap[TYPE(VARIANT_MAX)];
    GDExtensionTypeFromVariantConstructorFunc unwrap[TYPE(VARIANT_MAX)];
    GDExtensionPtrDestructor destroy[TYPE(VARIANT_MAX)]; /* NULL for plain data. */
    GDExtensionPtrConstructor string_from_name;
    GDExtensionVariantGetInternalPtrFunc name_inside; /* Borrows a Variant's StringName. */
    GDExtensionMethodBindPtr object_call, object_emit_signal, object_has_connections,
        object_notification;
} Godot;

extern Godot godot;

/* Fills `godot`. Returns NULL, or the name of a function that this engine lacks. */
const char *godot_connect(GDExtensionInterfaceGetProcAddress get, GDExtensionClassLibraryPtr own);

/* The caller owns the result. */
StringName string_name_new(const char *utf8);
String string_new(const char *utf8);

static inline void string_name_free(StringName *name) { godot.destroy[TYPE(STRING_NAME)](name); }
static inline void string_free(String *text) { godot.destroy[TYPE(STRING)](text); }

#endif
