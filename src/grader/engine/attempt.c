#include "grader/engine/attempt.h"

#include "base/text.h"
#include "grader/engine/clues.h"
#include "grader/engine/explain.h"
#include "grader/engine/places.h"
#include "grader/engine/probe.h"
#include "grader/engine/redact.h"

#include <assert.h>
#include <string.h>

static bool is_decided(const Attempt *attempt)
{
    return attempt->result->verdict != VERDICT_PENDING;
}

static void decide(Attempt *attempt, Verdict verdict, Explanation explanation)
{
    attempt->result->verdict = verdict;
    attempt->result->diagnosis = explanation.diagnosis;
    attempt->result->message = pool_format(
        attempt->pool, "%s%s", explanation.message, attempt->warnings);
}

/* Keeps for the staff what a student would be told at home. */
static void confide(Attempt *attempt, const char *text)
{
    const char **details = &attempt->result->details;
    if (attempt->staff)
        *details = pool_format(attempt->pool, "%s%s%s", *details,
                               **details ? "\n" : "",
                               text_printable(attempt->pool, text));
}

/* A full disk, or a sandbox that no longer starts, looks like a failure of the
 * student's code. So before a zero is given, the tools must prove themselves. */
static Status condemn(Attempt *attempt, Verdict verdict,
                      Explanation explanation)
{
    TRY(probe_again(attempt->pool, attempt->tools, attempt->fault));
    decide(attempt, verdict, explanation);
    return STATUS_OK;
}

static Status place(Attempt *attempt, const char *name, Bytes bytes)
{
    return cell_put(attempt->pool, &attempt->cell, name, bytes, attempt->fault);
}

static Status place_headers(Attempt *attempt, const char *module)
{
    Pool *pool = attempt->pool;
    const Course *course = attempt->tools->course;
    const char *folder = pool_format(pool, "src/%s", module);
    for (const char **file = course_files(pool, course, folder, ".h"); *file;
         file++) {
        Bytes header;
        TRY(file_read(pool, course_path(pool, course, *file), FILE_LIMIT,
                      &header, attempt->fault));
        TRY(place(attempt, *file, header));
    }
    return STATUS_OK;
}

static Status compile(Attempt *attempt, const Source *source)
{
    Pool *pool = attempt->pool;
    const char *object =
        pool_format(pool, "student%d.o", attempt->objects.count);
    Outcome outcome;
    strings_add(pool, &attempt->objects, object);
    TRY(place(attempt, source->name, bytes_of_text(source->text)));
    TRY(toolchain_compile(pool, attempt->tools, &attempt->cell, source->name,
                          object, &outcome, attempt->fault));
    if (source == attempt->sources && !attempt->staff)
        attempt->result->places =
            places_of_compiler(pool, source->name, outcome.output);
    if (!outcome_is_clean(&outcome)) {
        Explanation whole = explain_compiler(pool, &outcome);
        confide(attempt, whole.message);
        return condemn(attempt, VERDICT_COMPILE_ERROR,
                       attempt->staff
                           ? redact_compiler(pool, source->name, &outcome)
                           : whole);
    }
    if (source == attempt->sources)
        attempt->remarks = outcome.output;
    if (source == attempt->sources && !attempt->staff)
        attempt->warnings = explain_warnings(pool, &outcome);
    return STATUS_OK;
}

static Status link_suite(Attempt *attempt, const SuitePlan *suite,
                         const char *program)
{
    Outcome outcome;
    TRY(toolchain_link(attempt->pool, attempt->tools, &attempt->cell,
                       &attempt->objects, &suite->units, program, &outcome,
                       attempt->fault));
    if (outcome_is_clean(&outcome))
        return STATUS_OK;
    Explanation whole =
        explain_linker(attempt->pool, attempt->sources[0].text, &outcome);
    confide(attempt, whole.message);
    return condemn(attempt, VERDICT_COMPILE_ERROR,
                   attempt->staff ? redact_linker() : whole);
}

