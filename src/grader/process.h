/* Runs a program that may loop, hang or print forever. With no cell, this
 * guards only against accidents. */
#ifndef GRADER_PROCESS_H
#define GRADER_PROCESS_H

#include "grader/confine.h"

typedef struct {
    const char *const *argv;        /* ended by NULL; argv[0] is a path */
    const char *const *environment; /* the whole of it, ended by NULL */
    const char *folder;             /* to run in, or NULL */
    const Cell *cell; /* or NULL; its writable folder replaces `folder` */
    int cpu_seconds, wall_seconds;
} Command;

typedef enum {
    ENDED_EXIT,   /* code is the exit status */
    ENDED_SIGNAL, /* code is the signal */
    ENDED_TIME,
    ENDED_OUTPUT, /* it printed more than OUTPUT_LIMIT */
    ENDED_MEMORY,
    ENDED_DISK
} Ending;

enum {
    MEMORY_MEGABYTES = 512, /* resident, in all of its processes together */
    DISK_MEGABYTES = 64,    /* in its cell's writable folder */
    OUTPUT_LIMIT = 8 << 20,
    OUTPUT_KEPT = 16 << 10 /* from the start, and again from the end */
};

typedef struct {
    Ending ending;
    int code;
    char *output; /* standard output and error together */
} Outcome;

/* Waits for the program, and then ends whatever it started. Fails only if it
 * could not be run, or on Ctrl-C. Safe to call from several threads. */
Status process_run(Pool *pool, const Command *command, Outcome *outcome,
                   Error *error);

static inline bool outcome_is_clean(const Outcome *outcome)
{
    return outcome->ending == ENDED_EXIT && outcome->code == 0;
}

/* For a tool that must not fail. `what` names what it was doing. */
Status outcome_require(const Outcome *outcome, const char *what, Error *error);

/* Looks a program up in PATH. Returns NULL if it is not there. */
const char *process_find(Pool *pool, const char *name);

#endif
