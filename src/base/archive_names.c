/* The part of archive.h that reads no archive. */
#include "base/archive.h"

#include "base/text.h"

#include <assert.h>
#include <string.h>

size_t archive_ending(const char *name)
{
    static const char *const endings[] = {
        ".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".7z"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(name, endings[i]))
            return strlen(endings[i]);
    return 0;
}

bool name_is_litter(const char *name)
{
    static const char *const litter[] = {"__MACOSX", "Thumbs.db",
                                         "desktop.ini"};
    for (const char *part = name; *part; part += *part == '/') {
        size_t length = strcspn(part, "/");
        if (part[0] == '.')
            return true;
        for (int i = 0; i < COUNT_OF(litter); i++)
            if (length == strlen(litter[i]) &&
                text_starts_with(part, litter[i]))
                return true;
        part += length;
    }
    return false;
}

Status file_refuse(const File *file, Error *error)
{
    assert(file->refusal);
    return error_set(error, STATUS_BAD_INPUT, "%s %s", file->name,
                     file->refusal);
}
