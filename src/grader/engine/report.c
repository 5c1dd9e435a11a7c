#include "grader/engine/report.h"

#include "base/os/os.h"
#include "base/text.h"
#include "grader/engine/places.h"

#include <assert.h>
#include <jansson.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *status, *tag, *color;
    const char *help; /* the make target to try next */
} verdicts[] = {[VERDICT_PASSED] = {"passed", "PASS", "32"},
                [VERDICT_FAILED] = {"failed", "FAIL", "31", "hint"},
                [VERDICT_NOT_STARTED] = {"not_started", "TODO", "2"},
                [VERDICT_WAITING] = {"waiting", "WAIT", "33"},
                [VERDICT_COMPILE_ERROR] = {"compile_error", "BUILD", "31"},
                [VERDICT_CRASHED] = {"crashed", "CRASH", "31", "debug"},
                [VERDICT_TIMED_OUT] = {"timed_out", "HANG", "31", "debug"},
                [VERDICT_GRADER_FAULT] = {"grader_fault", "FAULT", "35"}};

enum {
    INDENT = 6,
    WIDTH = 78
};

Totals report_totals(const Result *results, int count)
{
    Totals totals = {.complete = true};
    bool extra_passed = true;
    int chapter = -1, room = 0; /* for that chapter's extra credit */
    for (const Result *r = results; r < results + count; r++) {
        if (!r->wanted)
            continue;
        if (r->exercise->chapter_number != chapter)
            room = r->exercise->capped ? r->exercise->extra_cap : INT_MAX;
        chapter = r->exercise->chapter_number;
        int score = r->exercise->extra && r->score > room ? room : r->score;
        totals.score += score;
        totals.over_cap += r->score - score;
        totals.faulty |= r->verdict == VERDICT_GRADER_FAULT;
        if (r->exercise->extra) {
            totals.extra += score;
            room -= score;
            extra_passed &= r->verdict == VERDICT_PASSED;
        } else {
            totals.max_score += r->exercise->points;
            totals.complete &= r->verdict == VERDICT_PASSED;
        }
    }
    if (totals.max_score == 0) /* only extra credit was asked about */
        totals.complete = extra_passed;
    return totals;
}

void report_score(FILE *out, Totals totals)
{
    fprintf(out, "%d/%d", totals.score - totals.extra, totals.max_score);
    if (totals.extra > 0)
        fprintf(out, ", and %d of extra credit", totals.extra);
    if (totals.over_cap > 0)
        fprintf(out, " (%d more is above the cap)", totals.over_cap);
}

const char *report_status(Verdict verdict)
{
    assert(verdict <= VERDICT_GRADER_FAULT);
    return verdicts[verdict].status;
}

Status report_find(const char *format, Reporter **reporter, Error *error)
{
    static const struct {
        const char *name;
        Reporter *reporter;
    } formats[] = {{"text", report_text},
                   {"json", report_json},
                   {"tap", report_tap},
                   {"junit", report_junit}};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        *reporter = formats[i].reporter;
        if (strcmp(format, formats[i].name) == 0)
            return STATUS_OK;
    }
    return error_set(error, STATUS_BAD_INPUT,
                     "--format is text, json, tap or junit, not '%s'", format);
}

/* Breaks at spaces, but not inside parentheses or beside an equals sign, so
 * that each value stays in one piece. */
static size_t fitting_length(const char *line)
{
    size_t best = 0;
    int depth = 0;
    for (size_t i = 1; line[i - 1]; i++) {
        depth += (line[i - 1] == '(') - (line[i - 1] == ')');
        bool may_break =
            line[i] == '\0' || (line[i] == ' ' && depth <= 0 &&
                                line[i - 1] != '=' && line[i + 1] != '=');
        if (may_break && (i <= WIDTH - INDENT || best == 0))
            best = i;
    }
    return best;
}

void report_paragraphs(FILE *out, const char *text)
{
    Pool pool = {0};
    char *rest = pool_format(&pool, "%s", text);
    for (const char *line; (line = text_next_line(&rest));) {
        while (*line) {
            size_t length = *line == ' ' ? strlen(line) : fitting_length(line);
            fprintf(out, "%*s%.*s\n", INDENT, "", (int)length, line);
            line += length + (line[length] == ' ');
        }
    }
    pool_free(&pool);
}

void report_result(FILE *out, const Result *result)
{
    const Exercise *exercise = result->exercise;
    bool colored = os_is_terminal(out) && !getenv("NO_COLOR");
    char name[128];
    snprintf(name, sizeof name, "%s %s%s", exercise->number, exercise->title,
             exercise->extra ? " (extra credit)" : "");
    if (colored)
        fprintf(out, "\033[1;%sm", verdicts[result->verdict].color);
    fprintf(out, "%-*s%s%-58s %3d/%d\n", INDENT, verdicts[result->verdict].tag,
            colored ? "\033[0m" : "", name, result->score, exercise->points);
    report_paragraphs(out, result->message);
    const char *help = verdicts[result->verdict].help;
    if (help)
        fprintf(out, "%*s%-34s make %s EX=%s\n", INDENT, "",
                result->shown ? result->shown : "", help, exercise->id);
}

void report_text(FILE *out, const Result *results, int count)
{
    int chapter = -1;
    for (const Result *r = results; r < results + count; r++) {
        if (!r->wanted)
            continue;
        if (r->exercise->chapter_number != chapter)
            fprintf(out, "%sChapter %d: %s\n", chapter < 0 ? "" : "\n",
                    r->exercise->chapter_number, r->exercise->chapter_title);
        chapter = r->exercise->chapter_number;
        report_result(out, r);
    }
    Totals totals = report_totals(results, count);
    if (totals.faulty) {
        fputs("\nThere is no total, because the grader itself failed.\n", out);
        return;
    }
    fputs("\nTotal: ", out);
    report_score(out, totals);
    fputs(totals.complete ? ". Full marks.\n" : ".\n", out);
}

static json_t *result_json(const Result *r)
{
    const Exercise *e = r->exercise;
    return json_pack(
        "{s:s, s:s, s:s, s:s, s:i, s:i, s:b, s:s, s:s, s:o, s:s}", "id", e->id,
        "number", e->number, "title", e->title, "status",
        verdicts[r->verdict].status, "score", r->score, "max_score", e->points,
        "extra_credit", e->extra, "message", r->message + (*r->message == '\n'),
        "diagnosis", r->diagnosis ? r->diagnosis : "", "places",
        places_json(r->places ? r->places : "", r->shown ? r->shown : e->file),
        "prints", r->prints ? r->prints : "");
}

void report_json(FILE *out, const Result *results, int count)
{
    json_t *list = json_array();
    for (const Result *r = results; r < results + count; r++)
        if (r->wanted)
            json_array_append_new(list, result_json(r));
    Totals totals = report_totals(results, count);
    json_t *root = json_pack("{s:i, s:i, s:i, s:o}", "version", REPORT_VERSION,
                             "score", totals.score, "max_score",
                             totals.max_score, "exercises", list);
    json_dumpf(root, out, JSON_INDENT(2) | JSON_ENSURE_ASCII);
    fputc('\n', out);
    json_decref(root);
}
