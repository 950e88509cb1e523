#ifndef GDBIND_CALLABLE_H
#define GDBIND_CALLABLE_H

#include "interpreter.h"

/* gdbind._native.make_callable */
PyObject *make_callable(PyObject *module, PyObject *arguments);

#endif
