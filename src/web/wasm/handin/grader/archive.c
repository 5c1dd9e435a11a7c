/* The lab's side of base/archive.h. It is only ever given the zip that `submit`
 * has just made, and it refuses any other kind. A File's place is its offset. */
#include "base/archive.h"

#include "base/file.h"
#include "web/wasm/handin/grader/stored_zip.h"

#include <stdio.h>

/* Returns false at the end of the files, or at one that is not stored. */
static bool read_header(Pool *pool, FILE *zip, ZipLocal *header,
                        const char **name)
{
    if (fread(header, sizeof *header, 1, zip) != 1 ||
        header->mark != ZIP_LOCAL || header->facts.method != 0)
        return false;
    size_t length = header->facts.name_length;
    char *text = pool_alloc(pool, length + 1, 1);
    *name = text;
    return fread(text, 1, length, zip) == length &&
           fseek(zip, header->facts.extra_length, SEEK_CUR) == 0;
}

Status files_list_archive(Pool *pool, const char *archive, const char *shown,
                          const char *prefix, Allowance *allowance,
                          Files *files, Error *error)
{
    FILE *zip = fopen(archive, "rb");
    if (!zip)
        return error_system(error, "read", shown);
    ZipLocal header = {0};
    for (const char *name; read_header(pool, zip, &header, &name);) {
        File file = {pool_format(pool, "%s%s", prefix, name),
                     .size = header.facts.size, .place = (int)ftell(zip)};
        allowance->entries++;
        allowance->bytes += file.size;
        if (allowance->with_litter || !name_is_litter(name))
            POOL_PUSH(pool, files->items, files->count, file);
        fseek(zip, (long)file.size, SEEK_CUR);
    }
    fclose(zip);
    return header.mark == ZIP_CENTRAL
               ? STATUS_OK
               : error_set(error, STATUS_BAD_INPUT,
                           "%s is not a zip that the lab made", shown);
}

static Status fetch(Pool *pool, FILE *zip, const char *scratch, File *file,
                    Error *error)
{
    static unsigned serial;
    size_t size = (size_t)file->size;
    Pool reading = {0};
    char *data = pool_alloc(&reading, size + 1, 1);
    file->path = pool_format(pool, "%s/%u", scratch, serial++);
    Status status = STATUS_OK;
    if (fseek(zip, file->place, SEEK_SET) || fread(data, 1, size, zip) != size)
        status = error_system(error, "unpack", file->name);
    else
        status = file_write(file->path, (Bytes){data, size}, error);
    pool_free(&reading);
    return status;
}

Status files_fetch(Pool *pool, const char *archive, const char *scratch,
                   File *files, int count, Error *error)
{
    FILE *zip = fopen(archive, "rb");
    if (!zip)
        return error_system(error, "read", archive);
    Status status = STATUS_OK;
    for (File *f = files; f < files + count && status == STATUS_OK; f++)
        if (!f->path && !f->refusal)
            status = fetch(pool, zip, scratch, f, error);
    fclose(zip);
    return status;
}
