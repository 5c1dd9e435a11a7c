/* Opens a test in gdb. */
#ifndef GRADER_DEBUG_H
#define GRADER_DEBUG_H

#include "grader/attempt.h"

/* Runs one public test of a built attempt in gdb, on our own terminal, stopped
 * where the student's code begins. Returns when gdb is left. */
Status debug_run(const Attempt *attempt, const char *test);

#endif
