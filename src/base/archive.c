#include "base/archive.h"

#include "base/os/os.h"
#include "base/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <assert.h>
#include <ctype.h>
#include <glib/gstdio.h>
#include <stdatomic.h>
#include <string.h>

typedef struct {
    struct archive *archive;
    FILE *file;
} Reader;

static bool reader_open(Reader *reader, const char *path)
{
    struct archive *archive = reader->archive = archive_read_new();
    reader->file = g_fopen(path, "rb");
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_7zip(archive);
    /* By its directory alone, or half a zip would pass for a whole one. */
    archive_read_support_format_zip_seekable(archive);
    return reader->file && archive_read_open_fd(archive, fileno(reader->file),
                                                1 << 14) == ARCHIVE_OK;
}

static void reader_close(Reader *reader)
{
    archive_read_free(reader->archive);
    if (reader->file)
        fclose(reader->file);
}

static const char *reader_complaint(Pool *pool, const Reader *reader)
{
    const char *text = archive_error_string(reader->archive);
    return text_one_line(pool, text           ? text
                               : reader->file ? "it ends too soon"
                                              : "it cannot be opened");
}

/* Gives a name forward slashes, and drops its empty and "." parts. */
static char *tidy_name(Pool *pool, const char *raw, bool *escapes)
{
    char *name = text_one_line(pool, raw), *end = name;
    *escapes = name[0] == '/' || name[0] == '\\' ||
               (isalpha((unsigned char)name[0]) && name[1] == ':' &&
                (name[2] == '/' || name[2] == '\\'));
    if (*escapes)
        return name;
    for (const char *part = name; *part;) {
        size_t length = strcspn(part, "/\\");
        *escapes |= length == 2 && part[0] == '.' && part[1] == '.';
        if (length > 1 || (length == 1 && part[0] != '.')) {
            if (end > name)
                *end++ = '/';
            memmove(end, part, length);
            end += length;
        }
        part += length + (part[length] != '\0');
    }
    *end = '\0';
    return name;
}

static const char *refusal_of(struct archive_entry *entry, bool escapes)
{
    unsigned type = archive_entry_filetype(entry);
    if (escapes)
        return "has a path that leads out of the archive";
    if (type == AE_IFLNK || archive_entry_hardlink(entry))
        return "is a link";
    if (type != AE_IFREG && type != AE_IFDIR)
        return "is a device or a pipe";
    if (archive_entry_is_encrypted(entry))
        return "needs a password";
    return NULL;
}

static Status list_entry(Pool *pool, struct archive_entry *entry, int place,
                         const char *shown, const char *prefix,
                         Allowance *allowance, Files *files, Error *error)
{
    const char *raw = archive_entry_pathname(entry);
    int64_t size = archive_entry_size(entry);
    if (++allowance->entries > allowance->entry_limit)
        return error_set(error, STATUS_BAD_INPUT,
                         "%s has too many files; the limit is %d", shown,
                         allowance->entry_limit);
    if (size < 0 ||
        size > ((int64_t)allowance->megabyte_limit << 20) - allowance->bytes)
        return error_set(error, STATUS_BAD_INPUT,
                         "%s is too large unpacked; the limit is %d MB", shown,
                         allowance->megabyte_limit);
    allowance->bytes += size;
    if (raw && strlen(raw) > NAME_LIMIT)
        return error_set(error, STATUS_BAD_INPUT,
                         "%s has a name past the limit of %d bytes", shown,
                         NAME_LIMIT);

    bool escapes;
    const char *name = tidy_name(pool, raw ? raw : "unnamed", &escapes);
    const char *refusal = refusal_of(entry, escapes);
    if (escapes || (archive_entry_filetype(entry) != AE_IFDIR &&
                    (allowance->with_litter || !name_is_litter(name))))
        POOL_PUSH(pool, files->items, files->count,
                  (File){.name = pool_format(pool, "%s%s", prefix, name),
                         .refusal = refusal,
                         .escapes = escapes,
                         .size = size,
                         .place = place});
    return STATUS_OK;
}

Status files_list_archive(Pool *pool, const char *archive, const char *shown,
                          const char *prefix, Allowance *allowance,
                          Files *files, Error *error)
{
    assert(allowance->entry_limit > 0 && allowance->megabyte_limit > 0);
    Reader reader;
    Status status = STATUS_OK;
    int code = reader_open(&reader, archive) ? ARCHIVE_OK : ARCHIVE_FATAL;
    for (int place = 0; status == STATUS_OK && code >= ARCHIVE_WARN; place++) {
        struct archive_entry *entry;
        code = archive_read_next_header(reader.archive, &entry);
        if (code == ARCHIVE_EOF)
            break;
        if (code >= ARCHIVE_WARN)
            status = list_entry(pool, entry, place, shown, prefix, allowance,
                                files, error);
    }
    allowance->exceeded = status != STATUS_OK;
    if (code < ARCHIVE_WARN)
        status = error_set(error, STATUS_BAD_INPUT,
                           "%s is damaged, or is not a zip, tar or 7z "
                           "archive (%s)",
                           shown, reader_complaint(pool, &reader));
    reader_close(&reader);
    return status;
}

/* Writes no more than the listing allowed for, whatever the data hold. */
static Status fetch_entry(Pool *pool, const Reader *reader, const char *scratch,
                          File *file, Error *error)
{
    static atomic_uint serial;
    char *path = pool_format(pool, "%s/%u", scratch, serial++), block[1 << 14];
    FILE *out = g_fopen(path, "wb");
    if (!out)
        return error_system(error, "write in", scratch);
    int64_t left = file->size;
    la_ssize_t got;
    bool written = true;
    while (written &&
           (got = archive_read_data(reader->archive, block, sizeof block)) >
               0 &&
           (left -= got) >= 0)
        written = fwrite(block, 1, (size_t)got, out) == (size_t)got;
    if (fclose(out) != 0 || !written)
        return error_system(error, "write in", scratch);
    if (got < 0 || left != 0)
        file->refusal = pool_format(pool, "is damaged (%s)",
                                    left < 0 ? "it is longer than it claims"
                                             : reader_complaint(pool, reader));
    else
        file->path = path;
    return STATUS_OK;
}

Status files_fetch(Pool *pool, const char *archive, const char *scratch,
                   File *files, int count, Error *error)
{
    assert(scratch && count >= 0);
    Reader reader;
    Status status = STATUS_OK;
    bool readable = reader_open(&reader, archive);
    int place = -1;
    for (File *f = files; f < files + count && status == STATUS_OK; f++) {
        if (f->path || f->refusal)
            continue;
        assert(f->place > place);
        for (struct archive_entry *entry; readable && place < f->place;
             place++) {
            int code = archive_read_next_header(reader.archive, &entry);
            readable = code == ARCHIVE_OK || code == ARCHIVE_WARN;
        }
        if (interrupt_pending())
            status = error_set(error, STATUS_SYSTEM, "interrupted");
        else if (readable)
            status = fetch_entry(pool, &reader, scratch, f, error);
        else
            f->refusal = pool_format(pool, "is damaged (%s)",
                                     reader_complaint(pool, &reader));
    }
    reader_close(&reader);
    return status;
}
