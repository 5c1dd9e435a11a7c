/* The wanted results, for a person or for a program. */
#ifndef GRADER_REPORT_H
#define GRADER_REPORT_H

#include "grader/grade.h"

enum {
    REPORT_VERSION = 1
};

/* Extra credit adds to the score, but not to the most that can be had. */
typedef struct {
    int score, max_score, extra;
    bool complete; /* full marks, which do not need extra credit */
    bool faulty;   /* the grader failed at something */
} Totals;

Totals report_totals(const Result *results, int count);

/* Both print to standard output. */
void report_text(const Result *results, int count);
void report_json(const Result *results, int count);

#endif
