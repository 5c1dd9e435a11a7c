#include "grader/engine/explain.h"

#include "base/text.h"
#include "grader/engine/toolchain.h"

#include <assert.h>
#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHOWN_LINES = 8,
    SHOWN_COLUMNS = 200,
    PRINTED_BYTES = 2000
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
    {"allocation-size-too-big", "asked for more memory than a test may have"},
    {"division by zero", "divided a whole number by zero"},
    {"integer overflow", "overflowed an int"},
    {"ERROR: GSL: ", "gave GSL an index or a size that does not fit"},
    {"runtime error: ", "did something that C leaves undefined"},
    {"Assertion ", "failed an assertion"},
    {"Sanitizer: ABRT", "called abort"},
    {"Sanitizer: SEGV", "followed a pointer that leads nowhere"},
    {"Sanitizer", "misused memory"}};

/* The compiler's account of how it came to a header. */
static bool is_include_trail(const char *line)
{
    return strstr(line, "In file included from ") == line ||
           strstr(line, "                 from ") == line;
}

bool explain_is_conversion(const char *line)
{
    return strstr(line, "warning: ") && strstr(line, "float-conversion]");
}

/* Indents the first lines of `text` that contain `sign`, made printable. */
static const char *quote(Pool *pool, const char *text, const char *sign)
{
    char *rest = pool_format(pool, "%s", text);
    const char *quoted = "";
    int shown = 0;
    for (char *line; (line = text_next_line(&rest));) {
        if (*line == '\0' || !strstr(line, sign) || is_include_trail(line) ||
            explain_is_conversion(line))
            continue;
        if (shown++ == SHOWN_LINES)
            return pool_format(pool, "%s\n  ...", quoted);
        line = text_one_line(pool, line);
        bool cut = g_utf8_strlen(line, -1) > SHOWN_COLUMNS;
        if (cut)
            *g_utf8_offset_to_pointer(line, SHOWN_COLUMNS) = '\0';
        quoted =
            pool_format(pool, "%s\n  %s%s", quoted, line, cut ? "..." : "");
    }
    return quoted;
}

static const char *under(Pool *pool, const char *heading, const char *quoted)
{
    return *quoted ? pool_format(pool, "%s%s", heading, quoted) : "";
}

long explain_line(Pool *pool, const char *source, const char *output)
{
    const char *mention = pool_format(pool, "%s:", source);
    for (const char *at = output; (at = strstr(at, mention)); at++) {
        long line = strtol(at + strlen(mention), NULL, 10);
        if (line > 0)
            return line;
    }
    return 0;
}

const char *explain_place(Pool *pool, const char *source, const char *output)
{
    long line = explain_line(pool, source, output);
    return line ? pool_format(pool, " at %s:%ld", source, line) : "";
}

/* The start of the first line that has the sign, or NULL. */
static char *line_with(char *text, const char *sign)
{
    char *line = strstr(text, sign);
    while (line && line > text && line[-1] != '\n')
        line--;
    return line;
}

const char *explain_first_error(const Outcome *outcome)
{
    const char *from = line_with(outcome->output, "error: ");
    return from ? from : outcome->output;
}

/* The header that the compiler's notes on the first error ask for, or NULL. */
static const char *missing_header(Pool *pool, const char *errors)
{
    return text_match(pool, errors,
                      "\\A.*\\n(?:(?!.*error: ).*\\n)*?"
                      ".*note: include (?:the header |')(<[\\w/.]+>)");
}

static const char *compiler_advice(Pool *pool, const char *errors)
{
    const char *header = missing_header(pool, errors);
    if (header)
        return pool_format(pool, "Add #include %s at the top of the file",
                           header);
    if (strstr(errors, ": No such file or directory") ||
        strstr(errors, "' file not found"))
        return "An exercise is graded as one file, which can include only the "
               "headers of the system, of core/ and of its chapter";
    if (strstr(errors, "implicit-function-declaration"))
        return "Mend the first error. A helper must be in this file, above its "
               "use, since the headers are graded as they were handed out";
    return "Mend the first error, since the others may follow from it";
}

Explanation explain_compiler(Pool *pool, const Outcome *outcome)
{
    assert(!outcome_is_clean(outcome));
    const char *diagnosis = "The file does not compile.";
    if (outcome->ending != ENDED_EXIT)
        return (Explanation){"The compiler ran out of time or of memory on "
                             "this file.",
                             diagnosis};
    const char *errors = explain_first_error(outcome);
    return (Explanation){pool_format(pool, "%s %s:%s", diagnosis,
                                     compiler_advice(pool, errors),
                                     quote(pool, errors, "")),
                         diagnosis};
}

Explanation explain_linker(Pool *pool, const char *text, const Outcome *outcome)
{
    assert(!outcome_is_clean(outcome));
    const char *diagnosis = "The file does not link.";
    const char *missing =
        text_match(pool, outcome->output,
                   "undefined (?:reference to [`']|symbol: )(\\w*)");
    const char *twice =
        text_match(pool, outcome->output,
                   "(?:multiple definition of [`']|duplicate symbol: )(\\w*)");
    if (!missing && !twice)
        return (Explanation){pool_format(pool, "The file does not link:%s",
                                         quote(pool, outcome->output, "")),
                             diagnosis};
    const char *name = missing ? missing : twice;
    const char *format =
        twice && !missing
            ? "The file does not link: the tests define %s too. Rename yours, "
              "or make it static."
        : text_match(pool, text,
                     pool_format(pool, "^[ \\t{].*\\b(%s) *\\(", name))
            ? "The file does not link: nothing defines %s, which your code "
              "calls. Each exercise is built alone, with only the given code "
              "that its section names, so do without that function."
            : "The file does not link: nothing defines %s. Keep the stub's "
              "function, with its name.";
    return (Explanation){pool_format(pool, format, name), diagnosis};
}