/* The student's files are compiled before anything secret is in the cell. */
Status attempt_build(Attempt *attempt)
{
    assert(!is_decided(attempt) && attempt->source_count > 0);
    assert(!attempt->cell.folder && attempt->objects.count == 0);
    attempt->warnings = "";
    TRY(toolchain_cell(attempt->pool, attempt->tools, &attempt->cell,
                       attempt->fault));
    TRY(place_headers(attempt, "core"));
    TRY(place_headers(attempt, attempt->result->exercise->chapter));
    for (int i = 0; i < attempt->source_count && !is_decided(attempt); i++)
        TRY(compile(attempt, &attempt->sources[i]));
    if (is_decided(attempt))
        return STATUS_OK;
    if (attempt->inspect)
        TRY(attempt->inspect(attempt, attempt->context));
    return link_suite(attempt, &attempt->plan->public, "public");
}

/* How a test ended. The message is about the first that ended worst. */
typedef enum {
    HARM_NONE,
    HARM_LEAK,
    HARM_ROUGH, /* right but for its precision */
    HARM_WRONG,
    HARM_CRASH,
    HARM_EXCESS /* past a limit, which the other tests would only pass again */
} Harm;

/* One test, after it has run. */
typedef struct {
    bool hidden;
    const char *name;
    Harm harm;
    bool untouched;
    Outcome outcome;
    char *report; /* what follows the harness's word, or NULL */
} Trial;

typedef struct {
    int weight, earned, untouched, wrong;
    bool *passed; /* for each public test, blemishes aside */
    Trial worst, rough;
} Tally;

static Harm harm_of(const char *word, Ending ending)
{
    if (!word)
        return ending == ENDED_EXIT || ending == ENDED_SIGNAL ? HARM_CRASH
                                                              : HARM_EXCESS;
    if (strcmp(word, "passed") == 0)
        return HARM_NONE;
    if (text_starts_with(word, "rough"))
        return HARM_ROUGH;
    return text_ends_with(word, "leaked") ? HARM_LEAK : HARM_WRONG;
}

static Status run_trial(Attempt *attempt, Trial *trial)
{
    TRY(toolchain_test(attempt->pool, attempt->tools, &attempt->cell,
                       trial->hidden ? "hidden" : "public", trial->name,
                       &trial->outcome, &trial->report, attempt->fault));
    const char *word = trial->report ? text_next_line(&trial->report) : NULL;
    trial->harm = harm_of(word, trial->outcome.ending);
    trial->untouched = word && strcmp(word, "not_started") == 0;
    return STATUS_OK;
}

/* Runs all the public tests in one process, for a diagnosis that rests on them
 * all. It earns nothing, and if it comes to no end the first report stands. */
static Status survey(Attempt *attempt, Trial *worst)
{
    const SuitePlan *suite = &attempt->plan->public;
    Strings names = {0};
    STRINGS_ADD(attempt->pool, &names, "", worst->name);
    for (int i = 0; i < suite->test_count; i++)
        strings_add(attempt->pool, &names, suite->tests[i].name);
    Trial all = {.name = strings_join(attempt->pool, &names, "+")};
    TRY(run_trial(attempt, &all));
    if (all.harm == HARM_ROUGH || all.harm == HARM_WRONG)
        worst->report = all.report;
    return STATUS_OK;
}

static Status redact_public(Attempt *attempt, const char *report,
                            Explanation *explanation)
{
    const Toolchain *tools = attempt->tools;
    int count = tools->harness.count + 1;
    Bytes *objects = POOL_NEW(attempt->pool, Bytes, count);
    for (int i = 0; i < count; i++)
        TRY(toolchain_object(attempt->pool, tools,
                             i ? &tools->harness.items[i - 1]
                               : attempt->plan->public.units.items,
                             &objects[i], attempt->fault));
    *explanation = redact_failure(attempt->pool, report, objects, count);
    return STATUS_OK;
}

