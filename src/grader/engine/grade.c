#include "grader/engine/grade.h"

#include "base/folder.h"
#include "base/text.h"
#include "core/version.h"
#include "grader/engine/attempt.h"
#include "grader/engine/cache.h"
#include "grader/engine/probe.h"

#include <assert.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Grader {
    const Course *course;
    GradeOptions options;
    Toolchain tools;
    const char *digest; /* of this program */
    Error failure;      /* of grader_open */
};

/* The sanitizers may link and yet not start, as under 'ulimit -v'. */
static bool works_unsanitized(Pool *pool, const Course *course,
                              Toolchain *tools)
{
    Error ignored = {0};
    toolchain_close(tools);
    return toolchain_open(pool, course, CONFINE_NONE, false, tools, &ignored) ==
               STATUS_OK &&
           probe_settle(pool, tools, CONFINE_NONE, &ignored) == STATUS_OK;
}

static Status open_tools(Pool *pool, const Course *course, GradeOptions options,
                         Toolchain *tools, Error *error)
{
    TRY(toolchain_open(pool, course, options.confinement, !options.unsanitized,
                       tools, error));
    Status status = probe_settle(pool, tools, options.confinement, error);
    if (status != STATUS_OK && tools->sanitized && !options.staff &&
        options.confinement == CONFINE_NONE &&
        works_unsanitized(pool, course, tools)) {
        *error = (Error){0};
        return STATUS_OK;
    }
    TRY(status);
    if (options.staff && !tools->sanitized)
        return error_set(error, STATUS_SYSTEM,
                         "the compiler cannot link the sanitizers, which the "
                         "staff's marks need; 'make doctor' gives the cure");
    return STATUS_OK;
}

Status grader_open(Pool *pool, const Course *course, GradeOptions options,
                   Grader **grader, Error *error)
{
    assert(course->staff || !options.staff);
    Grader *g = *grader = POOL_NEW(pool, Grader, 1);
    *g = (Grader){course, options, .digest = MOTIONLAB_VERSION};
    const char *program = os_program_path(pool);
    if (program)
        digest_with_file(pool, &g->digest, program, &(Error){0});
    json_object_seed(0); /* before there are threads */
    if (open_tools(pool, course, options, &g->tools, &g->failure) != STATUS_OK)
        return error_set(error, STATUS_SYSTEM, "%s", g->failure.message);
    if (!g->tools.sanitized && !options.unsanitized)
        fputs("The sanitizers do not work here, so leaks and most misuses of "
              "memory go unnoticed.\n",
              stderr);
    else if (g->tools.sanitized && !g->tools.finds_leaks)
        fputs("The leak checker cannot run here, so leaks go unnoticed.\n",
              stderr);
    const char *weakness = confine_weakness(g->tools.confinement);
    if (weakness)
        fprintf(stderr, "%s\n", weakness);
    if (options.confinement == CONFINE_BEST &&
        g->tools.confinement == CONFINE_NONE)
        fprintf(stderr,
                "Neither bubblewrap nor a separate user works here:\n%s",
                g->tools.passed_over);
    return STATUS_OK;
}

void grader_close(Grader *grader)
{
    toolchain_close(&grader->tools);
}

Confinement grader_confinement(const Grader *grader)
{
    assert(grader->failure.status == STATUS_OK);
    return grader->tools.confinement;
}

const Toolchain *grader_tools(const Grader *grader)
{
    assert(grader->failure.status == STATUS_OK);
    return &grader->tools;
}

static Status make_plan(Pool *pool, const Grader *grader,
                        const Exercise *exercise, Plan *plan, Error *error)
{
    if (grader->failure.status != STATUS_OK)
        return error_set(error, STATUS_SYSTEM, "%s", grader->failure.message);
    TRY(plan_make(pool, &grader->tools, exercise, grader->options.staff, plan,
                  error));
    plan->digest = digest_with(pool, plan->digest, grader->digest);
    return STATUS_OK;
}

const char *grader_fingerprint(Pool *pool, const Grader *grader,
                               const Exercise *exercise)
{
    Plan plan;
    return make_plan(pool, grader, exercise, &plan, &(Error){0}) == STATUS_OK
               ? plan.digest
               : "";
}

static void decide(Result *result, Verdict verdict, const char *message)
{
    result->verdict = verdict;
    result->score = 0;
    result->message = message;
    result->diagnosis = result->test = result->details = result->flags = "";
    result->places = result->prints = "";
}

