/* The toolchain's side for the lab. The course's objects were compiled when the
 * site was built, and lie beside their sources. The page compiles, links and
 * runs for us: each job goes to it as JSON, which lab/grader/jobs.ts describes,
 * and Asyncify holds this stack until the answer comes. */
#include "base/text.h"
#include "grader/engine/flags.h"
#include "grader/engine/toolchain_side.h"

#include <emscripten.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* clang would fill new variables with other values than gcc does, so they stay
 * on the stack, which the harness fills. Nor is an endless loop then removed. */
static const char flags[] =
    SUITE_FLAGS " " PLAIN_CHECKS " -O0 -gdwarf-4 "
                "-gline-tables-only -fno-sanitize=object-size "
                "-Wno-invalid-command-line-argument";

/* The stack comes first, so that running out of it is a trap. */
static const char link_flags[] =
    "--no-entry --stack-first -z stack-size=8388608 --export-table "
    "--export=__wasm_call_ctors --export=stackSave --export=stackRestore "
    "--export=setThrew --wrap=hypot";

static const char answer_path[] = "/tmp/answer.json";

// clang-format off
EM_ASYNC_JS(void, wait_for_page, (const char *job, const char *path), {
    FS.writeFile(UTF8ToString(path), await Module["serve"](UTF8ToString(job)));
})
// clang-format on

static json_t *list_of(const Strings *words)
{
    json_t *list = json_array();
    for (int i = 0; i < words->count; i++)
        json_array_append_new(list, json_string(words->items[i]));
    return list;
}

static Status read_answer(Pool *pool, json_t *answer, Outcome *outcome,
                          char **verdict, Error *error)
{
    static const char *const endings[] = {
        [ENDED_EXIT] = "exit",     [ENDED_SIGNAL] = "signal",
        [ENDED_TIME] = "time",     [ENDED_OUTPUT] = "output",
        [ENDED_MEMORY] = "memory", [ENDED_DISK] = "disk"};
    const char *fault = "the page gave no answer", *ending, *output;
    const char *written = NULL;
    *outcome = (Outcome){0};
    if (json_unpack(answer, "{s:s}", "fault", &fault) == 0 ||
        json_unpack(answer, "{s:s, s:i, s:s, s?s}", "ending", &ending, "code",
                    &outcome->code, "output", &output, "verdict", &written))
        return error_set(error, STATUS_SYSTEM, "%s", fault);
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (strcmp(ending, endings[i]) == 0)
            outcome->ending = (Ending)i;
    outcome->output = pool_format(pool, "%s", output);
    if (verdict)
        *verdict = written && outcome_is_clean(outcome)
                       ? text_printable(pool, written)
                       : NULL;
    return STATUS_OK;
}

/* Takes the job over. */
static Status ask(Pool *pool, json_t *job, Outcome *outcome, char **verdict,
                  Error *error)
{
    char *text = json_dumps(job, 0);
    wait_for_page(text, answer_path);
    free(text);
    json_decref(job);
    json_t *answer = json_load_file(answer_path, 0, NULL);
    Status status = read_answer(pool, answer, outcome, verdict, error);
    json_decref(answer);
    return status;
}

/* test/heap.c finds leaks, and what it can of the other misuses of memory. */
Status toolchain_find(Pool *pool, Toolchain *tools, Error *error)
{
    (void)error;
    strings_add_split(pool, &tools->compiler, flags);
    strings_add_split(pool, &tools->libraries,
                      "-lgsl -ldlmalloc -lc -lcompiler_rt");
    tools->digest = digest_with(pool, flags, link_flags);
    tools->sanitized = tools->finds_leaks = true;
    return STATUS_OK;
}

Status toolchain_compile(Pool *pool, const Toolchain *tools, const Cell *cell,
                         const char *source, const char *object,
                         Outcome *outcome, Error *error)
{
    json_t *job = json_pack("{s:s, s:s, s:s, s:o, s:s}", "kind", "compile",
                            "folder", cell->folder, "source", source, "flags",
                            list_of(&tools->compiler), "makes", object);
    return ask(pool, job, outcome, NULL, error);
}

static const char *beside(Pool *pool, const Toolchain *tools, const Unit *unit,
                          const char *ending)
{
    int stem = (int)(strlen(unit->path) - strlen(".c"));
    return course_path(pool, tools->course,
                       pool_format(pool, "%.*s%s", stem, unit->path, ending));
}

Status toolchain_object(Pool *pool, const Toolchain *tools, const Unit *unit,
                        Bytes *object, Error *error)
{
    return file_read(pool, beside(pool, tools, unit, ".o"), FILE_LIMIT, object,
                     error);
}

/* A suite that stands in front of some of GSL's functions comes with flags. */
static void add_units(Pool *pool, const Toolchain *tools, const Units *units,
                      Strings *objects, Strings *words)
{
    for (int i = 0; i < units->count; i++) {
        const char *own = text_of_file(
            pool, beside(pool, tools, &units->items[i], ".link"), FILE_LIMIT);
        strings_add(pool, objects, beside(pool, tools, &units->items[i], ".o"));
        strings_add_split(pool, words, own ? own : "");
    }
}

Status toolchain_link(Pool *pool, const Toolchain *tools, const Cell *cell,
                      const Strings *objects, const Units *units,
                      const char *program, Outcome *outcome, Error *error)
{
    Strings all = {0}, words = {0};
    for (int i = 0; i < objects->count; i++)
        strings_add(
            pool, &all,
            pool_format(pool, "%s/%s", cell->folder, objects->items[i]));
    add_units(pool, tools, units, &all, &words);
    add_units(pool, tools, &tools->harness, &all, &words);
    for (const char **file = course_files(pool, tools->course, "test", ".o");
         *file; file++)
        strings_add(pool, &all, course_path(pool, tools->course, *file));
    strings_add_split(pool, &words, link_flags);
    strings_add(pool, &words,
                pool_format(pool, "--max-memory=%d", MEMORY_MEGABYTES << 20));
    strings_add_all(pool, &words, tools->libraries.items);
    json_t *job = json_pack("{s:s, s:s, s:o, s:o, s:s}", "kind", "link",
                            "folder", cell->folder, "objects", list_of(&all),
                            "flags", list_of(&words), "makes", program);
    return ask(pool, job, outcome, NULL, error);
}

Status toolchain_test(Pool *pool, const Toolchain *tools, const Cell *cell,
                      const char *program, const char *test, Outcome *outcome,
                      char **verdict, Error *error)
{
    (void)tools;
    json_t *job = json_pack("{s:s, s:s, s:s, s:s, s:{s:i, s:i, s:i, s:i}}",
                            "kind", "test", "folder", cell->folder, "program",
                            program, "request", test, "limits", "seconds",
                            TEST_CPU_SECONDS, "output", OUTPUT_LIMIT, "kept",
                            OUTPUT_KEPT, "disk", DISK_MEGABYTES << 20);
    return ask(pool, job, outcome, verdict, error);
}
