#ifndef BENCH_CLOCK_H
#define BENCH_CLOCK_H

#include <time.h>

/* By CLOCK_MONOTONIC for the wall's time, or by the CPU time of all threads,
 * which other work on the machine disturbs less. */
static inline double milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

#endif
