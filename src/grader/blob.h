/* Whole files as bytes, and digests of them. */
#ifndef GRADER_BLOB_H
#define GRADER_BLOB_H

#include "core/pool.h"

typedef struct {
    const char *data; /* followed by a zero byte */
    size_t size;
} Blob;

Blob blob_of_text(const char *text);

/* Reads a regular file of at most 64 MB. A student's code may have put a pipe
 * in its place, so this never waits. */
Status blob_read(Pool *pool, const char *path, Blob *blob, Error *error);

/* The file appears whole or not at all, and everyone may read it. */
Status blob_write(const char *path, Blob blob, Error *error);

/* The SHA-256 of the bytes, in hexadecimal. */
const char *blob_digest(Pool *pool, Blob blob);

/* Extends a digest with more text, or with a file's bytes. */
const char *digest_with(Pool *pool, const char *digest, const char *text);
Status digest_with_file(Pool *pool, const char **digest, const char *path,
                        Error *error);

#endif
