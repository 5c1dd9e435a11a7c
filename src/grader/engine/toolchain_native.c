/* The toolchain's side for a desktop, where the compiler, the linker and each
 * test are processes. */
#include "base/folder.h"
#include "base/text.h"
#include "grader/engine/cache.h"
#include "grader/engine/flags.h"
#include "grader/engine/toolchain_side.h"

#include <assert.h>
#include <glib/gstdio.h>
#include <string.h>

/* On Linux suites are not position-independent, since AddressSanitizer can hang
 * at start-up where the kernel spreads such programs too widely. On Windows
 * they get as much stack as they would elsewhere. A Mac keeps line numbers in a
 * .dSYM folder, which clang makes only if it compiles something as it links. */
#if defined __linux__
#define COMPILE_FLAGS "-fno-pie "
#define LINK_FLAGS "-no-pie"
#elif defined _WIN32
#define COMPILE_FLAGS ""
#define LINK_FLAGS "-Wl,--stack,8388608"
#else
#define COMPILE_FLAGS "-D_DARWIN_C_SOURCE "
#define LINK_FLAGS "-xc", "/dev/null", "-xnone"
#endif

static const char sanitizers[] = "-fsanitize=address,undefined";
static const char plain_checks[] = PLAIN_CHECKS;
static const char flags[] = COMPILE_FLAGS SUITE_FLAGS;

/* Only what a program needs to start, since our environment may hold secrets,
 * and CK_RUN_CASE, ASAN_OPTIONS and their kin would change the results. */
static Strings bare_environment(Pool *pool)
{
    Strings environment = {0};
#ifdef _WIN32
    static const char *const kept[] = {"PATH"}; /* where DLLs are found */
#else
    static const char *const kept[] = {"LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
                                       "DYLD_FALLBACK_LIBRARY_PATH"};
    strings_add(pool, &environment, "PATH=/usr/bin:/bin");
#endif
    for (int i = 0; i < COUNT_OF(kept); i++)
        if (g_getenv(kept[i]))
            strings_add(pool, &environment,
                        pool_format(pool, "%s=%s", kept[i], g_getenv(kept[i])));
    return environment;
}

/* The cc on the PATH may be ccache, which cannot start without a home. */
static GStrv confined_environment(Pool *pool, const Cell *cell)
{
    Strings environment = bare_environment(pool);
    STRINGS_ADD(pool, &environment, "CCACHE_DISABLE=1",
                pool_format(pool, "HOME=%s", cell->writable));
    return g_strdupv((char **)environment.items);
}

Status toolchain_run(Pool *pool, const Toolchain *tools, const Cell *cell,
                     const Strings *argv, Outcome *outcome, Error *error)
{
    g_auto(GStrv) environment = cell && cell->kind != CONFINE_NONE
                                    ? confined_environment(pool, cell)
                                    : g_get_environ();
    environment = g_environ_setenv(environment, "LC_ALL", "C", true);
    environment = g_environ_setenv(environment, "TMPDIR",
                                   cell ? cell->writable : tools->folder, true);
    Command command = {.argv = argv->items,
                       .environment = (const char **)environment,
                       .folder = tools->course->folder,
                       .cpu_seconds = 30,
                       .wall_seconds = 120};
    return cell ? cell_run(pool, cell, command, outcome, error)
                : process_run(pool, &command, outcome, error);
}

static Status start_command(Pool *pool, const char *text, Strings *argv,
                            Error *error)
{
    strings_add_split(pool, argv, text);
    if (argv->count == 0)
        strings_add(pool, argv, text);
    return process_find(pool, argv->items[0], &argv->items[0], error);
}

/* Runs a command that describes the tools, and adds its answer to their digest
 * and to `answer`. */
static Status ask(Pool *pool, Toolchain *tools, const char *question,
                  Strings *answer, Error *error)
{
    Strings argv = {0};
    Outcome outcome;
    TRY(start_command(pool, question, &argv, error));
    TRY(toolchain_run(pool, tools, NULL, &argv, &outcome, error));
    TRY(outcome_require(&outcome, pool_format(pool, "'%s'", question), error));
    strings_add_split(pool, answer, outcome.output);
    tools->digest = digest_with(pool, tools->digest, outcome.output);
    return STATUS_OK;
}

