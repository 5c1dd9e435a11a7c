/* Puts what compilers and sanitizers print into a student's words. `source` is
 * the student's file, as it was named to the compiler. */
#ifndef GRADER_ENGINE_EXPLAIN_H
#define GRADER_ENGINE_EXPLAIN_H

#include "base/process.h"

typedef struct {
    const char *message;
    const char *diagnosis; /* one sentence, the same for all who err alike */
} Explanation;

Explanation explain_compiler(Pool *pool, const Outcome *outcome);

/* `text` is the student's file. */
Explanation explain_linker(Pool *pool, const char *text,
                           const Outcome *outcome);
Explanation explain_leak(Pool *pool, const char *source,
                         const Outcome *outcome);

/* Ends each piece of a diagnosis, as harness/phrase.h says. */
#define SEAM "\t"

/* For the harness's report of a wrong answer: advice, then evidence. */
Explanation explain_failure(Pool *pool, const char *report);

/* For a test that never came to an end. Nothing that the test printed is in
 * the diagnosis. */
Explanation explain_death(Pool *pool, const char *source,
                          const Outcome *outcome);

/* The first few warnings, or the first few lines that the student's code
 * printed, under a heading; "" if there are none. */
const char *explain_warnings(Pool *pool, const Outcome *outcome);
const char *explain_prints(Pool *pool, const Outcome *outcome);

/* More of what the code printed, with no heading. */
const char *explain_printed(Pool *pool, const Outcome *outcome);

/* Whether a compiler's line warns of a conversion. One is often meant, so
 * clues.c speaks of it only after a failure. */
bool explain_is_conversion(const char *line);

/* A compiler's output, from the line of its first error on. */
const char *explain_first_error(const Outcome *outcome);

/* The line at the first mention of the student's file, or 0; and the same as
 * " at FILE:LINE", or "". */
long explain_line(Pool *pool, const char *source, const char *output);
const char *explain_place(Pool *pool, const char *source, const char *output);

#endif
