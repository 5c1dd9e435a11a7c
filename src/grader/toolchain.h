/* Compiles, links and runs suites under the sanitizers, in a scratch folder. */
#ifndef GRADER_TOOLCHAIN_H
#define GRADER_TOOLCHAIN_H

#include "grader/course.h"
#include "grader/process.h"

enum {
    TEST_CPU_SECONDS = 5,
    TEST_WALL_SECONDS = 20, /* for code that sleeps or blocks */
    TEST_MEGABYTES = 1024
};

/* A list that always ends with NULL. Start it zeroed. */
typedef struct {
    const char **words;
    int count;
} Words;

void words_add(Pool *pool, Words *list, const char *word);

typedef struct {
    const char *scratch;
    Words compiler, libraries; /* with the harness's objects among the latter */
    Words build_environment;
    bool finds_leaks;
} Toolchain;

/* Builds the harness and proves that it runs, so that later failures can be
 * laid to the student's code. Call toolchain_close in any case. */
Status toolchain_open(Pool *pool, const Course *course, Toolchain *tools,
                      Error *error);
void toolchain_close(const Toolchain *tools);

/* A failed compilation is an Outcome, not a Status. */
Status toolchain_compile(Pool *pool, const Toolchain *tools, const char *source,
                         const char *object, Outcome *outcome, Error *error);
Status toolchain_link(Pool *pool, const Toolchain *tools, const Words *objects,
                      const char *program, Outcome *outcome, Error *error);

/* The same for the course's own code, where a failure is the grader's fault. */
Status toolchain_compile_ours(Pool *pool, const Toolchain *tools,
                              const char *source, const char *object,
                              Error *error);

/* Runs one test in the program's folder. *verdict is what the harness wrote,
 * or NULL if the test never came to an end. */
Status toolchain_test(Pool *pool, const Toolchain *tools, const char *program,
                      const char *test, Outcome *outcome, char **verdict,
                      Error *error);

static inline bool outcome_is_clean(const Outcome *outcome)
{
    return outcome->ending == ENDED_EXIT && outcome->code == 0;
}

#endif
