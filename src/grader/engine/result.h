/* What became of one exercise. */
#ifndef GRADER_ENGINE_RESULT_H
#define GRADER_ENGINE_RESULT_H

#include "grader/engine/course.h"

typedef enum {
    VERDICT_PENDING, /* not graded, or not asked for */
    VERDICT_PASSED,
    VERDICT_FAILED,
    VERDICT_NOT_STARTED,
    VERDICT_WAITING,
    VERDICT_COMPILE_ERROR,
    VERDICT_CRASHED,
    VERDICT_TIMED_OUT,
    VERDICT_GRADER_FAULT
} Verdict;

typedef struct {
    Pool pool;
    const Exercise *exercise;
    const char *source; /* the student's file, which may be missing or NULL */
    const char *shown;  /* its name in messages; if NULL, grading chooses it */
    bool wanted;        /* in the report; prerequisites are graded regardless */

    Verdict verdict;
    int score;
    const char *message;   /* printable; indented lines are quotations */
    const char *diagnosis; /* the mistake alone, with no values or places */
    const char *test;      /* the first public test that did not pass, or "" */

    /* For an editor; both are "" in staff grading. */
    const char *places; /* lines of the student's file: see places.h */
    const char *prints; /* the start of what one test printed */

    /* In staff grading, all that the message withholds: each test that failed,
     * with its values. No student may see it. It is "" if there is nothing. */
    const char *details;
    const char *flags; /* from an Inspector: a phrase on each line, or "" */
} Result;

#endif
