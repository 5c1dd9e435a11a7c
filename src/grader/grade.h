/* Grades a folder of exercises. */
#ifndef GRADER_GRADE_H
#define GRADER_GRADE_H

#include "grader/course.h"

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
    const char *source; /* the student's file, which may be missing */
    bool wanted;        /* in the report; prerequisites are graded regardless */
    Verdict verdict;
    int score;
    const char *message; /* lines that start with a space are quotations */
} Result;

/* Fills in the wanted results. There is one for each of the course's
 * exercises, with `exercise`, `source` and `wanted` set. The caller frees each
 * result's pool. Whatever goes wrong is a verdict. */
void grade_all(const Course *course, Result *results);

#endif