/* A file that is missing, or is not text, gets its verdict here. */
static Status add_source(Attempt *attempt, const Result *owner)
{
    Pool *pool = attempt->pool;
    const char *name = owner->exercise->file;
    char *text = NULL;
    if (!owner->source || !path_is_file(owner->source))
        decide(attempt->result, VERDICT_NOT_STARTED,
               pool_format(pool, "There is no file %s.", name));
    else if (!os_facts(owner->source).readable)
        return error_system(attempt->fault, "read", owner->source);
    else if (!(text = text_of_file(pool, owner->source, SOURCE_LIMIT)))
        decide(attempt->result, VERDICT_COMPILE_ERROR,
               pool_format(pool,
                           "%s is not plain text, or is past the limit of %d "
                           "MB. Save it from your editor as UTF-8.",
                           name, SOURCE_LIMIT >> 20));
    else
        POOL_PUSH(pool, attempt->sources, attempt->source_count,
                  (Source){name, text});
    return STATUS_OK;
}

static Status add_prerequisite(Attempt *attempt, const Result *needed)
{
    if (needed->verdict == VERDICT_PASSED)
        return add_source(attempt, needed);
    decide(attempt->result,
           needed->verdict == VERDICT_GRADER_FAULT ? VERDICT_GRADER_FAULT
                                                   : VERDICT_WAITING,
           pool_format(attempt->pool,
                       "Waiting on exercise %s, %s (%s), which these tests "
                       "call and which must pass first.",
                       needed->exercise->number, needed->exercise->title,
                       needed->exercise->id));
    return STATUS_OK;
}

/* Readies an attempt that has its pool, result and fault, or gives a verdict. */
static Status prepare(const Grader *grader, const Result *all, Attempt *attempt)
{
    Result *result = attempt->result;
    Plan *plan = POOL_NEW(attempt->pool, Plan, 1);
    attempt->tools = &grader->tools;
    attempt->staff = grader->options.staff;
    attempt->inspect = grader->options.inspect;
    attempt->context = grader->options.context;
    attempt->plan = plan;
    decide(result, VERDICT_PENDING, "");
    TRY(make_plan(attempt->pool, grader, result->exercise, plan,
                  attempt->fault));
    TRY(add_source(attempt, result));
    for (int i = 0; !grader->options.staff && i < result->exercise->need_count;
         i++)
        if (result->verdict == VERDICT_PENDING)
            TRY(add_prerequisite(attempt, &all[result->exercise->needs[i]]));
    return STATUS_OK;
}

static bool recall(Attempt *attempt, const char *digest)
{
    Pool *pool = attempt->pool;
    Result *result = attempt->result;
    Bytes bytes;
    if (!cache_fetch(pool, attempt->tools->cache, digest, &bytes))
        return false;
    json_t *json = json_loads(bytes.data, 0, NULL);
    const char *message, *diagnosis, *test, *details, *flags, *places, *prints;
    int verdict;
    bool whole =
        json_unpack(json, "[iisssssss]", &verdict, &result->score, &message,
                    &diagnosis, &test, &details, &flags, &places, &prints) == 0;
    if (whole) {
        result->verdict = (Verdict)verdict;
        result->message = pool_format(pool, "%s", message);
        result->diagnosis = pool_format(pool, "%s", diagnosis);
        result->test = pool_format(pool, "%s", test);
        result->details = pool_format(pool, "%s", details);
        result->flags = pool_format(pool, "%s", flags);
        result->places = pool_format(pool, "%s", places);
        result->prints = pool_format(pool, "%s", prints);
    }
    json_decref(json);
    return whole;
}

/* A crash or a timeout may be the doing of a busy machine, and is tried anew. */
static void remember(const Attempt *attempt, const char *digest)
{
    const Result *result = attempt->result;
    if (result->verdict != VERDICT_PASSED &&
        result->verdict != VERDICT_FAILED &&
        result->verdict != VERDICT_NOT_STARTED)
        return;
    json_t *json = json_pack("[iisssssss]", result->verdict, result->score,
                             result->message, result->diagnosis, result->test,
                             result->details, result->flags, result->places,
                             result->prints);
    char *text = json ? json_dumps(json, 0) : NULL;
    if (text)
        cache_store(attempt->pool, attempt->tools->cache, digest,
                    bytes_of_text(text));
    free(text);
    json_decref(json);
}

