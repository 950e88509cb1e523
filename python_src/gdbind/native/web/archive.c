/* Godot's exporter takes every file that a web extension lists for a library, so the archive of
 * bytecode travels inside the module. */
#include <stdio.h>
#include <sys/stat.h>

#include "bridge_api.h"

#define FOLDER "/gdbind"

static const unsigned char archive[] = {
#embed GDBIND_ARCHIVE
};

const RuntimePaths *gdbind_unpack(void) {
    static const RuntimePaths paths = {FOLDER, FOLDER "/" GDBIND_ARCHIVE};
    mkdir(FOLDER, 0777);
    FILE *file = fopen(paths.archive, "wb");
    if (!file) {
        return NULL;
    }
    bool written = fwrite(archive, sizeof archive, 1, file) == 1;
    return fclose(file) == 0 && written ? &paths : NULL;
}
