#include "grader/toolchain.h"

#include "grader/cache.h"
#include "io/folder.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

extern char **environ;

/* Not position-independent, since AddressSanitizer can hang at start-up where
 * the kernel spreads such programs too widely. */
static const char flags[] =
    "-std=c11 -D_XOPEN_SOURCE=700 -g -O1 -fno-omit-frame-pointer -fno-pie "
    "-fsanitize=address,undefined -fno-sanitize-recover=all "
    "-Wall -Wextra -Wno-unused-parameter -Werror=implicit-function-declaration "
    "-Wmissing-prototypes -Werror=return-type "
    "-Werror=incompatible-pointer-types -Isrc";

static const char system_path[] = "PATH=/usr/bin:/bin";

static const char *fresh_path(Pool *pool, const char *folder)
{
    static atomic_uint serial;
    return pool_format(pool, "%s/%u", folder, serial++);
}

/* A confined tool gets none of our environment, which may hold secrets. */
static Status run_tool(Pool *pool, const Toolchain *tools, const Cell *cell,
                       const Words *argv, Outcome *outcome, Error *error)
{
    Words environment = {0};
    if (cell && cell->kind != CONFINE_NONE)
        words_add(pool, &environment, system_path);
    else
        words_add_all(pool, &environment, tools->environment.words);
    words_add(pool, &environment, "LC_ALL=C");
    words_add(
        pool, &environment,
        pool_format(pool, "TMPDIR=%s", cell ? cell->writable : tools->scratch));
    Command command = {.argv = argv->words,
                       .environment = environment.words,
                       .folder = tools->course->folder,
                       .cell = cell,
                       .cpu_seconds = 30,
                       .wall_seconds = 120};
    return process_run(pool, &command, outcome, error);
}

static Status start_command(Pool *pool, const char *text, Words *argv,
                            Error *error)
{
    words_add_split(pool, argv, text);
    const char *path = argv->count ? process_find(pool, argv->words[0]) : NULL;
    if (!path)
        return error_set(error, STATUS_SYSTEM,
                         "cannot find '%s'; 'make setup' installs it",
                         argv->count ? argv->words[0] : text);
    char here[PATH_MAX];
    argv->words[0] = *path != '/' && realpath(".", here)
                         ? pool_format(pool, "%s/%s", here, path)
                         : path;
    return STATUS_OK;
}

/* Runs a command that describes the tools, and adds its answer to their digest
 * and to `answer`. */
static Status ask(Pool *pool, Toolchain *tools, const char *question,
                  Words *answer, Error *error)
{
    Words argv = {0};
    Outcome outcome;
    TRY(start_command(pool, question, &argv, error));
    TRY(run_tool(pool, tools, NULL, &argv, &outcome, error));
    TRY(outcome_require(&outcome, pool_format(pool, "'%s'", question), error));
    words_add_split(pool, answer, outcome.output);
    tools->digest = digest_with(pool, tools->digest, outcome.output);
    return STATUS_OK;
}

Status digest_with_headers(Pool *pool, const char **digest,
                           const Course *course, const char *folder,
                           Error *error)
{
    folder = course_path(pool, course, folder);
    for (const char **name = folder_list(pool, folder, ".h"); *name; name++) {
        *digest = digest_with(pool, *digest, *name);
        TRY(digest_with_file(pool, digest,
                             pool_format(pool, "%s/%s", folder, *name), error));
    }
    return STATUS_OK;
}

Status toolchain_cell(Pool *pool, const Toolchain *tools, Cell *cell,
                      Error *error)
{
    return cell_make(tools->confinement, fresh_path(pool, tools->scratch), cell,
                     error);
}

Status toolchain_compile(Pool *pool, const Toolchain *tools, const Cell *cell,
                         const char *source, const char *object,
                         Outcome *outcome, Error *error)
{
    Words argv = {0};
    words_add_all(pool, &argv, tools->compiler.words);
    words_add_all(pool, &argv,
                  (const char *[]){"-c", "-o", object, source, NULL});
    return run_tool(pool, tools, cell, &argv, outcome, error);
}

