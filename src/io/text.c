#include "io/text.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    char *data; /* with room for one more byte */
    size_t size;
} Bytes;

static Status read_bytes(Pool *pool, const char *path, size_t limit,
                         Bytes *bytes, Error *error)
{
    const size_t piece = 1 << 16;
    FILE *file = fopen(path, "rb");
    int failure = file ? 0 : errno;
    *bytes = (Bytes){POOL_NEW(pool, char, 1), 0};
    struct stat facts; /* a pipe has no size, and is cut off when it passes */
    if (file && fstat(fileno(file), &facts) == 0 &&
        (size_t)facts.st_size > limit)
        bytes->size = (size_t)facts.st_size;
    while (file && !failure && !feof(file) && bytes->size <= limit) {
        bytes->data = pool_grow(pool, bytes->data, bytes->size + piece + 1, 1);
        bytes->size += fread(bytes->data + bytes->size, 1, piece, file);
        failure = ferror(file) ? errno : 0;
    }
    if (file)
        fclose(file);
    if (failure)
        return error_set(error, STATUS_BAD_INPUT, "cannot read %s: %s", path,
                         strerror(failure));
    if (bytes->size > limit)
        return error_set(error, STATUS_BAD_INPUT,
                         "%s: the file is past the limit of %zu MB", path,
                         limit >> 20);
    return STATUS_OK;
}

static bool starts_with(const Bytes *bytes, const char *mark)
{
    return bytes->size >= strlen(mark) &&
           memcmp(bytes->data, mark, strlen(mark)) == 0;
}

static bool decode_utf16(Pool *pool, Bytes *bytes)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return false;
    size_t room = 2 * bytes->size;
    char *decoded = POOL_NEW(pool, char, room + 1), *end = decoded;
    size_t result = iconv(converter, &bytes->data, &bytes->size, &end, &room);
    iconv_close(converter);
    *bytes = (Bytes){decoded, (size_t)(end - decoded)};
    return result != (size_t)-1;
}

Status text_read(Pool *pool, const char *path, size_t limit, char **text,
                 Error *error)
{
    Bytes bytes;
    TRY(read_bytes(pool, path, limit, &bytes, error));
    if ((starts_with(&bytes, "\xff\xfe") || starts_with(&bytes, "\xfe\xff")) &&
        !decode_utf16(pool, &bytes))
        return error_set(error, STATUS_BAD_INPUT,
                         "%s: the file is damaged UTF-16; save it as UTF-8",
                         path);

    char *out = *text = bytes.data;
    int line = 1;
    bytes.data[bytes.size] = '\0';
    for (size_t i = starts_with(&bytes, "\xef\xbb\xbf") ? 3 : 0; i < bytes.size;
         i++) {
        char c = bytes.data[i];
        if (c == '\0')
            return error_set(error, STATUS_BAD_INPUT,
                             "%s:%d: a zero byte; this is not UTF-8 text", path,
                             line);
        if (c == '\r' && bytes.data[i + 1] == '\n')
            continue;
        if (c == '\r')
            c = '\n';
        if (c == '\xc2' && bytes.data[i + 1] == '\xa0') {
            c = ' '; /* a no-break space, pasted from a PDF or a web page */
            i++;
        }
        line += c == '\n';
        *out++ = c;
    }
    *out = '\0';
    return STATUS_OK;
}

char *text_next_line(char **rest)
{
    char *line = *rest;
    if (*line == '\0')
        return NULL;
    *rest += strcspn(line, "\n");
    if (**rest == '\n')
        *(*rest)++ = '\0';
    return line;
}

char *text_trim(char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    return text;
}
