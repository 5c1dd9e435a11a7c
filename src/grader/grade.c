#include "grader/grade.h"

#include "grader/explain.h"
#include "grader/toolchain.h"
#include "io/folder.h"
#include "io/text.h"

#include <stdio.h>
#include <string.h>

/* One exercise on its way to a verdict. */
typedef struct {
    const Course *course;
    const Toolchain *tools;
    const Result *all;
    Result *result;
    Pool *pool;
    const char *folder, *program;
    Words objects;
    const char *warnings;
    Error fault;
} Job;

static void decide(Job *job, Verdict verdict, const char *message)
{
    job->result->verdict = verdict;
    job->result->message =
        pool_format(job->pool, "%s%s", message, job->warnings);
}

static const char *next_object(Job *job)
{
    const char *object =
        pool_format(job->pool, "%s/%d.o", job->folder, job->objects.count);
    words_add(job->pool, &job->objects, object);
    return object;
}

static Status compile_ours(Job *job, const char *source)
{
    return toolchain_compile_ours(job->pool, job->tools, source,
                                  next_object(job), &job->fault);
}

static Status compile_given(Job *job, const Exercise *exercise, Words *done)
{
    for (const char **file = exercise->uses; *file; file++) {
        bool repeated = false;
        for (int i = 0; i < done->count; i++)
            repeated |= strcmp(done->words[i], *file) == 0;
        words_add(job->pool, done, *file);
        if (!repeated)
            TRY(compile_ours(job, pool_format(job->pool, "%s/src/%s",
                                              job->course->folder, *file)));
    }
    return STATUS_OK;
}

static Status compile_student(Job *job)
{
    Outcome outcome;
    TRY(toolchain_compile(job->pool, job->tools, job->result->source,
                          next_object(job), &outcome, &job->fault));
    if (outcome_is_clean(&outcome))
        job->warnings = explain_warnings(job->pool, &outcome);
    else
        decide(job, VERDICT_COMPILE_ERROR,
               explain_compiler(job->pool, &outcome));
    return STATUS_OK;
}

static void wait_for_prerequisites(Job *job)
{
    const Exercise *exercise = job->result->exercise;
    for (int i = 0; i < exercise->need_count; i++) {
        const Result *needed = &job->all[exercise->needs[i]];
        if (needed->verdict == VERDICT_PASSED)
            continue;
        decide(job,
               needed->verdict == VERDICT_GRADER_FAULT ? VERDICT_GRADER_FAULT
                                                       : VERDICT_WAITING,
               pool_format(job->pool,
                           "Waiting on exercise %s, %s (%s), which these tests "
                           "call and which must pass first.",
                           needed->exercise->number, needed->exercise->title,
                           needed->exercise->id));
        return;
    }
}

static Status link_suite(Job *job, const char *suite)
{
    const Exercise *exercise = job->result->exercise;
    Words given = {0};
    TRY(compile_ours(job, suite));
    TRY(compile_given(job, exercise, &given));
    for (int i = 0; i < exercise->need_count; i++) {
        const Result *needed = &job->all[exercise->needs[i]];
        TRY(compile_ours(job, needed->source)); /* it has passed */
        TRY(compile_given(job, needed->exercise, &given));
    }
    Outcome outcome;
    TRY(toolchain_link(job->pool, job->tools, &job->objects, job->program,
                       &outcome, &job->fault));
    if (!outcome_is_clean(&outcome))
        decide(job, VERDICT_COMPILE_ERROR, explain_linker(job->pool, &outcome));
    return STATUS_OK;
}

typedef struct {
    int weight, earned, failures, untouched;
    const char *first_failure;
} Tally;

static Status run_test(Job *job, const Test *test, Tally *tally)
{
    Pool *pool = job->pool;
    const char *source = job->result->source;
    Outcome outcome;
    char *text = NULL;
    TRY(toolchain_test(pool, job->tools, job->program, test->name, &outcome,
                       &text, &job->fault));
    const char *word = text ? text_next_line(&text) : NULL;
    const char *prints = explain_prints(pool, &outcome);
    tally->weight += test->weight;
    if (!word) {
        bool runaway =
            outcome.ending == ENDED_TIME || outcome.ending == ENDED_OUTPUT;
        decide(job, runaway ? VERDICT_TIMED_OUT : VERDICT_CRASHED,
               pool_format(pool, "%s%s", explain_death(pool, source, &outcome),
                           prints));
    } else if (strcmp(word, "passed") == 0) {
        tally->earned += test->weight;
    } else {
        tally->untouched += strcmp(word, "not_started") == 0;
        if (tally->failures++ == 0)
            tally->first_failure = pool_format(
                pool, "%s\nSee section %s of the notes.%s",
                strcmp(word, "leaked") ? text
                                       : explain_leak(pool, source, &outcome),
                job->result->exercise->section, prints);
    }
    return STATUS_OK;
}

