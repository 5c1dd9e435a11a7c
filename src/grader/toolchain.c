#include "grader/toolchain.h"

#include "io/folder.h"
#include "io/text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern char **environ;

/* Not position-independent, since AddressSanitizer can hang at start-up where
 * the kernel spreads such programs too widely. */
static const char flags[] =
    "-std=c11 -D_XOPEN_SOURCE=700 -g -O1 -fno-omit-frame-pointer -fno-pie "
    "-fsanitize=address,undefined -fno-sanitize-recover=all "
    "-Wall -Wextra -Wno-unused-parameter -Werror=implicit-function-declaration "
    "-Wmissing-prototypes -Werror=return-type "
    "-Werror=incompatible-pointer-types";

void words_add(Pool *pool, Words *list, const char *word)
{
    POOL_PUSH(pool, list->words, list->count, word);
    POOL_PUSH(pool, list->words, list->count, NULL);
    list->count--;
}

static void add_list(Pool *pool, Words *list, const Words *more)
{
    for (int i = 0; i < more->count; i++)
        words_add(pool, list, more->words[i]);
}

static void add_split(Pool *pool, Words *list, const char *text)
{
    char *rest = NULL, *copy = pool_format(pool, "%s", text);
    for (char *word = strtok_r(copy, " \t\n", &rest); word;
         word = strtok_r(NULL, " \t\n", &rest))
        words_add(pool, list, word);
}

static Status run_tool(Pool *pool, const Toolchain *tools, const Words *argv,
                       Outcome *outcome, Error *error)
{
    Command command = {.argv = argv->words,
                       .environment = tools->build_environment.words,
                       .cpu_seconds = 30,
                       .wall_seconds = 120,
                       .memory_megabytes = 2048};
    return process_run(pool, &command, outcome, error);
}

static Status require_clean(const Outcome *outcome, const char *what,
                            Error *error)
{
    if (outcome_is_clean(outcome))
        return STATUS_OK;
    return error_set(error, STATUS_SYSTEM,
                     "%s failed; 'make setup' installs what it needs.\n%.700s",
                     what, outcome->output);
}

static Status start_command(Pool *pool, const char *text, Words *argv,
                            Error *error)
{
    add_split(pool, argv, text);
    const char *path = argv->count ? process_find(pool, argv->words[0]) : NULL;
    if (!path)
        return error_set(error, STATUS_SYSTEM,
                         "cannot find '%s'; 'make setup' installs it",
                         argv->count ? argv->words[0] : text);
    argv->words[0] = path;
    return STATUS_OK;
}

static Status ask_pkg_config(Pool *pool, const Toolchain *tools,
                             const char *option, Words *answer, Error *error)
{
    Words argv = {0};
    Outcome outcome;
    TRY(start_command(pool,
                      pool_format(pool, "pkg-config %s check gsl", option),
                      &argv, error));
    TRY(run_tool(pool, tools, &argv, &outcome, error));
    TRY(require_clean(&outcome, "looking for Check and GSL", error));
    add_split(pool, answer, outcome.output);
    return STATUS_OK;
}

Status toolchain_compile(Pool *pool, const Toolchain *tools, const char *source,
                         const char *object, Outcome *outcome, Error *error)
{
    Words argv = {0};
    add_list(pool, &argv, &tools->compiler);
    add_split(pool, &argv, "-c -o");
    words_add(pool, &argv, object);
    words_add(pool, &argv,
              *source == '-' ? pool_format(pool, "./%s", source) : source);
    return run_tool(pool, tools, &argv, outcome, error);
}

Status toolchain_compile_ours(Pool *pool, const Toolchain *tools,
                              const char *source, const char *object,
                              Error *error)
{
    Outcome outcome;
    TRY(toolchain_compile(pool, tools, source, object, &outcome, error));
    return require_clean(&outcome, pool_format(pool, "compiling %s", source),
                         error);
}

Status toolchain_link(Pool *pool, const Toolchain *tools, const Words *objects,
                      const char *program, Outcome *outcome, Error *error)
{
    Words argv = {0};
    add_list(pool, &argv, &tools->compiler);
    add_split(pool, &argv, "-no-pie -o");
    words_add(pool, &argv, program);
    add_list(pool, &argv, objects);
    add_list(pool, &argv, &tools->libraries);
    return run_tool(pool, tools, &argv, outcome, error);
}

/* The environment is made afresh, since CK_RUN_CASE, ASAN_OPTIONS and their
 * kin would change the results. The slow unwinder is the one that can see
 * through GSL to the student's line. */
