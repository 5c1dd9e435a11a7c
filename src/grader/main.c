/* The command line of motionlab-grade. */
#include "core/spelling.h"
#include "core/version.h"
#include "grader/frames.h"
#include "grader/report.h"
#include "grader/submission.h"
#include "io/folder.h"
#include "io/terminal.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "usage: motionlab-grade check DIR [--chapter NAME] [--exercise ID]\n"
    "                                 [--format text|json] [--course DIR]\n"
    "       motionlab-grade frames DIR\n"
    "\n"
    "Builds each exercise in DIR with its tests, and prints its points.\n"
    "DIR is shaped like starter/, or holds a folder of that name.\n"
    "\n"
    "  --chapter NAME   only this chapter, such as constraints\n"
    "  --exercise ID    only this exercise, such as constraints/rod or 1.3\n"
    "  --course DIR     a course bundle other than this program's own\n"
    "\n"
    "Exit status: 0 full marks, 1 less than full marks, 2 bad usage or input,\n"
    "3 a fault of the grader itself.\n";

typedef struct {
    const char *folder, *chapter, *exercise, *format, *course;
} Request;

static Status parse(int argc, char **argv, Request *request, Error *error)
{
    static const struct option options[] = {
        {"chapter", required_argument, NULL, 0},
        {"exercise", required_argument, NULL, 0},
        {"format", required_argument, NULL, 0},
        {"course", required_argument, NULL, 0},
        {0}};
    const char **fields[] = {&request->chapter, &request->exercise,
                             &request->format, &request->course};
    opterr = 0;
    for (int code, which = 0;
         (code = getopt_long(argc, argv, ":", options, &which)) != -1;) {
        if (code != 0)
            return error_set(error, STATUS_BAD_INPUT,
                             code == ':' ? "%s needs a value"
                                         : "unknown option %s; see --help",
                             argv[optind - 1]);
        *fields[which] = optarg;
    }
    if (argc - optind != 2 || strcmp(argv[optind], "check") != 0)
        return error_set(error, STATUS_BAD_INPUT,
                         "expected 'check DIR'; see --help");
    request->folder = argv[optind + 1];
    if (strcmp(request->format, "text") != 0 &&
        strcmp(request->format, "json") != 0)
        return error_set(error, STATUS_BAD_INPUT,
                         "--format is text or json, not '%s'", request->format);
    return STATUS_OK;
}

static bool is_named(Pool *pool, const Exercise *exercise, const char *name)
{
    return strcmp(name, exercise->id) == 0 ||
           strcmp(name, exercise->number) == 0 ||
           strcmp(name, path_base(exercise->id)) == 0 ||
           strcmp(name, pool_format(pool, "starter/%s.c", exercise->id)) == 0;
}

static Status choose(Pool *pool, const Request *request, const Course *course,
                     Result *results, Error *error)
{
    Spelling chapter = {.typed = request->chapter ? request->chapter : ""};
    Spelling exercise = {.typed = request->exercise ? request->exercise : ""};
    bool any = false;
    for (int i = 0; i < course->count; i++) {
        const Exercise *e = results[i].exercise = &course->exercises[i];
        spelling_offer(&chapter, e->chapter);
        if (request->chapter && strcmp(request->chapter, e->chapter) != 0 &&
            strcmp(request->chapter,
                   pool_format(pool, "%d", e->chapter_number)) != 0)
            continue;
        spelling_offer(&exercise, e->id);
        results[i].wanted =
            !request->exercise || is_named(pool, e, request->exercise);
        any |= results[i].wanted;
    }
    if (any)
        return STATUS_OK;
    const Spelling *wrong = exercise.nearest ? &exercise : &chapter;
    return error_set(error, STATUS_BAD_INPUT,
                     "there is no %s '%s'; did you mean '%s'?",
                     exercise.nearest ? "exercise" : "chapter", wrong->typed,
                     wrong->nearest ? wrong->nearest : "");
}

static Status check(Pool *pool, const Request *request, int *exit_status,
                    Error *error)
{
    const char *bundle =
        request->course ? request->course : folder_of_course(pool, "course");
    if (!bundle)
        return error_set(error, STATUS_SYSTEM,
                         "there is no course bundle beside this program; run "
                         "'make', or give --course DIR");
    Course course;
    TRY(course_load(pool, bundle, &course, error));
    Result *results = POOL_NEW(pool, Result, course.count);
    TRY(choose(pool, request, &course, results, error));
    const char *chapter = NULL;
    for (int i = 0; i < course.count; i++)
        if (results[i].wanted && (request->chapter || request->exercise))
            chapter = course.exercises[i].chapter;

    interrupt_catch();
    Submission submission;
    Status status = submission_open(pool, &course, chapter, request->folder,
                                    true, &submission, error);
    for (int i = 0; status == STATUS_OK && i < course.count; i++) {
        results[i].source = submission.sources[i];
        results[i].wanted &=
            !submission.chapter ||
            strcmp(submission.chapter, course.exercises[i].chapter) == 0;
    }
    if (status == STATUS_OK)
        grade_all(&course, results);
    submission_close(&submission);
    interrupt_finish();
    TRY(status);
    if (strcmp(request->format, "json") == 0)
        report_json(results, course.count);
    else
        report_text(results, course.count);
    Totals totals = report_totals(results, course.count);
    *exit_status = totals.faulty ? 3 : !totals.complete;
    for (int i = 0; i < course.count; i++)
        pool_free(&results[i].pool);
    return fflush(stdout) == 0 ? STATUS_OK
                               : error_system(error, "write", "the report");
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
            return fputs(usage, stdout) < 0;
        if (strcmp(argv[i], "--version") == 0)
            return puts("motionlab-grade " MOTIONLAB_VERSION) < 0;
    }
    Pool pool = {0};
    Error error = {0};
    Request request = {.format = "text"};
    int exit_status = 0;
    bool frames = argc > 1 && strcmp(argv[1], "frames") == 0;
    Status status =
        frames ? frames_command(&pool, argc - 1, argv + 1, &exit_status, &error)
               : parse(argc, argv, &request, &error);
    if (status == STATUS_OK && !frames)
        status = check(&pool, &request, &exit_status, &error);
    pool_free(&pool);
    if (status == STATUS_OK)
        return exit_status;
    fprintf(stderr, "motionlab-grade: %s\n", error.message);
    return status == STATUS_BAD_INPUT ? 2 : 3;
}
