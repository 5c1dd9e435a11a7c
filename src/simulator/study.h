/* What a chapter's experiments are written against.
 *
 * chapters/N-name/report/experiments.c defines
 *
 *     Status name_experiments(Study *study, Error *error);
 *
 * and is linked into the simulator. It knows no files, so that it runs on the
 * student's code both on the desktop and in the lab. */
#ifndef SIMULATOR_STUDY_H
#define SIMULATOR_STUDY_H

#include "core/pool.h"
#include "simulator/curve.h"

#include <stdbool.h>

typedef struct Study Study;
typedef Status Experiments(Study *study, Error *error);

enum {
    RUN_SETS = 12
};

/* What `motionlab run` takes. */
typedef struct {
    const char *table;
    const char *scene; /* a scene's name, or NAME.ini in the report's folder */
    double until, every;
    const char *sets[RUN_SETS + 1]; /* SECTION.KEY=VALUE */
    bool may_blow_up; /* that is then a result, and there are no warnings */
} Run;

/* A table of numbers. It lasts until the next run. */
typedef struct {
    const char *columns; /* with commas, from "t" on; "id" is left out */
    const double *cells;
    int count, width;
    bool blew_up; /* the rows end where it did */
} Rows;

Status study_run(Study *study, const Run *run, Rows *rows, Error *error);

/* Tries work that the student may leave undone, such as extra credit. If it
 * fails, or even crashes, the experiments go on without it. */
bool study_can_run(Study *study, const char *name, const Run *run);

/* The row and the column must exist. */
double rows_at(const Rows *rows, int row, const char *column);

/* For settings, names and curves. It lasts as long as the study. */
Pool *study_pool(Study *study);
#define STUDY_TEXT(study, ...) pool_format(study_pool(study), __VA_ARGS__)

/* Keeps a file for plots.gp to read. A curve's y has so many digits. */
void study_write(Study *study, const char *name, const char *text);
void study_save(Study *study, const char *name, Curve curve, int digits);

/* Adds a line to summary.txt. */
void study_note(Study *study, const char *name, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Sorts the lines so far by their names, up to the second dot. */
void study_sort_notes(Study *study);

/* Gives gnuplot a command to carry out before plots.gp. */
void study_before_plots(Study *study, const char *command);

/* Tells the student something. */
void study_say(Study *study, const char *text);

/* For a progress bar: what begins now, with a share from 0 to 1 done. */
void study_stage(Study *study, double done, const char *what);

#endif