Explanation explain_leak(Pool *pool, const char *source, const Outcome *outcome)
{
    return (Explanation){
        pool_format(pool,
                    "The results are right, but memory allocated%s is never "
                    "freed. A simulation calls this thousands of times a "
                    "second, and would soon fill the machine.",
                    explain_place(pool, source, outcome->output)),
        "Memory is never freed."};
}

Explanation explain_failure(Pool *pool, const char *report)
{
    assert(report);
    /* A term's name may end with a comma, which a full stop makes needless. */
    char *joined = text_replace(pool, report, "," SEAM ". ", ". ");
    joined =
        text_replace(pool, text_replace(pool, joined, SEAM, ""), ",,", ",");
    char *message =
        text_printable(pool, text_replace(pool, joined, " \n", "\n"));
    return (Explanation){
        message,
        pool_format(pool, "%.*s", (int)strcspn(message, "\n"), message)};
}

static Explanation with_advice(Pool *pool, const char *diagnosis,
                               const char *advice)
{
    return (Explanation){pool_format(pool, "%s %s", diagnosis, advice),
                         diagnosis};
}

static Explanation explain_excess(Pool *pool, Ending ending)
{
    if (ending == ENDED_TIME)
        return with_advice(
            pool,
            pool_format(pool,
                        "Your code was still running at the limit of %d "
                        "seconds of work, or %d of waiting.",
                        TEST_CPU_SECONDS, TEST_WALL_SECONDS),
            "Look for a loop whose condition never becomes false.");
    if (ending == ENDED_OUTPUT)
        return with_advice(
            pool,
            pool_format(pool,
                        "Your code printed more than %d MB, and was stopped.",
                        OUTPUT_LIMIT >> 20),
            "Look for a print inside an endless loop.");
    if (ending == ENDED_MEMORY)
        return with_advice(
            pool,
            pool_format(pool,
                        "Your code took more memory than the %d MB that a "
                        "test may have.",
                        MEMORY_MEGABYTES),
            "Look for an allocation inside an endless loop.");
    return with_advice(pool,
                       pool_format(pool,
                                   "Your code wrote more than %d MB of files.",
                                   DISK_MEGABYTES),
                       "No exercise needs to write any.");
}

Explanation explain_death(Pool *pool, const char *source,
                          const Outcome *outcome)
{
    if (outcome->ending != ENDED_EXIT && outcome->ending != ENDED_SIGNAL)
        return explain_excess(pool, outcome->ending);
    for (int i = 0; i < COUNT_OF(deaths); i++) {
        if (!strstr(outcome->output, deaths[i].sign))
            continue;
        const char *detail = quote(pool, outcome->output, "ERROR: GSL: ");
        if (!*detail)
            detail = quote(pool, outcome->output, "runtime error: ");
        return (Explanation){
            pool_format(pool, "Your code %s%s.%s", deaths[i].meaning,
                        explain_place(pool, source, outcome->output), detail),
            pool_format(pool, "Your code %s.", deaths[i].meaning)};
    }
    if (outcome->ending == ENDED_SIGNAL && outcome->code == SIGSEGV)
        return with_advice(pool,
                           "Your code followed a pointer that leads nowhere, "
                           "or ran out of stack.",
                           "'make debug' shows the line.");
    if (outcome->ending == ENDED_SIGNAL)
        return (Explanation){pool_format(pool,
                                         "Your code was ended by a signal: %s.",
                                         g_strsignal(outcome->code)),
                             "Your code was ended by a signal."};
    return (Explanation){
        pool_format(pool,
                    "Your code ended the program, with exit status %d, before "
                    "the test could finish. Return a Status instead of calling "
                    "exit.",
                    outcome->code),
        "Your code ended the program before the test could finish."};
}

const char *explain_warnings(Pool *pool, const Outcome *outcome)
{
    return under(pool, "\nThe compiler warns:",
                 quote(pool, outcome->output, "warning: "));
}

/* A test's output, up to any report of its death. */
static char *own_output(Pool *pool, const Outcome *outcome)
{
    static const char *const reports[] = {"AddressSanitizer:DEADLY",
                                          "=========", "ERROR: GSL",
                                          "runtime error: ", "Sanitizer: "};
    char *text = pool_format(pool, "%s", outcome->output);
    for (int i = 0; i < COUNT_OF(reports); i++) {
        char *report = line_with(text, reports[i]);
        if (report)
            *report = '\0';
    }
    return text;
}

const char *explain_prints(Pool *pool, const Outcome *outcome)
{
    return under(pool, "\nIn that test your code printed:",
                 quote(pool, own_output(pool, outcome), ""));
}

const char *explain_printed(Pool *pool, const Outcome *outcome)
{
    char *text = g_strchomp(text_printable(pool, own_output(pool, outcome)));
    if (strlen(text) <= PRINTED_BYTES)
        return text;
    *g_utf8_find_prev_char(text, text + PRINTED_BYTES + 1) = '\0';
    return pool_format(pool, "%s\n...", text);
}
