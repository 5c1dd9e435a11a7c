/* The course bundle, which is all that the grader knows of the chapters. */
#ifndef GRADER_COURSE_H
#define GRADER_COURSE_H

#include "core/pool.h"

#include <stdbool.h>

enum {
    COURSE_VERSION = 1
};

typedef struct {
    const char *id; /* "constraints/rod" */
    const char *chapter, *chapter_title, *number, *title, *section;
    int chapter_number, points;
    bool extra;
    int *needs; /* earlier exercises, as indices, direct or not */
    int need_count;
    const char **uses; /* given files under src/, ended by NULL */
} Exercise;

typedef struct {
    const char *folder;
    Exercise *exercises; /* in the book's order */
    int count;
} Course;

/* A GRADED_TEST. */
typedef struct {
    const char *name;
    int weight;
} Test;

Status course_load(Pool *pool, const char *folder, Course *course,
                   Error *error);

const char *course_suite_path(Pool *pool, const Course *course,
                              const Exercise *exercise);

/* Lists a suite's tests from its text, so that the list does not depend on
 * anything that a student's code does. */
Status course_read_tests(Pool *pool, const char *suite, Test **tests,
                         int *count, Error *error);

#endif
