#define _GNU_SOURCE /* NOLINT: for mkostemp */
#include "grader/blob.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <nettle/version.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    BLOB_LIMIT = 64 << 20
};

Blob blob_of_text(const char *text)
{
    return (Blob){text, strlen(text)};
}

static bool read_all(Pool *pool, int file, Blob *blob)
{
    struct stat facts;
    if (fstat(file, &facts) != 0)
        return false;
    errno = S_ISREG(facts.st_mode) ? EFBIG : EINVAL;
    if (!S_ISREG(facts.st_mode) || facts.st_size > BLOB_LIMIT)
        return false;
    size_t size = 0, room = (size_t)facts.st_size;
    char *data = POOL_NEW(pool, char, room + 1);
    for (ssize_t got; (got = read(file, data + size, room - size));) {
        if (got < 0)
            return false;
        size += (size_t)got;
    }
    *blob = (Blob){data, size};
    return true;
}

Status blob_read(Pool *pool, const char *path, Blob *blob, Error *error)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return error_system(error, "read", path);
    Status status = read_all(pool, file, blob)
                        ? STATUS_OK
                        : error_system(error, "read", path);
    close(file);
    return status;
}

static bool write_all(int file, Blob blob)
{
    for (size_t done = 0; done < blob.size;) {
        ssize_t put = write(file, blob.data + done, blob.size - done);
        if (put < 0)
            return false;
        done += (size_t)put;
    }
    return fchmod(file, 0644) == 0;
}

Status blob_write(const char *path, Blob blob, Error *error)
{
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    int file = mkostemp(draft, O_CLOEXEC);
    if (file < 0)
        return error_system(error, "write", path);
    bool written = write_all(file, blob);
    if (close(file) == 0 && written && rename(draft, path) == 0)
        return STATUS_OK;
    error_record_system(error, "write", path);
    remove(draft);
    return STATUS_SYSTEM;
}

const char *blob_digest(Pool *pool, Blob blob)
{
    struct sha256_ctx context;
    uint8_t sum[SHA256_DIGEST_SIZE];
    sha256_init(&context);
    sha256_update(&context, blob.size, (const uint8_t *)blob.data);
#if NETTLE_VERSION_MAJOR < 4
    sha256_digest(&context, sizeof sum, sum);
#else
    sha256_digest(&context, sum);
#endif
    char *text = POOL_NEW(pool, char, 2 * sizeof sum + 1);
    base16_encode_update(text, sizeof sum, sum);
    return text;
}

const char *digest_with(Pool *pool, const char *digest, const char *text)
{
    return blob_digest(pool,
                       blob_of_text(pool_format(pool, "%s\n%s", digest, text)));
}

Status digest_with_file(Pool *pool, const char **digest, const char *path,
                        Error *error)
{
    Pool reading = {0};
    Blob blob;
    Status status = blob_read(&reading, path, &blob, error);
    if (status == STATUS_OK)
        *digest = digest_with(pool, *digest, blob_digest(&reading, blob));
    pool_free(&reading);
    return status;
}
