#ifndef GDBIND_MODULE_H
#define GDBIND_MODULE_H

#include "interpreter.h"

/* Makes gdbind._native importable. False with an exception set, on failure. */
bool module_install(void);

#endif
