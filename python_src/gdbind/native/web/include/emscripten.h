/* Stands in for Emscripten's header. A side module can install JavaScript only through eval(),
 * which a page's security policy may forbid, and CPython wants it only to name the browser. */
#include <emscripten/version.h>

#define EM_JS(result, name, parameters, ...) \
    static result name parameters { return 0; }
