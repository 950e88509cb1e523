/* The life of the embedded interpreter, and the rule for entering it. */
#ifndef GDBIND_INTERPRETER_H
#define GDBIND_INTERPRETER_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdbool.h>

/*
 * Every entry from the engine checks this, then takes the GIL: the engine may call from any
 * thread, and may free an object after Python has stopped. The GIL is given up around each engine
 * call that can run scripts or take locks, since those may wait for a thread that wants it.
 */
extern bool python_running;

bool on_main_thread(void);

/* Logs the pending exception as one engine error, and clears it. */
void log_exception(void);

#endif
