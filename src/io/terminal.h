/* What long commands share: the clock, Ctrl-C and a progress bar. */
#ifndef IO_TERMINAL_H
#define IO_TERMINAL_H

#include <stdbool.h>

/* Seconds on a clock that never jumps. */
double clock_seconds(void);

/* From now on Ctrl-C, a hang-up or a request to terminate only sets a flag,
 * so that the program can tidy up. A second one ends it at once. */
void interrupt_catch(void);
bool interrupt_pending(void);

/* If a signal was caught, ends the program by it, as a shell expects. */
void interrupt_finish(void);

/* A bar on standard error: redrawn in place on a terminal, and otherwise a
 * line for each fifth of the work. Start with {.label, .total}. */
typedef struct {
    const char *label;
    int total;
    double started;
    bool line_open;
} Progress;

void progress_show(Progress *progress, int done);

/* Ends the bar's line, if need be, so that a message can follow. */
void progress_end(Progress *progress);

#endif
