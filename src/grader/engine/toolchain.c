/* The part of the toolchain that is the same wherever tests are run. */
#include "grader/engine/toolchain.h"

#include "base/os/os.h"
#include "grader/engine/cache.h"
#include "grader/engine/toolchain_side.h"

#include <assert.h>
#include <glib/gstdio.h>
#include <stdatomic.h>
#include <string.h>

const char *toolchain_fresh_name(Pool *pool)
{
    static atomic_uint serial;
    return pool_format(pool, "%u", serial++);
}

const char *toolchain_fresh_path(Pool *pool, const char *folder)
{
    return pool_format(pool, "%s/%s", folder, toolchain_fresh_name(pool));
}

Status digest_with_headers(Pool *pool, const char **digest,
                           const Course *course, const char *folder,
                           Error *error)
{
    for (const char **file = course_files(pool, course, folder, ".h"); *file;
         file++) {
        *digest = digest_with(pool, *digest, *file);
        TRY(digest_with_file(pool, digest, course_path(pool, course, *file),
                             error));
    }
    return STATUS_OK;
}

Status units_add(Pool *pool, Units *units, const Course *course,
                 const char *path, const char *digest, Error *error)
{
    for (int i = 0; i < units->count; i++)
        if (strcmp(units->items[i].path, path) == 0)
            return STATUS_OK;
    Unit unit = {path, digest_with(pool, digest, path)};
    TRY(digest_with_file(pool, &unit.digest, course_path(pool, course, path),
                         error));
    POOL_PUSH(pool, units->items, units->count, unit);
    return STATUS_OK;
}

const char *units_digest(Pool *pool, const Units *units, const char *digest)
{
    for (int i = 0; i < units->count; i++)
        digest = digest_with(pool, digest, units->items[i].digest);
    return digest;
}

Status toolchain_cell(Pool *pool, const Toolchain *tools, Cell *cell,
                      Error *error)
{
    assert(tools->folder);
    *cell =
        (Cell){tools->confinement, toolchain_fresh_path(pool, tools->folder),
               tools->library_folders.items};
    return cell_make(cell, error);
}

/* Another user must be able to reach a cell in it, but not to list them. */
static Status make_folder(Pool *pool, Toolchain *tools, Confinement confinement,
                          Error *error)
{
    TRY(scratch_open(pool, confine_place(pool, confinement), &tools->scratch,
                     error));
    tools->folder = os_real_path(pool, tools->scratch.path);
    return tools->folder && g_chmod(tools->folder, 0711) == 0
               ? STATUS_OK
               : error_system(error, "write in", tools->scratch.path);
}

/* A bundle of the first release has its harness one folder up. */
static Status list_harness(Pool *pool, Toolchain *tools, Error *error)
{
    static const char *const folders[] = {"src/grader", "src/grader/harness"};
    const Course *course = tools->course;
    Strings files = {0};
    TRY(digest_with_headers(pool, &tools->digest, course, "src/core", error));
    for (int i = 0; i < COUNT_OF(folders); i++) {
        TRY(digest_with_headers(pool, &tools->digest, course, folders[i],
                                error));
        strings_add_all(pool, &files,
                        course_files(pool, course, folders[i], ".c"));
    }
    STRINGS_ADD(pool, &files, "src/core/status.c", "src/core/pool.c");
    for (const char **file = files.items; *file; file++)
        TRY(units_add(pool, &tools->harness, course, *file, tools->digest,
                      error));
    return STATUS_OK;
}

Status toolchain_open(Pool *pool, const Course *course, Confinement confinement,
                      bool sanitized, Toolchain *tools, Error *error)
{
    *tools = (Toolchain){.course = course, .sanitized = sanitized};
    TRY(make_folder(pool, tools, confinement, error));
    tools->cache = cache_open(pool, tools->folder);
    TRY(toolchain_find(pool, tools, error));
    return list_harness(pool, tools, error);
}

void toolchain_close(Toolchain *tools)
{
    scratch_close(&tools->scratch);
}
