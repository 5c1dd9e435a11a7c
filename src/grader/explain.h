/* Puts what compilers and sanitizers print into a student's words. `source` is
 * the student's file, as it was named to the compiler. */
#ifndef GRADER_EXPLAIN_H
#define GRADER_EXPLAIN_H

#include "grader/process.h"

const char *explain_compiler(Pool *pool, const Outcome *outcome);
const char *explain_linker(Pool *pool, const Outcome *outcome);
const char *explain_leak(Pool *pool, const char *source,
                         const Outcome *outcome);

/* For a test that never came to an end. */
const char *explain_death(Pool *pool, const char *source,
                          const Outcome *outcome);

/* The first few warnings, or the first few lines that the student's code
 * printed, under a heading; "" if there are none. */
const char *explain_warnings(Pool *pool, const Outcome *outcome);
const char *explain_prints(Pool *pool, const Outcome *outcome);

#endif