static Explanation explain_openly(const Attempt *attempt, const Trial *trial)
{
    Pool *pool = attempt->pool;
    const char *source = attempt->sources[0].name;
    if (trial->harm >= HARM_CRASH)
        return explain_death(pool, source, &trial->outcome);
    return trial->harm == HARM_LEAK
               ? explain_leak(pool, source, &trial->outcome)
               : explain_failure(pool, trial->report);
}

static Status explain_harm(Attempt *attempt, Trial *trial,
                           Explanation *explanation)
{
    if (!trial->hidden &&
        (trial->harm == HARM_ROUGH || trial->harm == HARM_WRONG))
        TRY(survey(attempt, trial));
    if (!attempt->staff)
        *explanation = explain_openly(attempt, trial);
    else if (trial->harm >= HARM_CRASH)
        *explanation =
            redact_death(attempt->pool, trial->hidden, &trial->outcome);
    else if (trial->harm == HARM_LEAK)
        *explanation = redact_leak();
    else if (trial->hidden)
        *explanation = redact_hidden_failure();
    else
        return redact_public(attempt, trial->report, explanation);
    return STATUS_OK;
}

/* Gives an editor the line of a crash or a leak, and the test's prints. */
static void annotate(Attempt *attempt, const Trial *trial,
                     const char *diagnosis)
{
    Pool *pool = attempt->pool;
    Result *result = attempt->result;
    const char *printed = explain_printed(pool, &trial->outcome);
    if (*printed)
        result->prints = printed;
    if (trial->harm == HARM_CRASH || trial->harm == HARM_LEAK)
        result->places = pool_format(
            pool, "%s%s",
            places_of_test(
                pool, attempt->sources[0].name, trial->outcome.output,
                trial->harm == HARM_LEAK ? "leak" : "trap", diagnosis),
            result->places);
}

static Status explain_trial(Attempt *attempt, Trial *trial,
                            Explanation *explanation)
{
    Pool *pool = attempt->pool;
    const Source *source = attempt->sources;
    TRY(explain_harm(attempt, trial, explanation));
    if (!attempt->staff)
        annotate(attempt, trial, explanation->diagnosis);
    explanation->message = pool_format(
        pool, "%s%s%s%s", explanation->message,
        trial->harm == HARM_LEAK
            ? ""
            : clues_find(pool, source->name, source->text, attempt->remarks),
        trial->harm < HARM_CRASH
            ? pool_format(pool, "\nSee section %s of the notes.",
                          attempt->result->exercise->section)
            : "",
        attempt->staff ? "" : explain_prints(pool, &trial->outcome));
    return STATUS_OK;
}

static bool is_over(const Attempt *attempt, const Tally *tally)
{
    return is_decided(attempt) || tally->worst.harm == HARM_EXCESS;
}

static Status run_test(Attempt *attempt, bool hidden, const Test *test,
                       Tally *tally, bool *passed)
{
    Trial trial = {hidden, test->name};
    TRY(run_trial(attempt, &trial));
    *passed = trial.harm < HARM_WRONG;
    if (trial.harm != HARM_NONE && !trial.untouched)
        confide(attempt, pool_format(attempt->pool, "%s test %s: %s",
                                     hidden ? "Hidden" : "Public", test->name,
                                     explain_openly(attempt, &trial).message));
    if (!attempt->staff && !*attempt->result->prints)
        attempt->result->prints =
            explain_printed(attempt->pool, &trial.outcome);
    tally->untouched += trial.untouched;
    tally->wrong += !*passed;
    if (trial.harm == HARM_ROUGH && !tally->rough.name)
        tally->rough = trial;
    if (trial.harm > tally->worst.harm)
        tally->worst = trial;
    return STATUS_OK;
}

static Status run_public(Attempt *attempt, Tally *tally)
{
    const SuitePlan *suite = &attempt->plan->public;
    tally->passed = POOL_NEW(attempt->pool, bool, suite->test_count);
    for (int i = 0; i < suite->test_count && !is_over(attempt, tally); i++) {
        const Test *test = &suite->tests[i];
        TRY(run_test(attempt, false, test, tally, &tally->passed[i]));
        tally->weight += test->weight;
        tally->earned += tally->passed[i] ? test->weight : 0;
    }
    return STATUS_OK;
}

