/* The C library's realpath follows links a name at a time, which knows nothing of drives or letter case. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "tools/wasm/host.h"

/* Returns a negated errno value on failure. */
FROM_HOST int duovue_realpath(const char *path, char real[PATH_MAX]);

char *realpath(const char *restrict name, char *restrict resolved) {
    char real[PATH_MAX];
    int outcome = duovue_realpath(name, real);
    if (outcome >= 0) return resolved ? memcpy(resolved, real, (size_t)outcome) : strdup(real);
    errno = -outcome;
    return NULL;
}
