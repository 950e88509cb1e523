/* Gives each thread the module's thread-local variables. Only the threaded module has this. */
#include <stdlib.h>

void __wasm_init_tls(void *memory);

/* Emscripten calls it as a thread starts. A worker runs its threads one after another, and keeps
 * the last one's block, so there is one block for each worker. */
__attribute__((export_name("_emscripten_tls_init"))) void *start_thread(void) {
    void *block = __builtin_wasm_tls_base();
    if (!block) {
        block = malloc(__builtin_wasm_tls_size());
    }
    __wasm_init_tls(block);
    return block;
}
