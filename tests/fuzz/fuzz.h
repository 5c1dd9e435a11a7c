/* What the fuzz targets share. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "core/status.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size); /* NOLINT */

static inline void insist(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "broken: %s\n", what);
    abort();
}

/* Returns the path of a file with these bytes, which lasts until the next call
 * and leaves nothing behind. */
static inline const char *as_file(const void *data, size_t size)
{
    static FILE *file;
    static char path[32];
    file = file ? file : tmpfile();
    insist(file && ftruncate(fileno(file), (off_t)size) == 0 &&
               pwrite(fileno(file), data, size, 0) == (ssize_t)size,
           "the scratch file");
    snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(file));
    return path;
}

/* A parser either succeeds, or blames its input and names the file. A
 * refusal that is about no one place is checked with an empty `path`. */
static inline bool accepted(Status status, const Error *error, const char *path)
{
    insist(status == STATUS_OK ||
               (status == STATUS_BAD_INPUT && strstr(error->message, path)),
           error->message);
    return status == STATUS_OK;
}

#endif
