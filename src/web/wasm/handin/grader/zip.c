/* The lab's side of base/zip.h. */
#include "base/zip.h"

#include "base/file.h"
#include "base/scratch.h"
#include "web/wasm/handin/grader/stored_zip.h"

#include <assert.h>
#include <string.h>
#include <time.h>

enum {
    VERSION = 20,
    ON_UNIX = 3 << 8,
    NAMES_IN_UTF8 = 1 << 11
};

static uint32_t crc_of(Bytes bytes)
{
    uint32_t table[256], crc = UINT32_MAX;
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xedb88320 : 0);
    }
    for (size_t i = 0; i < bytes.size; i++)
        crc = crc >> 8 ^ table[(crc ^ (uint8_t)bytes.data[i]) & 255];
    return ~crc;
}

static ZipFacts describe(const char *name, Bytes bytes)
{
    const struct tm *now = localtime(&(time_t){time(NULL)});
    return (ZipFacts){VERSION,
                      NAMES_IN_UTF8,
                      .time = (uint16_t)(now->tm_hour << 11 | now->tm_min << 5 |
                                         now->tm_sec / 2),
                      .date = (uint16_t)((now->tm_year - 80) << 9 |
                                         (now->tm_mon + 1) << 5 | now->tm_mday),
                      .crc = crc_of(bytes),
                      .packed_size = (uint32_t)bytes.size,
                      .size = (uint32_t)bytes.size,
                      .name_length = (uint16_t)strlen(name)};
}

static Status add(Pool *pool, FILE *zip, const char *name,
                  const ZipEntry *entry, ZipCentral *central, Error *error)
{
    Bytes bytes = bytes_of_text(entry->path ? "" : entry->text);
    if (entry->path)
        TRY(file_read(pool, entry->path, FILE_LIMIT, &bytes, error));
    uint32_t mode = entry->executable ? 0100755 : 0100644;
    *central =
        (ZipCentral){ZIP_CENTRAL, ON_UNIX | VERSION, describe(name, bytes),
                     .attributes = mode << 16, .offset = (uint32_t)ftell(zip)};
    fwrite(&(ZipLocal){ZIP_LOCAL, central->facts}, sizeof(ZipLocal), 1, zip);
    fputs(name, zip);
    fwrite(bytes.data, 1, bytes.size, zip);
    return STATUS_OK;
}

static Status write_all(Pool *pool, FILE *zip, const char *top,
                        const ZipEntry *entries, int count, Error *error)
{
    ZipCentral *central = POOL_NEW(pool, ZipCentral, count);
    const char **names = POOL_NEW(pool, const char *, count);
    for (int i = 0; i < count; i++) {
        Pool reading = {0};
        names[i] = top ? pool_format(pool, "%s/%s", top, entries[i].name)
                       : entries[i].name;
        Status status =
            add(&reading, zip, names[i], &entries[i], &central[i], error);
        pool_free(&reading);
        TRY(status);
    }
    ZipEnd end = {ZIP_END, .count_here = (uint16_t)count,
                  .count = (uint16_t)count, .offset = (uint32_t)ftell(zip)};
    for (int i = 0; i < count; i++) {
        fwrite(&central[i], sizeof *central, 1, zip);
        fputs(names[i], zip);
    }
    end.size = (uint32_t)ftell(zip) - end.offset;
    fwrite(&end, sizeof end, 1, zip);
    return ferror(zip) ? error_system(error, "write", "the zip") : STATUS_OK;
}

Status zip_write(Pool *pool, const char *path, const char *top,
                 const ZipEntry *entries, int count, Error *error)
{
    assert(count >= 0 && count < UINT16_MAX);
    Draft draft;
    TRY(draft_open(pool, path, &draft, error));
    Status status = write_all(pool, draft.file, top, entries, count, error);
    if (status == STATUS_OK)
        return draft_commit(&draft, error);
    draft_abandon(&draft);
    return status;
}