Status toolchain_object(Pool *pool, const Toolchain *tools, const Unit *unit,
                        Blob *object, Error *error)
{
    if (cache_fetch(pool, tools->cache, unit->digest, object))
        return STATUS_OK;
    const char *folder = pool_format(pool, "%s/ours", tools->scratch);
    const char *path = fresh_path(pool, folder);
    mkdir(folder, 0700);
    Outcome outcome;
    TRY(toolchain_compile(pool, tools, NULL, unit->path, path, &outcome,
                          error));
    /* What the compiler says of a hidden test or a solution quotes it. */
    if (!outcome_is_clean(&outcome) && (strstr(unit->path, "tests/hidden/") ||
                                        strstr(unit->path, "solutions/"))) {
        fputs(outcome.output, stderr);
        outcome.output[0] = '\0';
    }
    TRY(outcome_require(&outcome, pool_format(pool, "compiling %s", unit->path),
                        error));
    TRY(blob_read(pool, path, object, error));
    remove(path);
    cache_store(pool, tools->cache, unit->digest, *object);
    return STATUS_OK;
}

static Status place_objects(Pool *pool, const Toolchain *tools,
                            const Cell *cell, const Unit *units, int count,
                            Words *argv, Error *error)
{
    for (int i = 0; i < count; i++) {
        Blob object;
        const char *path = fresh_path(pool, cell->folder);
        TRY(toolchain_object(pool, tools, &units[i], &object, error));
        TRY(blob_write(path, object, error));
        words_add(pool, argv, path);
    }
    return STATUS_OK;
}

Status toolchain_link(Pool *pool, const Toolchain *tools, const Cell *cell,
                      const Words *objects, const Unit *units, int unit_count,
                      const char *program, Outcome *outcome, Error *error)
{
    Words argv = {0};
    words_add_all(pool, &argv, tools->compiler.words);
    words_add_all(pool, &argv,
                  (const char *[]){"-no-pie", "-o", program, NULL});
    words_add_all(pool, &argv, objects->words);
    TRY(place_objects(pool, tools, cell, units, unit_count, &argv, error));
    TRY(place_objects(pool, tools, cell, tools->harness,
                      COUNT_OF(tools->harness), &argv, error));
    words_add_all(pool, &argv, tools->libraries.words);
    return run_tool(pool, tools, cell, &argv, outcome, error);
}

/* A link would have us read, with our rights, a file that the test cannot. */
static char *read_verdict(Pool *pool, const char *path)
{
    struct stat facts;
    Blob blob;
    if (lstat(path, &facts) != 0 || !S_ISREG(facts.st_mode) ||
        facts.st_size > 1 << 16 ||
        blob_read(pool, path, &blob, &(Error){0}) != STATUS_OK)
        return NULL;
    return pool_format(pool, "%s", blob.data);
}

/* The environment is made afresh, since CK_RUN_CASE, ASAN_OPTIONS and their
 * kin would change the results. The slow unwinder is the one that can see
 * through GSL to the student's line. */
Status toolchain_test(Pool *pool, const Toolchain *tools, const Cell *cell,
                      const char *program, const char *test, Outcome *outcome,
                      char **verdict, Error *error)
{
    Cell room;
    TRY(cell_narrow(cell, fresh_path(pool, cell->folder), &room, error));
    const char *path = pool_format(pool, "%s/verdict", room.writable);
    const char *argv[] = {pool_format(pool, "%s/%s", cell->folder, program),
                          test, path, NULL};
    const char *environment[] = {
        pool_format(pool,
                    "ASAN_OPTIONS=detect_leaks=%d:leak_check_at_exit=0:"
                    "fast_unwind_on_malloc=0:handle_abort=1:print_legend=0:"
                    "quarantine_size_mb=64:max_allocation_size_mb=%d",
                    tools->finds_leaks, MEMORY_MEGABYTES),
        "UBSAN_OPTIONS=print_stacktrace=1", system_path,
        pool_format(pool, "TEMP=%s", room.writable), NULL};
    Command command = {.argv = argv,
                       .environment = environment,
                       .cell = &room,
                       .cpu_seconds = TEST_CPU_SECONDS,
                       .wall_seconds = TEST_WALL_SECONDS};
    Status status = process_run(pool, &command, outcome, error);
    *verdict = status == STATUS_OK && outcome_is_clean(outcome)
                   ? read_verdict(pool, path)
                   : NULL;
    folder_remove(room.writable);
    return status;
}

