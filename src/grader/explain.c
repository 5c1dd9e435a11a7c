#include "grader/explain.h"

#include "grader/toolchain.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHOWN_LINES = 8,
    SHOWN_COLUMNS = 200
};

/* The first entry whose sign is in the output explains it. */
static const struct {
    const char *sign, *meaning;
} deaths[] = {
    {"stack-overflow", "ran out of stack: a function calls itself without end, "
                       "or has a huge local array"},
    {"buffer-overflow", "read or wrote past the end of an array"},
    {"buffer-underflow", "read or wrote before the start of an array"},
    {"out of bounds for type", "used an index outside an array"},
    {"insufficient space", "read or wrote past the end of an array"},
    {"use-after-free", "used memory after freeing it"},
    {"stack-use-after", "used a local variable after its block had ended"},
    {"double-free", "freed the same memory twice"},
    {"which was not malloc", "freed memory that it did not allocate"},
    {"null pointer", "followed a null pointer"},
    {"rss limit", "took more memory than a test may have"},
    {"allocation-size-too-big", "asked for more memory than a test may have"},
    {"division by zero", "divided a whole number by zero"},
    {"integer overflow", "overflowed an int"},
    {"ERROR: GSL: ", "gave GSL an index or a size that does not fit"},
    {"Assertion ", "failed an assertion"},
    {"Sanitizer: ABRT", "called abort"},
    {"Sanitizer: SEGV", "followed a pointer that leads nowhere"},
    {"runtime error: ", "did something that C leaves undefined"},
    {"Sanitizer", "misused memory"}};

/* Indents the first lines of `text` that contain `sign`, with control and
 * non-ASCII bytes replaced so that they are safe in a terminal and in JSON. */
static const char *quote(Pool *pool, const char *text, const char *sign)
{
    char *rest = pool_format(pool, "%s", text);
    const char *quoted = "";
    int shown = 0;
    for (char *line; (line = text_next_line(&rest));) {
        if (*line == '\0' || !strstr(line, sign))
            continue;
        if (shown++ == SHOWN_LINES)
            return pool_format(pool, "%s\n  ...", quoted);
        for (char *c = line; *c; c++)
            if (*c < ' ' || *c > '~')
                *c = *c == '\t' ? ' ' : '?';
        quoted = pool_format(pool, "%s\n  %.*s", quoted, SHOWN_COLUMNS, line);
    }
    return quoted;
}

static const char *under(Pool *pool, const char *heading, const char *quoted)
{
    return *quoted ? pool_format(pool, "%s%s", heading, quoted) : "";
}

/* " at FILE:LINE", from the first mention of the student's file. The suite has
 * the same base name, in another folder. */
static const char *place_in(Pool *pool, const char *source, const char *output)
{
    const char *mention = pool_format(pool, "%s:", source);
    for (const char *at = output; (at = strstr(at, mention)); at++) {
        long line = strtol(at + strlen(mention), NULL, 10);
        bool in_suite = at - output >= 7 && strncmp(at - 7, "public/", 7) == 0;
        if (line > 0 && !in_suite)
            return pool_format(pool, " at %s:%ld", source, line);
    }
    return "";
}

const char *explain_compiler(Pool *pool, const Outcome *outcome)
{
    if (outcome->ending == ENDED_TIME)
        return "The compiler ran out of time on this file.";
    const char *from = strstr(outcome->output, "error: ");
    while (from && from > outcome->output && from[-1] != '\n')
        from--;
    return pool_format(pool,
                       "The file does not compile. Mend the first error, since "
                       "the others may follow from it:%s",
                       quote(pool, from ? from : outcome->output, ""));
}

const char *explain_linker(Pool *pool, const Outcome *outcome)
{
    const char *missing = strstr(outcome->output, "undefined reference to `");
    const char *twice = strstr(outcome->output, "multiple definition of `");
    if (!missing && !twice)
        return pool_format(pool, "The file does not link:%s",
                           quote(pool, outcome->output, ""));
    const char *name = strchr(missing ? missing : twice, '`') + 1;
    int length = (int)strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_"
                                   "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return pool_format(
        pool,
        missing ? "The file does not link: nothing defines %.*s. Keep the "
                  "stub's function, with its name. Each exercise is built "
                  "alone, so it can call only those that it is said to need."
                : "The file does not link: the tests define %.*s too. Rename "
                  "yours, or make it static.",
        length, name);
}

const char *explain_leak(Pool *pool, const char *source, const Outcome *outcome)
{
    return pool_format(
        pool,
        "The results are right, but memory allocated%s is never freed. A "
        "simulation calls this thousands of times a second, and would soon "
        "fill the machine.",
        place_in(pool, source, outcome->output));
}

const char *explain_death(Pool *pool, const char *source,
                          const Outcome *outcome)
{
    if (outcome->ending == ENDED_TIME)
        return pool_format(pool,
                           "Your code was still running at the limit of %d "
                           "seconds of work, or %d of waiting. Look for a loop "
                           "whose condition never becomes false.",
                           TEST_CPU_SECONDS, TEST_WALL_SECONDS);
    if (outcome->ending == ENDED_OUTPUT)
        return pool_format(pool,
                           "Your code printed more than %d MB, and was "
                           "stopped. Look for a print inside an endless loop.",
                           OUTPUT_LIMIT >> 20);
    for (int i = 0; i < COUNT_OF(deaths); i++) {
        if (!strstr(outcome->output, deaths[i].sign))
            continue;
        const char *detail = quote(pool, outcome->output, "ERROR: GSL: ");
        if (!*detail)
            detail = quote(pool, outcome->output, "runtime error: ");
        return pool_format(pool, "Your code %s%s.%s", deaths[i].meaning,
                           place_in(pool, source, outcome->output), detail);
    }
    if (outcome->ending == ENDED_SIGNAL)
        return pool_format(pool, "Your code was ended by a signal: %s.",
                           strsignal(outcome->code));
    return pool_format(pool,
                       "Your code ended the program, with exit status %d, "
                       "before the test could finish. Return a Status instead "
                       "of calling exit.",
                       outcome->code);
}

const char *explain_warnings(Pool *pool, const Outcome *outcome)
{
    return under(pool, "\nThe compiler warns:",
                 quote(pool, outcome->output, "warning: "));
}

const char *explain_prints(Pool *pool, const Outcome *outcome)
{
    static const char *const reports[] = {"AddressSanitizer:DEADLY",
                                          "=========", "ERROR: GSL",
                                          "runtime error: ", "rss limit"};
    char *text = pool_format(pool, "%s", outcome->output);
    for (int i = 0; i < COUNT_OF(reports); i++) {
        char *report = strstr(text, reports[i]);
        while (report && report > text && report[-1] != '\n')
            report--;
        if (report)
            *report = '\0';
    }
    return under(pool,
                 "\nIn that test your code printed:", quote(pool, text, ""));
}