static Status grade(const Grader *grader, const Result *all, Attempt *attempt)
{
    Pool *pool = attempt->pool;
    TRY(prepare(grader, all, attempt));
    if (attempt->result->verdict != VERDICT_PENDING)
        return STATUS_OK;
    const char *digest = digest_with(pool, attempt->plan->digest,
                                     confine_name(grader->tools.confinement));
    digest = digest_with(pool, digest, attempt->inspect ? "inspected" : "");
    for (int i = 0; i < attempt->source_count; i++)
        digest = digest_with(pool, digest, attempt->sources[i].text);
    if (recall(attempt, digest))
        return STATUS_OK;
    TRY(attempt_grade(attempt));
    remember(attempt, digest);
    return STATUS_OK;
}

/* Only the words outlive the attempt, whose pool holds whole objects. */
static void keep_words(Result *result, bool staff)
{
    Pool *pool = &result->pool;
    const char *name = result->exercise->file;
    if (!result->shown)
        result->shown = staff || !result->source ? name : result->source;
    result->message = text_printable(
        pool, text_replace(pool, result->message, name, result->shown));
    result->diagnosis = pool_format(pool, "%s", result->diagnosis);
    result->test = pool_format(pool, "%s", result->test);
    result->details = pool_format(pool, "%s", result->details);
    result->flags = pool_format(pool, "%s", result->flags);
    result->places = pool_format(pool, "%s", result->places);
    result->prints = pool_format(pool, "%s", result->prints);
}

static void run_one(const Grader *grader, Result *results, int index)
{
    if (grader->options.is_outdated &&
        grader->options.is_outdated(grader->options.context))
        return;
    Pool pool = {0};
    Error fault = {0};
    Attempt attempt = {&pool, .result = &results[index], .fault = &fault};
    if (grade(grader, results, &attempt) != STATUS_OK)
        decide(attempt.result, VERDICT_GRADER_FAULT,
               pool_format(&pool,
                           "The grader could not do its work, which is no "
                           "fault of this code: %s",
                           fault.message));
    keep_words(attempt.result, grader->options.staff);
    if (attempt.cell.folder)
        folder_remove(attempt.cell.folder);
    pool_free(&pool);
}

/* An exercise's prerequisites each have fewer of their own than it has, so
 * grading by that count gives rounds whose members are independent. With the
 * reference prerequisites, one round does. */
void grader_run(const Grader *grader, Result *results)
{
    const Course *course = grader->course;
    Pool pool = {0};
    int *round_of = POOL_NEW(&pool, int, course->count), rounds = 0;
    for (int i = course->count - 1; i >= 0; i--) {
        const Exercise *exercise = &course->exercises[i];
        int need_count = grader->options.staff ? 0 : exercise->need_count;
        assert(results[i].exercise == exercise);
        if (!results[i].wanted && !round_of[i])
            continue;
        round_of[i] = 1 + need_count;
        rounds = round_of[i] > rounds ? round_of[i] : rounds;
        for (int k = 0; k < need_count; k++)
            round_of[exercise->needs[k]] = 1;
    }
    for (int round = 1; round <= rounds; round++) {
#ifdef _OPENMP
#pragma omp parallel for schedule(dynamic)
#endif
        for (int i = 0; i < course->count; i++)
            if (round_of[i] == round)
                run_one(grader, results, i);
    }
    pool_free(&pool);
}

static Status build_and_debug(const Grader *grader, const Result *all,
                              const char *test, Debugger *debugger,
                              Attempt *attempt)
{
    Toolchain *plain = POOL_NEW(attempt->pool, Toolchain, 1);
    TRY(prepare(grader, all, attempt));
    /* Unoptimized, so that every variable can be seen. */
    *plain = grader->tools;
    plain->compiler = (Strings){0};
    strings_add_all(attempt->pool, &plain->compiler,
                    grader->tools.compiler.items);
    strings_add(attempt->pool, &plain->compiler, "-O0");
    attempt->tools = plain;
    if (attempt->result->verdict == VERDICT_PENDING)
        TRY(attempt_build(attempt));
    if (attempt->result->verdict != VERDICT_PENDING)
        return error_set(attempt->fault, STATUS_BAD_INPUT,
                         "there is no program to debug yet. %s",
                         attempt->result->message);
    return debugger(attempt,
                    *test ? test : attempt->plan->public.tests[0].name);
}

Status grader_debug(const Grader *grader, Result *results, int index,
                    Debugger *debugger, Error *error)
{
    assert(index >= 0 && index < grader->course->count);
    assert(results[index].verdict != VERDICT_PENDING);
    Pool pool = {0};
    Result again = results[index];
    Attempt attempt = {&pool, .result = &again, .fault = error};
    Status status = build_and_debug(grader, results, results[index].test,
                                    debugger, &attempt);
    if (attempt.cell.folder)
        folder_remove(attempt.cell.folder);
    pool_free(&pool);
    return status;
}
