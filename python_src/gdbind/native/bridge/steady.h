/*
 * Remembers what a steady getter returned, so that reading it again needs neither Python nor the
 * GIL. Nothing that such a getter reads can change unless Python runs, so every other entry into
 * Python makes all remembered values out of date at once.
 */
#ifndef GDBIND_STEADY_H
#define GDBIND_STEADY_H

#include "interpreter.h"

#include "godot.h"

/* How many steady getters one class can have. */
#define STEADY_SLOTS 2
#define NOT_STEADY (-1)

/* One object's remembered values. The object owns it, and makes it on first need. */
typedef struct Remembered Remembered;

/* Around all other Python code that the engine runs. Both need the GIL. */
void steady_enter(void);
void steady_leave(void);

/* Makes every remembered value out of date. For Python, as `changed`. */
PyObject *steady_forget(PyObject *module, PyObject *unused);

/* Read this before a getter runs, to pass to `steady_keep`. */
uint64_t steady_epoch(void);

/* Keeps a copy of `value`, unless other Python code ran during the getter. Needs the GIL. */
void steady_keep(Remembered **remembered, int slot, uint64_t since, const Variant *value);

/* Borrowed; NULL if there is none, it is out of date, or this is not the main thread. */
const Variant *steady_recall(Remembered *const *remembered, int slot);

void steady_free(Remembered **remembered);

#endif