Status toolchain_test(Pool *pool, const Toolchain *tools, const char *program,
                      const char *test, Outcome *outcome, char **verdict,
                      Error *error)
{
    const char *folder =
        pool_format(pool, "%.*s", (int)(path_base(program) - program), program);
    const char *path = pool_format(pool, "%s%s.verdict", folder, test);
    const char *argv[] = {program, test, path, NULL};
    const char *environment[] = {
        pool_format(pool,
                    "ASAN_OPTIONS=detect_leaks=%d:leak_check_at_exit=0:"
                    "fast_unwind_on_malloc=0:handle_abort=1:print_legend=0:"
                    "hard_rss_limit_mb=%d:max_allocation_size_mb=%d",
                    tools->finds_leaks, TEST_MEGABYTES, TEST_MEGABYTES),
        "UBSAN_OPTIONS=print_stacktrace=1", "PATH=/usr/bin:/bin",
        pool_format(pool, "TEMP=%s", folder), NULL};
    Command command = {.argv = argv,
                       .environment = environment,
                       .folder = folder,
                       .cpu_seconds = TEST_CPU_SECONDS,
                       .wall_seconds = TEST_WALL_SECONDS};
    remove(path);
    TRY(process_run(pool, &command, outcome, error));
    if (!outcome_is_clean(outcome) ||
        text_read(pool, path, 1 << 16, verdict, &(Error){0}) != STATUS_OK)
        *verdict = NULL;
    return STATUS_OK;
}

static Status make_scratch(Pool *pool, Toolchain *tools, Error *error)
{
    const char *base = getenv("TMPDIR");
    char absolute[PATH_MAX];
    if (!base || !realpath(base, absolute))
        snprintf(absolute, sizeof absolute, "/tmp");
    tools->scratch =
        mkdtemp(pool_format(pool, "%s/motionlab-XXXXXX", absolute));
    if (!tools->scratch)
        return error_system(error, "make a scratch folder in", absolute);

    Words *environment = &tools->build_environment;
    for (char **setting = environ; *setting; setting++)
        if (strncmp(*setting, "LC_ALL=", 7) != 0 &&
            strncmp(*setting, "TMPDIR=", 7) != 0)
            words_add(pool, environment, *setting);
    words_add(pool, environment, "LC_ALL=C");
    words_add(pool, environment,
              pool_format(pool, "TMPDIR=%s", tools->scratch));
    return STATUS_OK;
}

/* The leak checker needs /proc and ptrace. Where it cannot work it would fail
 * every correct answer, so grading goes on without it. */
static Status probe(Pool *pool, Toolchain *tools, Error *error)
{
    const char *program = pool_format(pool, "%s/probe", tools->scratch);
    Outcome outcome;
    TRY(toolchain_link(pool, tools, &(Words){0}, program, &outcome, error));
    TRY(require_clean(&outcome, "linking with Check and the sanitizers",
                      error));
    for (int leaks = 1; leaks >= 0; leaks--) {
        char *verdict = NULL;
        tools->finds_leaks = leaks;
        TRY(toolchain_test(pool, tools, program, "probe", &outcome, &verdict,
                           error));
        if (verdict && strcmp(verdict, "passed\n") == 0)
            return STATUS_OK;
    }
    return error_set(error, STATUS_SYSTEM,
                     "a program built with the sanitizers does not run here "
                     "(is there a 'ulimit -v'?).\n%.700s",
                     outcome.output);
}

Status toolchain_open(Pool *pool, const Course *course, Toolchain *tools,
                      Error *error)
{
    static const char *const harness[] = {"grader/suite.c", "core/status.c",
                                          "core/pool.c"};
    const char *cc = getenv("CC");
    *tools = (Toolchain){0};
    TRY(make_scratch(pool, tools, error));
    TRY(start_command(pool, cc && *cc ? cc : "cc", &tools->compiler, error));
    add_split(pool, &tools->compiler, flags);
    words_add(pool, &tools->compiler,
              pool_format(pool, "-I%s/src", course->folder));
    TRY(ask_pkg_config(pool, tools, "--cflags", &tools->compiler, error));

    for (int i = 0; i < COUNT_OF(harness); i++) {
        const char *object = pool_format(pool, "%s/%d.o", tools->scratch, i);
        TRY(toolchain_compile_ours(
            pool, tools,
            pool_format(pool, "%s/src/%s", course->folder, harness[i]), object,
            error));
        words_add(pool, &tools->libraries, object);
    }
    TRY(ask_pkg_config(pool, tools, "--libs", &tools->libraries, error));
    return probe(pool, tools, error);
}

void toolchain_close(const Toolchain *tools)
{
    if (tools->scratch)
        folder_remove(tools->scratch);
}
