#include "grader/plain.h"

#include "io/folder.h"

#include <stdint.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* Returns the length of the character at `text`, or 0 if it is not UTF-8. */
static int decode(const unsigned char *text, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = text[0];
    if (*code < 0x80)
        return 1;
    if (*code < 0xc0 || *code > 0xf4)
        return 0;
    int length = *code < 0xe0 ? 2 : *code < 0xf0 ? 3 : 4;
    *code &= 0x7fu >> length;
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (text[i] & 0x3f);
    }
    bool surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code < least[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

static bool is_control(uint32_t code)
{
    return (code < ' ' && code != '\n' && code != '\t') ||
           (code >= 0x7f && code < 0xa0) ||
           (code >= 0x202a && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xfffe ||
           code == 0xffff;
}

/* What Windows means by the bytes from 0x91 to 0x97, which its spreadsheets
 * put into comments. The rest of its letters are Latin-1's. */
static const char *const punctuation[] = {"'", "'", "\"", "\"", "*", "-", "--"};

char *plain_text(Pool *pool, const char *text)
{
    char *plain = POOL_NEW(pool, char, 2 * strlen(text) + 1), *end = plain;
    for (const unsigned char *c = (const unsigned char *)text; *c;) {
        uint32_t code;
        int length = decode(c, &code);
        if (length == 0 && *c >= 0x91 && *c <= 0x97) {
            end = stpcpy(end, punctuation[*c - 0x91]);
        } else if (is_control(length ? code : *c)) {
            *end++ = '?';
        } else if (length == 0) {
            *end++ = (char)(0xc0 | *c >> 6);
            *end++ = (char)(0x80 | (*c & 0x3f));
        } else {
            memcpy(end, c, (size_t)length);
            end += length;
        }
        c += length ? length : 1;
    }
    return plain;
}

char *plain_line(Pool *pool, const char *text)
{
    char *line = plain_text(pool, text);
    for (char *c = line; (c = strpbrk(c, "\t\n"));)
        *c = ' ';
    return line;
}

bool starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

bool ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text), wanted = strlen(ending);
    return length >= wanted && strcasecmp(text + length - wanted, ending) == 0;
}

Status draft_open(Pool *pool, const char *path, Draft *draft, Error *error)
{
    const char *base = path_base(path);
    const char *folder = pool_format(pool, "%.*s", (int)(base - path), path);
    char host[64] = ""; /* a cluster's machines may share the folder */
    gethostname(host, sizeof host - 1);
    if (*folder)
        TRY(folder_make(folder, error));
    draft->path = path;
    draft->temporary = pool_format(pool, "%s.%s.%s-%ld.part", folder, base,
                                   host, (long)getpid());
    draft->file = fopen(draft->temporary, "wbe");
    return draft->file ? STATUS_OK : error_system(error, "write", path);
}

Status draft_commit(Draft *draft, Error *error)
{
    bool whole = fflush(draft->file) == 0 && !ferror(draft->file);
    whole &= fclose(draft->file) == 0;
    if (whole && rename(draft->temporary, draft->path) == 0)
        return STATUS_OK;
    error_record_system(error, "write", draft->path);
    remove(draft->temporary);
    return STATUS_SYSTEM;
}

void draft_abandon(Draft *draft)
{
    fclose(draft->file);
    remove(draft->temporary);
}

Status draft_write(Pool *pool, const char *path, Blob blob, Error *error)
{
    Draft draft;
    TRY(draft_open(pool, path, &draft, error));
    fwrite(blob.data, 1, blob.size, draft.file);
    return draft_commit(&draft, error);
}