static bool anyone_can_reach(Pool *pool, const char *folder)
{
    char *path = pool_format(pool, "%s", folder);
    struct stat facts;
    for (char *slash; (slash = strrchr(path, '/')); *slash = '\0')
        if (stat(path, &facts) != 0 || !(facts.st_mode & S_IXOTH))
            return false;
    return true;
}

/* Another user must be able to reach a cell in it, but not to list them. */
static Status make_scratch(Pool *pool, Toolchain *tools, bool shared,
                           Error *error)
{
    const char *base = getenv("TMPDIR");
    char absolute[PATH_MAX];
    if (!base || !realpath(base, absolute) ||
        (shared && !anyone_can_reach(pool, absolute)))
        snprintf(absolute, sizeof absolute, "/tmp");
    tools->scratch =
        mkdtemp(pool_format(pool, "%s/motionlab-XXXXXX", absolute));
    if (!tools->scratch || chmod(tools->scratch, 0711) != 0)
        return error_system(error, "make a scratch folder in", absolute);
    return STATUS_OK;
}

/* Where it can, the compiler fills each new variable with a huge number, so that
 * one that is never set cannot pass by happening to hold zero. */
static void poison_variables(Pool *pool, Toolchain *tools, const char *cc)
{
    const char *flag = "-ftrivial-auto-var-init=pattern";
    if (ask(pool, tools,
            pool_format(pool, "%s %s -fsyntax-only -x c /dev/null", cc, flag),
            &(Words){0}, &(Error){0}) == STATUS_OK)
        words_add(pool, &tools->compiler, flag);
}

static Status find_tools(Pool *pool, Toolchain *tools, Error *error)
{
    for (char **setting = environ; *setting; setting++)
        if (strncmp(*setting, "LC_ALL=", 7) != 0 &&
            strncmp(*setting, "TMPDIR=", 7) != 0)
            words_add(pool, &tools->environment, *setting);
    const char *named = getenv("CC"), *cc = named && *named ? named : "cc";
    tools->digest = digest_with(pool, flags, cc);
    TRY(start_command(pool, cc, &tools->compiler, error));
    words_add_split(pool, &tools->compiler, flags);
    poison_variables(pool, tools, cc);
    TRY(ask(pool, tools, pool_format(pool, "%s --version", cc), &(Words){0},
            error));
    TRY(ask(pool, tools, "pkg-config --modversion check gsl", &(Words){0},
            error));
    TRY(ask(pool, tools, "pkg-config --cflags check gsl", &tools->compiler,
            error));
    /* Linking is the largest cost of grading, and gold more than halves it. */
    if (path_is_file("/usr/bin/ld.gold"))
        words_add(pool, &tools->libraries, "-fuse-ld=gold");
    return ask(pool, tools, "pkg-config --libs check gsl", &tools->libraries,
               error);
}

static Status list_harness(Pool *pool, Toolchain *tools, Error *error)
{
    static const char *const paths[COUNT_OF(tools->harness)] = {
        "src/grader/suite.c", "src/core/status.c", "src/core/pool.c"};
    const Course *course = tools->course;
    TRY(digest_with_headers(pool, &tools->digest, course, "src/core", error));
    TRY(digest_with_headers(pool, &tools->digest, course, "src/grader", error));
    for (int i = 0; i < COUNT_OF(paths); i++) {
        tools->harness[i] = (Unit){paths[i], tools->digest};
        TRY(digest_with_file(pool, &tools->harness[i].digest,
                             course_path(pool, course, paths[i]), error));
    }
    return STATUS_OK;
}

Status toolchain_open(Pool *pool, const Course *course, Confinement confinement,
                      Toolchain *tools, Error *error)
{
    *tools = (Toolchain){.course = course};
    TRY(make_scratch(pool, tools, confinement != CONFINE_NONE && geteuid() == 0,
                     error));
    tools->cache = cache_open(pool, tools->scratch);
    TRY(find_tools(pool, tools, error));
    return list_harness(pool, tools, error);
}

void toolchain_close(const Toolchain *tools)
{
    if (tools->scratch)
        folder_remove(tools->scratch);
}