Status toolchain_compile(Pool *pool, const Toolchain *tools, const Cell *cell,
                         const char *source, const char *object,
                         Outcome *outcome, Error *error)
{
    assert(tools->compiler.count > 0);
    Strings argv = {0};
    strings_add_all(pool, &argv, tools->compiler.items);
    STRINGS_ADD(pool, &argv, tools->sanitized ? sanitizers : plain_checks, "-c",
                "-o", object, source);
    return toolchain_run(pool, tools, cell, &argv, outcome, error);
}

Status toolchain_object(Pool *pool, const Toolchain *tools, const Unit *unit,
                        Bytes *object, Error *error)
{
    if (cache_fetch(pool, tools->cache, unit->digest, object))
        return STATUS_OK;
    const char *folder = pool_format(pool, "%s/ours", tools->folder);
    const char *path = toolchain_fresh_path(pool, folder);
    g_mkdir(folder, 0700);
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
    TRY(file_read(pool, path, FILE_LIMIT, object, error));
    g_remove(path);
    cache_store(pool, tools->cache, unit->digest, *object);
    return STATUS_OK;
}

static Status place_objects(Pool *pool, const Toolchain *tools,
                            const Cell *cell, const Units *units, Strings *argv,
                            Error *error)
{
    for (int i = 0; i < units->count; i++) {
        Bytes object;
        const char *name = toolchain_fresh_name(pool);
        TRY(toolchain_object(pool, tools, &units->items[i], &object, error));
        TRY(cell_put(pool, cell, name, object, error));
        strings_add(pool, argv, name);
    }
    return STATUS_OK;
}

Status toolchain_link(Pool *pool, const Toolchain *tools, const Cell *cell,
                      const Strings *objects, const Units *units,
                      const char *program, Outcome *outcome, Error *error)
{
    assert(cell->kind == tools->confinement);
    Strings argv = {0};
    strings_add_all(pool, &argv, tools->compiler.items);
    STRINGS_ADD(pool, &argv, LINK_FLAGS, "-o", program);
    if (tools->sanitized)
        strings_add(pool, &argv, sanitizers);
    strings_add_all(pool, &argv, objects->items);
    TRY(place_objects(pool, tools, cell, units, &argv, error));
    TRY(place_objects(pool, tools, cell, &tools->harness, &argv, error));
    strings_add_all(pool, &argv, tools->libraries.items);
    return toolchain_run(pool, tools, cell, &argv, outcome, error);
}

/* A link would have us read, with our rights, a file that the test cannot, and
 * a pipe would have us wait. */
static char *read_verdict(Pool *pool, const char *path)
{
    Bytes bytes;
    FileFacts facts = os_facts(path);
    if (facts.kind != KIND_FILE || facts.size > 1 << 16 ||
        file_read(pool, path, FILE_LIMIT, &bytes, &(Error){0}) != STATUS_OK)
        return NULL;
    return text_printable(pool, bytes.data);
}

/* The slow unwinder is the one that can see through GSL to the student's line. */
Status toolchain_test(Pool *pool, const Toolchain *tools, const Cell *cell,
                      const char *program, const char *test, Outcome *outcome,
                      char **verdict, Error *error)
{
    assert(cell->kind == tools->confinement && *test);
    Cell room;
    TRY(cell_narrow(cell, toolchain_fresh_path(pool, cell->folder), &room,
                    error));
    const char *path = pool_format(pool, "%s/verdict", room.writable);
    const char *argv[] = {pool_format(pool, "%s/%s", cell->folder, program),
                          test, path, NULL};
    Strings environment = bare_environment(pool);
    STRINGS_ADD(
        pool, &environment,
        pool_format(pool,
                    "ASAN_OPTIONS=detect_leaks=%d:leak_check_at_exit=0:"
                    "fast_unwind_on_malloc=0:handle_abort=1:print_legend=0:"
                    "quarantine_size_mb=64:max_allocation_size_mb=%d",
                    tools->finds_leaks, MEMORY_MEGABYTES),
        "UBSAN_OPTIONS=print_stacktrace=1",
        pool_format(pool, "TEMP=%s", room.writable));
#ifdef __APPLE__
    STRINGS_ADD(
        pool, &environment, "MallocNanoZone=0", /* or malloc prints a warning */
        pool_format(pool, "ASAN_SYMBOLIZER_PATH=%s/atos", tools->folder));
#endif
    Command command = {.argv = argv,
                       .environment = environment.items,
                       .cpu_seconds = TEST_CPU_SECONDS,
                       .wall_seconds = TEST_WALL_SECONDS};
    Status status = cell_run(pool, &room, command, outcome, error);
    *verdict = status == STATUS_OK && outcome_is_clean(outcome)
                   ? read_verdict(pool, path)
                   : NULL;
    folder_remove(room.writable);
    return status;
}