/* A test that never ends costs the whole exercise, and the rest are not run. */
static Status run_tests(Job *job, const char *suite)
{
    Test *tests = NULL;
    int count = 0;
    Tally tally = {0};
    TRY(course_read_tests(job->pool, suite, &tests, &count, &job->fault));
    for (int i = 0; i < count; i++) {
        TRY(run_test(job, &tests[i], &tally));
        if (job->result->verdict != VERDICT_PENDING)
            return STATUS_OK;
    }
    const Exercise *exercise = job->result->exercise;
    if (tally.weight > 0)
        job->result->score = exercise->points * tally.earned / tally.weight;
    if (tally.failures == 0)
        decide(job, VERDICT_PASSED, "");
    else if (tally.untouched == count)
        decide(job, VERDICT_NOT_STARTED,
               pool_format(job->pool,
                           "Not started. Read section %s, then edit %s.",
                           exercise->section, job->result->source));
    else
        decide(job, VERDICT_FAILED, tally.first_failure);
    return STATUS_OK;
}

static Status grade_one(Job *job)
{
    Result *result = job->result;
    const char *suite =
        course_suite_path(job->pool, job->course, result->exercise);
    if (!path_is_file(result->source)) {
        decide(job, VERDICT_NOT_STARTED,
               pool_format(job->pool, "There is no file %s.", result->source));
        return STATUS_OK;
    }
    TRY(folder_make(job->folder, &job->fault));
    TRY(compile_student(job));
    if (result->verdict == VERDICT_PENDING)
        wait_for_prerequisites(job);
    if (result->verdict == VERDICT_PENDING)
        TRY(link_suite(job, suite));
    if (result->verdict == VERDICT_PENDING)
        TRY(run_tests(job, suite));
    return STATUS_OK;
}

static void run_job(const Course *course, const Toolchain *tools,
                    const Error *setup, Result *results, int index)
{
    Job job = {.course = course,
               .tools = tools,
               .all = results,
               .result = &results[index],
               .pool = &results[index].pool,
               .warnings = "",
               .fault = *setup};
    if (setup->status == STATUS_OK) {
        job.folder = pool_format(job.pool, "%s/%d", tools->scratch, index);
        job.program = pool_format(job.pool, "%s/suite", job.folder);
        if (grade_one(&job) == STATUS_OK)
            return;
    }
    decide(&job, VERDICT_GRADER_FAULT,
           pool_format(job.pool,
                       "The grader could not do its work, which is "
                       "no fault of this code: %s",
                       job.fault.message));
}

/* An exercise's prerequisites each have fewer of their own than it has, so
 * grading by that count gives rounds whose members are independent. */
void grade_all(const Course *course, Result *results)
{
    Pool pool = {0};
    Toolchain tools;
    Error setup = {0};
    if (toolchain_open(&pool, course, &tools, &setup) == STATUS_OK &&
        !tools.finds_leaks)
        fputs("The leak checker cannot run here, so leaks go unnoticed.\n",
              stderr);

    bool *due = POOL_NEW(&pool, bool, course->count);
    for (int i = 0; i < course->count; i++) {
        due[i] = results[i].wanted;
        for (int k = 0; due[i] && k < course->exercises[i].need_count; k++)
            due[course->exercises[i].needs[k]] = true;
    }
    for (int round = 0; round < course->count; round++) {
#ifdef _OPENMP
#pragma omp parallel for schedule(dynamic)
#endif
        for (int i = 0; i < course->count; i++)
            if (due[i] && course->exercises[i].need_count == round)
                run_job(course, &tools, &setup, results, i);
    }
    toolchain_close(&tools);
    pool_free(&pool);
}
