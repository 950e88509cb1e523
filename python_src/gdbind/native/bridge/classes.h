/* Enters what Python declares into the engine's ClassDB. See _native.pyi for the arguments. */
#ifndef GDBIND_CLASSES_H
#define GDBIND_CLASSES_H

#include "interpreter.h"

PyObject *add_class(PyObject *module, PyObject *arguments);

/* These add to the class that was added last. */
PyObject *add_hook(PyObject *module, PyObject *arguments);
PyObject *add_method(PyObject *module, PyObject *arguments);
PyObject *add_property(PyObject *module, PyObject *arguments);
PyObject *add_group(PyObject *module, PyObject *arguments);
PyObject *add_signal(PyObject *module, PyObject *arguments);

void classes_unregister(void);

#endif
