#include "steady.h"

#include <stdatomic.h>

struct Remembered {
    uint64_t epochs[STEADY_SLOTS]; /* 0 where the value is still uninitialised memory. */
    Variant values[STEADY_SLOTS];
};

/* Written only under the GIL, and read without it. */
static _Atomic uint64_t epoch = 1;

/* Entries that have not returned, on all threads. One may go on to change things after a signal
 * handler has read them, with no new entry to say so. */
static int unfinished;

uint64_t steady_epoch(void) { return atomic_load_explicit(&epoch, memory_order_acquire); }

static void next_epoch(void) {
    atomic_store_explicit(&epoch, steady_epoch() + 1, memory_order_release);
}

void steady_enter(void) {
    unfinished++;
    next_epoch();
}

void steady_leave(void) { unfinished--; }

PyObject *steady_forget(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(unused)) {
    next_epoch();
    Py_RETURN_NONE;
}

void steady_keep(Remembered **remembered, int slot, uint64_t since, const Variant *value) {
    if (unfinished || since != steady_epoch()) {
        return;
    }
    if (!*remembered && !(*remembered = calloc(1, sizeof **remembered))) {
        return;
    }
    Remembered *own = *remembered;
    if (own->epochs[slot]) {
        godot.variant_destroy(&own->values[slot]);
    }
    godot.variant_new_copy(&own->values[slot], value);
    own->epochs[slot] = since;
}

const Variant *steady_recall(Remembered *const *remembered, int slot) {
    /* Only the main thread keeps values, so only it can read them without a lock. */
    const Remembered *own = on_main_thread() ? *remembered : NULL;
    return own && own->epochs[slot] == steady_epoch() ? &own->values[slot] : NULL;
}

void steady_free(Remembered **remembered) {
    for (int slot = 0; *remembered && slot < STEADY_SLOTS; slot++) {
        if ((*remembered)->epochs[slot]) {
            godot.variant_destroy(&(*remembered)->values[slot]);
        }
    }
    free(*remembered);
    *remembered = NULL;
}
