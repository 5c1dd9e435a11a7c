/* The lab's point files come from the page, in place of io/load.c's disk. */
#include "io/points.h"
#include "web/wasm/session.h"

/* Returns the size of a file beside the scene, or -1 if there is none. With
 * somewhere to put them, it copies the bytes. Text comes as text_take gives it. */
EM_IMPORT(page_file) int page_file(const char *name, char *bytes);

/* clang-format off */
EM_JS(int, page_file, (const char *name, char *bytes), {
    return Module["page"]["file"](name, bytes);
})
/* clang-format on */

static Status read_points(Pool *pool, Points *points, Error *error)
{
    const char *name = points->path;
    TRY(points_check_name(name, error));
    int size = page_file(name, NULL);
    if (size < 0)
        return error_set(error, STATUS_BAD_INPUT,
                         "there is no file %s beside the scene", name);
    Pool scratch = {0};
    char *data = POOL_NEW(&scratch, char, size + 1);
    page_file(name, data);
    Status status = points_parse(pool, name, data, (size_t)size, points, error);
    pool_free(&scratch);
    return status;
}

Status session_load_points(Settings *settings, const Section *section,
                           const KeySpec *key, Error *error)
{
    Points *points = (Points *)((char *)section->values + key->offset);
    Error cause = {0};
    if (read_points(&settings->pool, points, &cause) == STATUS_OK)
        return STATUS_OK;
    return settings_reject(settings, section, key->name, error, "%s",
                           cause.message);
}
