#include "grader/engine/places.h"

#include "base/text.h"
#include "grader/engine/explain.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_PLACES = 20,
    LONGEST_MESSAGE = 300 /* characters */
};

static const char *format_place(Pool *pool, long line, long column,
                                const char *kind, const char *message)
{
    char *text = text_one_line(pool, message);
    if (g_utf8_strlen(text, -1) > LONGEST_MESSAGE)
        *g_utf8_offset_to_pointer(text, LONGEST_MESSAGE) = '\0';
    return pool_format(pool, "%ld %ld %s %s\n", line, column, kind, text);
}

/* Reads "LINE:COLUMN: error: MESSAGE", and gives "" for anything else. */
static const char *read_remark(Pool *pool, char *remark)
{
    long line = strtol(remark, &remark, 10);
    long column = *remark == ':' ? strtol(remark + 1, &remark, 10) : 0;
    const char *kind =
        text_match(pool, remark, "^:? (?:fatal )?(error|warning): ");
    if (line < 1 || !kind || explain_is_conversion(remark))
        return "";
    return format_place(pool, line, column, kind,
                        strstr(remark, kind) + strlen(kind) + strlen(": "));
}

const char *places_of_compiler(Pool *pool, const char *source,
                               const char *output)
{
    const char *opening = pool_format(pool, "%s:", source), *places = "";
    char *rest = pool_format(pool, "%s", output);
    int count = 0;
    for (char *line; count < MOST_PLACES && (line = text_next_line(&rest));) {
        if (!g_str_has_prefix(line, opening))
            continue;
        const char *place = read_remark(pool, line + strlen(opening));
        count += *place != '\0';
        places = pool_format(pool, "%s%s", places, place);
    }
    return places;
}

const char *places_of_test(Pool *pool, const char *source, const char *output,
                           const char *kind, const char *message)
{
    long line = explain_line(pool, source, output);
    return line ? format_place(pool, line, 0, kind, message) : "";
}

json_t *places_json(const char *places, const char *file)
{
    Pool pool = {0};
    json_t *list = json_array();
    char *rest = pool_format(&pool, "%s", places);
    for (char *place; (place = text_next_line(&rest)) && *place;) {
        int line = (int)strtol(place, &place, 10);
        int column = (int)strtol(place, &place, 10);
        const char *kind = place + 1;
        size_t length = strcspn(kind, " ");
        json_array_append_new(
            list, json_pack("{s:s, s:i, s:i, s:s%, s:s}", "file",
                            text_one_line(&pool, file), "line", line, "column",
                            column, "kind", kind, length, "message",
                            kind + length + (kind[length] != '\0')));
    }
    pool_free(&pool);
    return list;
}