/* A hidden test with a public test's name is its twin, and takes the public
 * test's weight back if it fails. Any other has a weight of its own. */
static Status run_hidden(Attempt *attempt, Tally *tally)
{
    const SuitePlan *suite = &attempt->plan->hidden;
    const SuitePlan *public = &attempt->plan->public;
    TRY(link_suite(attempt, suite, "hidden"));
    for (int i = 0; i < suite->test_count && !is_over(attempt, tally); i++) {
        const Test *test = &suite->tests[i];
        const Test *twin = plan_find_test(public, test->name);
        bool passed = false;
        if (twin && !tally->passed[twin - public->tests])
            continue;
        TRY(run_test(attempt, true, test, tally, &passed));
        if (twin) {
            tally->earned -= passed ? 0 : twin->weight;
        } else {
            tally->weight += test->weight;
            tally->earned += passed ? test->weight : 0;
        }
    }
    return STATUS_OK;
}

static Explanation explain_untouched(const Attempt *attempt)
{
    Pool *pool = attempt->pool;
    const Exercise *exercise = attempt->result->exercise;
    const Source *source = attempt->sources;
    const char *stub = course_stub(pool, attempt->tools->course,
                                   pool_format(pool, "%s.c", exercise->id));
    if (stub && strcmp(stub, source->text) != 0)
        return (Explanation){
            pool_format(pool,
                        "%s still returns STATUS_NOT_STARTED. When your answer "
                        "is written, return STATUS_OK.",
                        source->name),
            ""};
    return (Explanation){
        pool_format(pool, "Not started. Read section %s, then edit %s.",
                    exercise->section, source->name),
        ""};
}

/* A blemish costs a tenth of the points, and one at least, however many tests
 * show it. It adds nothing to the cost of a wrong answer. */
static int score_of(const Tally *tally, int points)
{
    int by_weight = points * tally->earned / tally->weight;
    int blemished = points - (points < 20 ? points > 0 : points / 10);
    if (tally->worst.harm == HARM_NONE)
        return points;
    if (tally->worst.harm == HARM_EXCESS)
        return 0;
    return tally->earned < tally->weight ? by_weight : blemished;
}

/* Single precision is ruinous in the one test that is there to strain it. */
static Status conclude(Attempt *attempt, Tally *tally)
{
    bool strained = tally->worst.harm == HARM_WRONG && tally->wrong == 1 &&
                    tally->rough.name && !tally->rough.hidden;
    Trial *worst = strained ? &tally->rough : &tally->worst;
    Explanation explanation = {"", ""};
    if (worst->harm != HARM_NONE) {
        attempt->result->test = worst->hidden ? "" : worst->name;
        TRY(explain_trial(attempt, worst, &explanation));
    }
    Ending ending = worst->outcome.ending;
    if (worst->harm < HARM_CRASH)
        decide(attempt, worst->harm ? VERDICT_FAILED : VERDICT_PASSED,
               explanation);
    else
        TRY(condemn(attempt,
                    ending == ENDED_TIME || ending == ENDED_OUTPUT
                        ? VERDICT_TIMED_OUT
                        : VERDICT_CRASHED,
                    explanation));
    attempt->result->score = score_of(tally, attempt->result->exercise->points);
    return STATUS_OK;
}

Status attempt_grade(Attempt *attempt)
{
    assert(attempt->plan->public.test_count > 0);
    Tally tally = {0};
    TRY(attempt_build(attempt));
    TRY(run_public(attempt, &tally));
    if (!is_decided(attempt) &&
        tally.untouched == attempt->plan->public.test_count) {
        attempt->result->test = tally.worst.name;
        decide(attempt, VERDICT_NOT_STARTED, explain_untouched(attempt));
    }
    if (!is_over(attempt, &tally) && attempt->plan->hidden.test_count > 0)
        TRY(run_hidden(attempt, &tally));
    if (is_decided(attempt) || tally.weight == 0)
        return STATUS_OK;
    return conclude(attempt, &tally);
}