/* Check or GSL may lie in a prefix of the user's, which a cell must then see. */
static void note_folders(Pool *pool, Toolchain *tools, const Strings *words)
{
    for (int i = 0; i < words->count; i++)
        if (g_str_has_prefix(words->items[i], "-I/") ||
            g_str_has_prefix(words->items[i], "-L/"))
            strings_add(pool, &tools->library_folders, words->items[i] + 2);
}

/* Where it can, the compiler fills each new variable with a huge number, so that
 * one that is never set cannot pass by happening to hold zero. One that cannot
 * must keep its variables on the stack, which the harness fills instead. */
static void poison_variables(Pool *pool, Toolchain *tools, const char *cc)
{
    const char *flag = "-ftrivial-auto-var-init=pattern";
    if (ask(pool, tools,
            pool_format(pool, "%s %s -fsyntax-only -x c -", cc, flag),
            &(Strings){0}, &(Error){0}) == STATUS_OK)
        strings_add(pool, &tools->compiler, flag);
    else
        strings_add(pool, &tools->compiler, "-O0");
}

/* Only success is remembered, so that installing what is missing takes effect. */
static bool links_with(Pool *pool, const Toolchain *tools, const char *flag)
{
    const char *digest = digest_with(pool, tools->digest, flag);
    const char *source = pool_format(pool, "%s/empty.c", tools->folder);
    Bytes text = bytes_of_text("int main(void) { return 0; }\n");
    if (cache_fetch(pool, tools->cache, digest, &(Bytes){0}))
        return true;
    Strings argv = {0};
    Outcome outcome;
    strings_add_all(pool, &argv, tools->compiler.items);
    STRINGS_ADD(pool, &argv, flag, LINK_FLAGS, "-o",
                toolchain_fresh_path(pool, tools->folder), source);
    if (file_write(source, text, &(Error){0}) != STATUS_OK ||
        toolchain_run(pool, tools, NULL, &argv, &outcome, &(Error){0}) !=
            STATUS_OK)
        return true; /* a fault that the probe will report */
    if (outcome_is_clean(&outcome))
        cache_store(pool, tools->cache, digest, text);
    return outcome_is_clean(&outcome);
}

#ifdef __APPLE__
/* The sanitizers ask atos for the places in a stack trace. It leaves out the
 * folders unless told, and an exercise has the same file name as its suite. */
static Status write_symbolizer(Pool *pool, const Toolchain *tools, Error *error)
{
    const char *path = pool_format(pool, "%s/atos", tools->folder);
    TRY(file_write(
        path, bytes_of_text("#!/bin/sh\nexec atos -fullPath \"$@\"\n"), error));
    return g_chmod(path, 0700) == 0 ? STATUS_OK
                                    : error_system(error, "write", path);
}
#endif

Status toolchain_find(Pool *pool, Toolchain *tools, Error *error)
{
#ifdef __APPLE__
    TRY(write_symbolizer(pool, tools, error));
#endif
    const char *named = g_getenv("CC"), *cc = named && *named ? named : "cc";
    tools->digest = digest_with(pool, flags, cc);
    TRY(start_command(pool, cc, &tools->compiler, error));
    strings_add_split(pool, &tools->compiler, flags);
    poison_variables(pool, tools, cc);
    TRY(ask(pool, tools, pool_format(pool, "%s --version", cc), &(Strings){0},
            error));
    TRY(ask(pool, tools, "pkg-config --modversion check gsl", &(Strings){0},
            error));
    TRY(ask(pool, tools, "pkg-config --cflags check gsl", &tools->compiler,
            error));
    tools->sanitized = tools->sanitized && links_with(pool, tools, sanitizers);
    tools->digest = digest_with(pool, tools->digest,
                                tools->sanitized ? sanitizers : plain_checks);
#ifdef __linux__
    /* Linking is the largest cost of grading, and gold more than halves it.
     * A compiler that is not the system's own may be unable to use it. */
    if (path_is_file("/usr/bin/ld.gold") &&
        links_with(pool, tools, "-fuse-ld=gold"))
        strings_add(pool, &tools->libraries, "-fuse-ld=gold");
#endif
    TRY(ask(pool, tools, "pkg-config --libs check gsl", &tools->libraries,
            error));
    note_folders(pool, tools, &tools->compiler);
    note_folders(pool, tools, &tools->libraries);
    return STATUS_OK;
}
